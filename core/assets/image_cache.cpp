#include "core/assets/image_cache.h"

#include "core/assets/image.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QtConcurrentRun>

namespace toon {

LoadingImage ImageCache::load(const TextureRef& texture) {
    if (LoadingImage known = m_images[texture.path].lock())
        return known;
    const auto decode = [texture]() -> DecodedImage {
        try {
            const QImage pixels = decodeImage(readImageBytes(texture), texture.path);
            return {pixels, {}, isOpaque(pixels)};
        } catch (const InputError& error) {
            return {{}, error.diagnostic()};
        } catch (const std::bad_alloc&) {
            return {{}, Diagnostic{Severity::Error, texture.path, "there is not enough memory for it"}};
        }
    };
    // One that nobody wants any longer is taken off the queue. Freeing a large one here would stall the window.
    const auto abandon = [](QFuture<DecodedImage>* future) {
        future->cancel();
        workerPool()->start([future] { delete future; });
    };
    LoadingImage loading(new QFuture<DecodedImage>(QtConcurrent::run(workerPool(), decode)), abandon);
    m_images[texture.path] = loading;
    return loading;
}

void ImageCache::adopt(const ImageCache& other) {
    for (const auto& [path, image] : other.m_images)
        m_images[path] = image;
}

void ImageCache::forget(const QSet<QString>& paths) {
    std::erase_if(m_images, [&](const auto& entry) { return entry.second.expired() || paths.contains(entry.first); });
}

QByteArray readImageBytes(const TextureRef& texture) {
    return texture.embedded ? *texture.embedded : readFile(texture.path);
}

Diagnostic textureProblem(const TextureRef& texture, const Diagnostic& cause, const QString& materialFile) {
    const bool isExpected = texture.mayBeMissing && !QFileInfo::exists(texture.path);
    return {isExpected ? Severity::Warning : Severity::Error, materialFile,
            "texture " + cause.file + ": " + cause.message};
}

TextureRef embeddedTexture(const QByteArray& bytes, const QString& name, const QString& suffix) {
    const QString digest = QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex().left(8);
    const QString portable = portableImageSuffix(bytes);
    return {FileNamer().claim(name.left(40) + '-' + digest) + '.' +
                FileNamer().claim(portable.isEmpty() ? suffix : portable),
            std::make_shared<const QByteArray>(bytes)};
}

QString stemWithoutDigest(const QString& path) {
    static const QRegularExpression digest("-[0-9a-f]{8}$");
    return stemOf(path).remove(digest);
}

} // namespace toon

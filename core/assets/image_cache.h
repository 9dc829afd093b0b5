#pragma once

#include "core/base/diagnostic.h"
#include "core/material/texture_ref.h"

#include <QFuture>
#include <QImage>
#include <QSet>

#include <map>

namespace toon {

struct DecodedImage {
    QImage pixels; ///< Null if there is a problem.
    std::optional<Diagnostic> problem;
    bool isOpaque = false;
};

/// Decoding runs on the thread pool; result() waits for it. One object stands for one version of one file.
using LoadingImage = std::shared_ptr<const QFuture<DecodedImage>>;

/// Shares each image among its users, for as long as any holds it.
class ImageCache {
public:
    LoadingImage load(const TextureRef& texture);
    /// Shares the images of another, which are taken to be newer.
    void adopt(const ImageCache& other);
    void forget(const QSet<QString>& paths);

private:
    std::map<QString, LoadingImage::weak_type> m_images;
};

/// The image's file contents, wherever they are. Throws InputError.
QByteArray readImageBytes(const TextureRef& texture);
/// What is wrong with a texture, as its material should report it.
Diagnostic textureProblem(const TextureRef& texture, const Diagnostic& cause, const QString& materialFile);

/// A texture for image bytes that live inside a model.
TextureRef embeddedTexture(const QByteArray& bytes, const QString& name, const QString& suffix);
/// A file's stem, less the digest that embeddedTexture() ends a name with.
QString stemWithoutDigest(const QString& path);

} // namespace toon

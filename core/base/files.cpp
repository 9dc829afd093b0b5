#include "core/base/files.h"

#include "core/base/diagnostic.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <memory>

namespace toon {
namespace {

bool isOnDisk(const PlannedFile& file) {
    QFile existing(file.path);
    return existing.size() == file.bytes.size() && existing.open(QIODevice::ReadOnly) &&
           existing.readAll() == file.bytes;
}

[[noreturn]] void failToWrite(const QSaveFile& file) {
    throw InputError(file.fileName(), "cannot be written: " + file.errorString());
}

} // namespace

void checkReadable(const QString& path, qint64 sizeLimit) {
    const QFileInfo info(path);
    if (!info.exists())
        throw InputError(path, "file not found");
    if (!info.isFile())
        throw InputError(path, "is not a file");
    if (info.size() > sizeLimit)
        throw InputError(path, QString("is larger than the limit of %1 MiB").arg(sizeLimit / mebibyte));
}

QByteArray readFile(const QString& path, qint64 sizeLimit) {
    checkReadable(path, sizeLimit);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(path, "cannot be read: " + file.errorString());
    return file.readAll();
}

QString readTextFile(const QString& path, qint64 sizeLimit) {
    const QByteArray bytes = readFile(path, sizeLimit);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    if (decode.hasError())
        throw InputError(path, "is not UTF-8 text; save it as UTF-8");
    return text;
}

void writeFiles(const FilePlan& plan) {
    std::vector<std::unique_ptr<QSaveFile>> staged;
    for (const PlannedFile& planned : plan) {
        if (planned.isOnlyADefault ? QFileInfo::exists(planned.path) : isOnDisk(planned))
            continue;
        QDir().mkpath(QFileInfo(planned.path).absolutePath());
        QSaveFile& file = *staged.emplace_back(std::make_unique<QSaveFile>(planned.path));
        if (!file.open(QIODevice::WriteOnly) || file.write(planned.bytes) != planned.bytes.size() || !file.flush())
            failToWrite(file);
    }
    for (const auto& file : staged)
        if (!file->commit())
            failToWrite(*file);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFiles({{path, bytes}});
}

bool wouldOverwrite(const PlannedFile& file) {
    return QFileInfo::exists(file.path) && !isOnDisk(file);
}

} // namespace toon

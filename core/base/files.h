#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace toon {

constexpr qint64 mebibyte = qint64(1) << 20;
constexpr qint64 textFileLimit = 16 * mebibyte;
constexpr qint64 binaryFileLimit = 2047 * mebibyte;

// All of these throw InputError.
void checkReadable(const QString& path, qint64 sizeLimit = binaryFileLimit);
QByteArray readFile(const QString& path, qint64 sizeLimit = binaryFileLimit);
QString readTextFile(const QString& path, qint64 sizeLimit = textFileLimit);

struct PlannedFile {
    QString path;
    QByteArray bytes;
    bool isOnlyADefault = false; ///< Written only where there is no such file yet.
};
using FilePlan = std::vector<PlannedFile>;

/// Replaces each file atomically, making folders as needed. Nothing is replaced until all of the new contents are on
/// disk, and a file that already holds its bytes is left alone.
void writeFiles(const FilePlan& plan);
void writeFile(const QString& path, const QByteArray& bytes);

/// Whether writing `file` would replace different contents.
bool wouldOverwrite(const PlannedFile& file);

} // namespace toon

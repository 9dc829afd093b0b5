#include "core/base/files.h"

#include "core/base/diagnostic.h"
#include "core/base/parallel.h"
#include "core/base/real_path.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <QUuid>

#include <chrono>
#include <filesystem>
#include <optional>
#include <set>

namespace toon {
namespace {

bool isOnDisk(const PlannedFile& file) {
    QFile existing(file.path);
    return existing.size() == file.bytes.size() && existing.open(QIODevice::ReadOnly) &&
           existing.readAll() == file.bytes;
}

constexpr const char* stagedPrefix = ".toonsmith-";
constexpr const char* stagedSuffix = ".part";

/// Removes what a program that was killed had staged. Anything recent may belong to one that is still writing.
void removeAbandonedFiles(const QString& folder) {
    namespace fs = std::filesystem;
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::minutes(10);
    std::error_code error;
    for (fs::directory_iterator entry(QDir(folder).filesystemPath(), error), end; entry != end;
         entry.increment(error)) {
        const QString name = QFile(entry->path().filename()).fileName();
        if (name.startsWith(stagedPrefix) && name.contains(stagedSuffix) && entry->last_write_time(error) < longAgo)
            fs::remove(entry->path(), error);
    }
}

/// New contents beside the file that they will replace. It holds no handle, since a plan may have thousands.
class StagedFile {
public:
    explicit StagedFile(const PlannedFile& planned)
        : m_name(planned.path), m_target(realPath(planned.path)),
          m_staged(m_target.path() + '/' + stagedPrefix + QUuid::createUuid().toString(QUuid::Id128) + stagedSuffix) {
        if (m_target.exists() && !(m_target.isFile() && m_target.isWritable()))
            fail(m_target.isFile() ? "it is read-only" : "it is not a file");
        QDir().mkpath(m_target.path());
        QSaveFile file(m_staged.filePath());
        if (!file.open(QIODevice::WriteOnly) || file.write(planned.bytes) != planned.bytes.size() || !file.commit())
            fail(file.errorString());
        if (m_target.exists())
            QFile::setPermissions(m_staged.filePath(), m_target.permissions());
    }
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() { QFile::remove(m_staged.filePath()); }

    QString folder() const { return m_target.path(); }

    void commit() const {
        std::error_code error;
        std::filesystem::rename(m_staged.filesystemFilePath(), m_target.filesystemFilePath(), error);
        if (error)
            fail(QString::fromStdString(error.message()));
    }

private:
    [[noreturn]] void fail(const QString& cause) const { throw InputError(m_name, "cannot be written: " + cause); }

    QString m_name;
    QFileInfo m_target;
    QFileInfo m_staged;
};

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
    // No more than its size, since some of the system's files claim none and never end.
    QByteArray bytes(file.size(), Qt::Uninitialized);
    const qint64 count = file.read(bytes.data(), bytes.size());
    if (count < 0)
        throw InputError(path, "cannot be read: " + file.errorString());
    bytes.truncate(count);
    return bytes;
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
    // Each waits for the disk, so several go at once.
    std::vector<std::optional<StagedFile>> staged(plan.size());
    parallelFor(int(plan.size()), [&](int i) {
        if (const PlannedFile& planned = plan[i];
            !(planned.isOnlyADefault ? QFileInfo::exists(planned.path) : isOnDisk(planned)))
            staged[i].emplace(planned);
    });
    std::set<QString> folders;
    for (const std::optional<StagedFile>& file : staged) {
        if (file) {
            file->commit();
            folders.insert(file->folder());
        }
    }
    for (const QString& folder : folders)
        removeAbandonedFiles(folder);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFiles({{path, bytes}});
}

bool wouldOverwrite(const PlannedFile& file) {
    return QFileInfo::exists(file.path) && !isOnDisk(file);
}

} // namespace toon

#include "core/document/files/autosave.h"

#include "core/base/lookup.h"
#include "core/document/files/recovery_files.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QUuid>

namespace toon {
namespace {

bool isAbandoned(const QString& folder) {
    QLockFile lock(folder + ".lock");
    lock.setStaleLockTime(0); // Only its owner's death frees it, not its age.
    return lock.tryLock();
}

/// Removes the locks of programs that have died, and those of their folders that hold no work.
void removeDebris(const QString& root) {
    static const QRegularExpression ours(R"(^[0-9a-f]{32}(\.lock)?$)");
    for (const QString& name : QDir(root).entryList().filter(ours))
        if (const QString folder = root + '/' + name.section('.', 0, 0); isAbandoned(folder) && !holdsRecovery(folder))
            removeRecovery(folder);
}

/// Leaves nothing else in the folder, since every stroke of the brush makes a new image.
void writeRecovery(const Contents& contents, const QString& folder) {
    const FilePlan files = planRecovery(contents, folder);
    writeFiles(files);
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        if (const QString path = entries.next(); !findBy(files, &PlannedFile::path, path))
            QFile::remove(path);
}

} // namespace

Autosave::Autosave(Document& document, QString root, QObject* parent)
    : QObject(parent), m_document(document), m_root(std::move(root)),
      m_folder(m_root + '/' + QUuid::createUuid().toString(QUuid::Id128)), m_lock(m_folder + ".lock") {
    QDir().mkpath(m_root);
    removeDebris(m_root);
    m_lock.tryLock();
    m_writer.setMaxThreadCount(1); // Keeps the writes in order.
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, [this] { write(); });
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes & Document::Files && !m_document.isModified())
            write();
        else if (changes & Document::Files && !m_delay.isActive())
            m_delay.start();
    });
}

Autosave::~Autosave() {
    m_writer.waitForDone();
    removeRecovery(m_folder);
}

QStringList Autosave::leftovers() const {
    QStringList folders;
    for (const QFileInfo& entry : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
        if (const QString folder = entry.filePath();
            folder != m_folder && isAbandoned(folder) && !recoverableName(folder).isEmpty())
            folders << folder;
    return folders;
}

void Autosave::supersede(const QString& leftover) {
    write(leftover);
}

void Autosave::flush() {
    write();
    m_writer.waitForDone();
}

void Autosave::write(const QString& superseded) {
    m_delay.stop();
    const auto snapshot = m_document.isModified() ? std::make_shared<const Contents>(m_document.contents()) : nullptr;
    m_writer.start([this, snapshot, superseded] {
        try {
            if (snapshot)
                writeRecovery(*snapshot, m_folder);
            else
                removeRecovery(m_folder);
            if (!superseded.isEmpty())
                removeRecovery(superseded);
        } catch (const InputError& error) {
            QMetaObject::invokeMethod(this, [this, cause = error.diagnostic()] { Q_EMIT failed(cause); });
        }
    });
}

} // namespace toon

#include "core/document/autosave.h"

#include "core/document/recovery_files.h"

#include <QDir>
#include <QUuid>

namespace toon {

Autosave::Autosave(Document& document, QString root, QObject* parent)
    : QObject(parent), m_document(document), m_root(std::move(root)),
      m_folder(m_root + '/' + QUuid::createUuid().toString(QUuid::Id128)), m_lock(m_folder + ".lock") {
    QDir().mkpath(m_root);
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
    QDir(m_folder).removeRecursively();
}

QStringList Autosave::leftovers() const {
    QStringList folders;
    for (const QFileInfo& entry : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0); // Only its owner's death frees it, not its age.
        if (entry.filePath() != m_folder && lock.tryLock() && !recoverableName(entry.filePath()).isEmpty())
            folders << entry.filePath();
    }
    return folders;
}

void Autosave::supersede(const QString& leftover) {
    write(leftover);
}

void Autosave::write(const QString& superseded) {
    m_delay.stop();
    const auto snapshot = m_document.isModified() ? std::make_shared<const Contents>(m_document.contents()) : nullptr;
    m_writer.start([this, snapshot, superseded] {
        try {
            if (snapshot)
                writeFiles(planRecovery(*snapshot, m_folder));
            else
                QDir(m_folder).removeRecursively();
            if (!superseded.isEmpty())
                QDir(superseded).removeRecursively();
        } catch (const InputError& error) {
            QMetaObject::invokeMethod(this, [this, cause = error.diagnostic()] { Q_EMIT failed(cause); });
        }
    });
}

} // namespace toon

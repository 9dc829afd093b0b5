#pragma once

#include "core/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace toon {

/// Keeps a copy of a document's unsaved work in a folder of its own under `root`, at most a second old. The folder
/// goes when the work is saved or given up, so one that is left over, and not locked, is from a program that died.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, QString root, QObject* parent = nullptr);
    /// Gives up the copy: whoever closes the document has asked the user by now.
    ~Autosave() override;

    /// The folders that dead programs left, newest first.
    QStringList leftovers() const;
    /// Deletes a leftover, once the document's own copy is safely written.
    void supersede(const QString& leftover);
    /// Returns once the copy is up to date. A save replaces one file after another, so this comes first.
    void flush();

Q_SIGNALS:
    void failed(const toon::Diagnostic& cause);

private:
    void write(const QString& superseded = {});

    Document& m_document;
    QString m_root;
    QString m_folder;
    QLockFile m_lock;
    QTimer m_delay;
    QThreadPool m_writer;
};

} // namespace toon

#pragma once

#include "core/assets/loading.h"
#include "core/base/file_watcher.h"
#include "core/document/document.h"

namespace toon {

/// Reads the document's model again, in the background, when a modelling tool writes it anew.
class ModelReloader : public QObject {
    Q_OBJECT

public:
    explicit ModelReloader(Document& document, QObject* parent = nullptr);
    ~ModelReloader() override;

    /// Why the file as it now is could not be read. The last version that could stays open.
    const std::optional<Diagnostic>& problem() const { return m_problem; }

Q_SIGNALS:
    void reloaded(const QString& path);
    void problemChanged();

private:
    void followDocument(Document::Changes changes);
    void reload();
    void abandon();
    void setProblem(std::optional<Diagnostic> problem);

    Document& m_document;
    FileWatcher m_watcher;
    QTimer m_quiet;
    QString m_source;
    std::shared_ptr<Loading> m_loading;
    std::optional<Diagnostic> m_problem;
};

} // namespace toon

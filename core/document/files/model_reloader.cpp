#include "core/document/files/model_reloader.h"

#include "core/assets/model_loader.h"
#include "core/base/background.h"
#include "core/base/paths.h"
#include "core/document/edits/model_edits.h"

namespace toon {

ModelReloader::ModelReloader(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    // Exporters write a large file in bursts, and half of an OBJ can pass for a whole one.
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(300);
    connect(&m_quiet, &QTimer::timeout, this, &ModelReloader::reload);
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        abandon();
        m_quiet.start();
    });
    connect(&document, &Document::changed, this, &ModelReloader::followDocument);
    followDocument(Document::Everything);
}

ModelReloader::~ModelReloader() {
    abandon();
}

void ModelReloader::followDocument(Document::Changes changes) {
    if (!(changes & Document::Slots))
        return;
    const Model& model = m_document.model();
    if (std::exchange(m_source, model.source) != model.source || changes == Document::Everything) {
        abandon();
        setProblem(std::nullopt);
    }
    QSet<QString> paths(model.companions.begin(), model.companions.end());
    m_watcher.setPaths(isBuiltin(model.source) ? paths : paths << model.source);
}

void ModelReloader::reload() {
    const auto loading = m_loading = std::make_shared<Loading>();
    runInBackground(
        this, [loading, source = m_source] { return loadModel(source, *loading); },
        [this, loading](const std::shared_ptr<const Model>& model) {
            if (loading != m_loading)
                return;
            m_loading.reset();
            edits::replaceModel(m_document, model);
            setProblem(std::nullopt);
            Q_EMIT reloaded(model->source);
        },
        [this, loading](Diagnostic cause) {
            cause.severity = Severity::Warning;
            cause.message += ". The version that was open is kept";
            if (loading == m_loading)
                setProblem(cause);
        });
}

void ModelReloader::abandon() {
    m_quiet.stop();
    if (const auto loading = std::exchange(m_loading, nullptr))
        loading->cancel();
}

void ModelReloader::setProblem(std::optional<Diagnostic> problem) {
    if (m_problem == problem)
        return;
    m_problem = std::move(problem);
    Q_EMIT problemChanged();
}

} // namespace toon

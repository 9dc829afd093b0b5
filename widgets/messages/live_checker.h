#pragma once

#include "core/document/checks/checker.h"
#include "widgets/workspace/session.h"

#include <QTimer>

namespace toon {

/// Checks the document in the background whenever editing pauses.
class LiveChecker : public QObject {
    Q_OBJECT

public:
    LiveChecker(Session& session, QObject* parent);
    ~LiveChecker() override { m_progress->cancel(); }

    const Findings& findings() const { return m_findings; }
    /// Applies a finding's fix, and takes it off the list.
    void fix(size_t index);

Q_SIGNALS:
    void changed();

private:
    void check();
    void take(Findings findings);

    Session& m_session;
    QTimer m_pause;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::shared_ptr<MeshMeasures> m_measures = std::make_shared<MeshMeasures>();
    Findings m_findings;
};

} // namespace toon

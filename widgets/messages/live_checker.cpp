#include "widgets/messages/live_checker.h"

#include "core/base/background.h"

namespace toon {

LiveChecker::LiveChecker(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, &LiveChecker::check);
    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (!(changes & (Document::Materials | Document::Motion)))
            return;
        m_progress->cancel();
        m_pause.start();
        if (changes == Document::Everything)
            take({});
    });
    m_pause.start();
}

void LiveChecker::fix(size_t index) {
    Findings rest = m_findings;
    const Finding chosen = rest.at(index);
    rest.erase(rest.begin() + std::ptrdiff_t(index));
    applyFix(m_session.document(), chosen);
    take(rest);
}

void LiveChecker::check() {
    const auto progress = m_progress = std::make_shared<Progress>();
    runInBackground(
        this,
        [progress, measures = m_measures,
         subject = CheckSubject(m_session.document(), m_session.scene().builder(), m_session.scene().playhead())] {
            return runChecks(subject, *measures, *progress);
        },
        [this, progress](const Findings& findings) {
            if (!progress->isCancelled())
                take(findings);
        },
        [this, progress](const Diagnostic& cause) {
            if (!progress->isCancelled())
                take({{cause}});
        });
}

void LiveChecker::take(Findings findings) {
    const bool isSame = std::ranges::equal(findings, m_findings, {}, &Finding::problem, &Finding::problem);
    m_findings = std::move(findings);
    if (!isSame)
        Q_EMIT changed();
}

} // namespace toon

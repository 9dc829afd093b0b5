#include "widgets/motion/timeline.h"

#include "core/base/lookup.h"
#include "widgets/controls/choice_box.h"
#include "widgets/motion/scrubber.h"
#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace toon {
namespace {

/// What the ruler spans when only springs move.
constexpr double secondsWithoutClip = 10.0;

} // namespace

Timeline::Timeline(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_play(new QAction(this)), m_clips(new ChoiceBox), m_scrubber(new Scrubber),
      m_time(theme::label({}, true)) {
    m_play->setShortcut(Qt::Key_Space);
    m_play->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    auto* button = new QToolButton;
    button->setDefaultAction(m_play);
    m_clips->setAccessibleName(tr("Animation"));
    m_clips->setMinimumContentsLength(18);
    m_clips->setMaxVisibleItems(20);
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_time->setFixedWidth(fontMetrics().horizontalAdvance("000.00 s"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 3, 8, 3);
    row->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{button, m_clips, m_scrubber, m_time})
        row->addWidget(widget);

    LiveScene& scene = session.scene();
    connect(m_play, &QAction::triggered, this, &Timeline::togglePlaying);
    connect(m_clips, &QComboBox::activated, this, [this, &scene](int index) {
        scene.setPlayhead({index == 0 ? QString() : m_clips->itemText(index), 0.0, index > 0});
    });
    connect(m_scrubber, &Scrubber::moved, this, [&scene](double time) {
        scene.setPlayhead({scene.playhead().clip, time});
    });
    connect(&scene, &LiveScene::playheadChanged, this, &Timeline::showPlayhead);
    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Slots | Document::Motion))
            listClips();
    });
    listClips();
}

void Timeline::listClips() {
    const EditState& state = m_session.document().state();
    const QStringList names = state.model->rig->clipNames();
    m_clips->clear();
    m_clips->addItems(QStringList{tr("Rest pose")} + names);
    m_clips->view()->setMinimumWidth(m_clips->view()->sizeHintForColumn(0) + 24);
    m_clips->setVisible(!names.isEmpty());
    m_play->setEnabled(!names.isEmpty() || state.hasSprings());
    setHidden(!m_play->isEnabled());
    if (isHidden())
        m_session.scene().setPlayhead({});
    showPlayhead();
}

void Timeline::showPlayhead() {
    const Playhead& playhead = m_session.scene().playhead();
    const std::vector<Clip>& clips = m_session.document().model().rig->clips;
    const Clip* clip = findBy(clips, &Clip::name, playhead.clip);
    const double time =
        clip ? clip->wrapped(playhead.time) : Clip{.duration = secondsWithoutClip}.wrapped(playhead.time);
    m_scrubber->setTime(time, clip ? clip->duration : secondsWithoutClip);
    m_time->setText(tr("%1 s").arg(time, 0, 'f', 2));
    if (!m_clips->view()->isVisible())
        m_clips->setCurrentIndex(clip ? 1 + int(clip - clips.data()) : 0);
    if (const QString text = playhead.isPlaying ? tr("Pause") : tr("Play"); text != m_play->text()) {
        m_play->setText(text);
        m_play->setToolTip(tr("%1 (Space)").arg(text));
        m_play->setIcon(theme::icon(playhead.isPlaying ? "pause" : "play"));
    }
}

void Timeline::togglePlaying() {
    const EditState& state = m_session.document().state();
    Playhead playhead = m_session.scene().playhead();
    playhead.isPlaying = !playhead.isPlaying;
    // Playing the rest pose would show nothing.
    const bool isStirred = state.hasSprings() && state.physics.wind != glm::vec3(0.0f);
    if (playhead.isPlaying && playhead.clip.isEmpty() && !isStirred)
        playhead.clip = state.model->rig->clipNames().value(0);
    m_session.scene().setPlayhead(playhead);
}

} // namespace toon

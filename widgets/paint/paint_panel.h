#pragma once

#include "widgets/controls/form.h"

#include <QScrollArea>

class QToolBar;

namespace toon {

class FlatView;
class MapJobs;
class MaskTimeline;
class PaintStudio;
class Session;
class Viewport;
struct PaintSettings;

/// Paints the current material's face shadow, light map or line width. While it is in view, so does the viewport.
class PaintPanel : public QScrollArea {
    Q_OBJECT

public:
    /// `viewport` is null without OpenGL.
    PaintPanel(Session& session, Viewport* viewport, QWidget* parent = nullptr);

    void setInView(bool isInView);
    PaintStudio& studio() const { return *m_studio; }

private:
    Binding<PaintSettings> settings() const;
    QWidget* makeLayerBox();
    QToolBar* makeTools();
    void addViewTools(QToolBar& tools);
    void addBrushCard(QVBoxLayout& column);
    QWidget* addRowChoice();
    QLayout* makeJobButtons();
    void lookAtFace();
    void comeCloseToFace();

    PaintStudio* m_studio;
    MapJobs* m_jobs;
    FlatView* m_flatView;
    MaskTimeline* m_timeline;
    Form m_form;
    bool m_isOnFace = false;
};

} // namespace toon

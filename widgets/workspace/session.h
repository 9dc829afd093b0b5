#pragma once

#include "core/document/scene/live_scene.h"
#include "widgets/viewport/render_thread.h"

namespace toon {

/// How the viewport shows the document. None of it is saved.
struct ViewSettings {
    ViewMode mode = ViewMode::Shaded;
    std::optional<Link> previewedPin; ///< Of the current material.
    std::optional<float> wipe;        ///< Left of this share of the width, the saved state shows.
    bool isTurning = false;

    bool operator==(const ViewSettings&) const = default;
};

enum class SkeletonView { None, Bones, Springs };

struct FrameStats {
    double frameMilliseconds = 0.0;
    double compileMilliseconds = 0.0; ///< Of the last frame that had to compile.
};

/// A stretch of one of a ramp's rows.
struct RampSpan {
    int row;
    float from;
    float to;
};

/// What the panels of one editor share: the document, its live scene, the renderer, and what the user is pointing at.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    Document& document() { return m_document; }
    LiveScene& scene() { return m_scene; }
    RenderThread& renderThread() { return m_renderThread; }
    /// For thumbnails and the like, whose compiles must never hold up the viewport.
    RenderThread& previewThread() { return m_previewThread; }
    std::shared_ptr<const ResolvedMaterial> currentMaterial() const {
        return m_document.resolved(m_document.currentMaterial());
    }
    QString currentMaterialName() const {
        return m_document.contents().materialFiles.at(m_document.currentMaterial()).name;
    }

    /// A new material of the given template or sample, on the shader ball.
    static Contents newMaterial(const QString& reference = {});
    /// Sets the camera and the sun to show the shader ball at its best.
    static void stageMaterial(Contents& contents);

    /// Everything that is wrong right now, errors first.
    const Diagnostics& problems() const { return m_problems; }
    /// Those that point at a node, or at the file that defines it.
    Diagnostics problemsOf(const ResolvedMaterial& material, const Node& node) const;
    void setRenderProblems(const Diagnostics& problems);

    /// Runs an action of the user's, and reports an InputError through failed(). Returns whether it worked.
    bool attempt(const std::function<void()>& action);

    /// The ramp that the ramp editor shows: the one last chosen if the current material has it, else its first.
    std::optional<PinAddress> currentRamp() const;
    void chooseRamp(const PinAddress& pin);

    const ViewSettings& view() const { return m_view; }
    void changeView(const std::function<void(ViewSettings&)>& change);
    SkeletonView skeletonView() const { return m_skeletonView; }
    void showSkeleton(SkeletonView view);
    /// Empty, or one of the model's.
    const QString& selectedBone() const { return m_selectedBone; }
    void selectBone(const QString& name);
    /// Whether the head frame has its handles in the viewport.
    bool showsHead() const { return m_showsHead; }
    void showHead(bool isShown);

    const FrameStats& stats() const { return m_stats; }
    void noteFrame(double milliseconds, bool hasCompiled);

Q_SIGNALS:
    void viewChanged();
    /// Or the selected bone has.
    void skeletonViewChanged();
    void headViewChanged();
    void statsChanged();
    /// The mouse is over a pixel that reads the current ramp here, or over no such pixel.
    void rampPointedAt(std::optional<toon::RampReading> reading);
    /// The user has picked the stop that colours this span.
    void rampSpanChosen(const toon::RampSpan& span);
    void problemsChanged();
    void rampChosen();
    /// Something that the user asked for could not be done.
    void failed(const toon::Diagnostic& cause);
    /// A passing remark for the status bar.
    void remarked(const QString& text);

private:
    void gatherProblems();

    Document m_document;
    LiveScene m_scene;
    RenderThread m_renderThread{RenderThread::Viewport};
    RenderThread m_previewThread{RenderThread::Previews};
    Diagnostics m_renderProblems;
    Diagnostics m_problems;
    PinAddress m_chosenRamp;
    ViewSettings m_view;
    SkeletonView m_skeletonView = SkeletonView::None;
    QString m_selectedBone;
    bool m_showsHead = false;
    FrameStats m_stats;
};

} // namespace toon

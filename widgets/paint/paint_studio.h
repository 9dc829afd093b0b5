#pragma once

#include "core/bake/paint/ink.h"
#include "widgets/paint/painted_map.h"
#include "widgets/workspace/session.h"

namespace toon {

/// Like the view, none of it is saved.
struct PaintSettings {
    enum Tool { Brush, Shade, Eraser }; ///< On a face, the brush paints light.
    static constexpr float largestSize = 400.0f;

    PaintLayer layer = PaintLayer::FaceShadow;
    Tool tool = Brush;
    float size = 32.0f; ///< Pixels across, on the screen.
    float hardness = 0.5f;
    float opacity = 1.0f;
    std::array<float, paintLayerCount> values{0.0f, 0.0f, 0.2f, 1.0f, 0.0f, 0.0f};
    int row = 1;
    bool isMirrored = false;
    bool usesPressure = true;
    int maskCount = 9;
    float angle = 67.5f; ///< Degrees from ahead toward the map's own side; below 0 on the other.

    /// The angle in masks.
    float step() const { return std::abs(angle) / 180.0f * float(maskCount - 1); }
    int mask() const { return int(std::lround(step())); }
    float angleOf(int mask) const { return 180.0f * float(mask) / float(maskCount - 1); }
    bool operator==(const PaintSettings&) const = default;
};

/// What the Paint panel's parts share: the settings, the map, and the stroke that is under way.
class PaintStudio : public QObject {
    Q_OBJECT

public:
    PaintStudio(Session& session, QObject* parent);

    Session& session() const { return m_session; }
    PaintedMap& map() { return m_map; }
    /// Null while the studio is closed, or the current material has no such layer.
    const PaintTarget* target() const { return m_map.target() ? &*m_map.target() : nullptr; }
    bool isFace() const { return m_settings.layer == PaintLayer::FaceShadow; }
    /// The target's slots without films such as a blush, unless there is nothing else.
    std::set<int> solidSlots() const;

    const PaintSettings& settings() const { return m_settings; }
    void changeSettings(const std::function<void(PaintSettings&)>& change);
    /// Selects a material that has the layer, if the current one does not.
    void chooseLayer(PaintLayer layer);
    void setOpen(bool isOpen);
    /// While a job is making the next map.
    bool isBusy() const { return m_isBusy; }
    void setBusy(bool isBusy);

    bool canPaint() const;
    void beginStroke(bool isErasing, bool mirrorsInMap);
    void extendStroke(const std::function<void(Stroke&)>& cover);
    void endStroke();
    void cancelStroke();

    /// Adds the stroke, and the timeline's light, to a snapshot.
    void preview(Scene& scene) const;

Q_SIGNALS:
    /// The settings or the target have.
    void changed();
    void previewChanged();
    void strokeBegun();

private:
    struct OpenStroke {
        Stroke stroke;
        QImage before;
        Ink ink;
        QString text;
        Gesture gesture;
    };

    void followDocument(Document::Changes changes);
    void retarget();
    Ink ink(const PaintTarget& target, bool isErasing) const;

    Session& m_session;
    PaintedMap m_map;
    PaintSettings m_settings;
    std::optional<OpenStroke> m_stroke;
    bool m_isOpen = false;
    bool m_isBusy = false;
    bool m_holdsLight = true;
};

QString titleOf(PaintLayer layer);

} // namespace toon

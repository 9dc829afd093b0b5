#pragma once

#include "core/render/scene.h"

namespace toon {

/// What changes along a sheet's rows or columns.
struct SheetAxis {
    enum Kind {
        Light,       ///< Degrees about the vertical, from the camera toward the picture's right.
        FieldOfView, ///< Vertical, in degrees. The camera moves so that the subject keeps its size.
        Distance,    ///< As a multiple of that at which the subject fills the picture.
    };
    static constexpr int mostValues = 16;

    Kind kind = Light;
    std::vector<float> values;

    /// With the values that are usually wanted.
    static SheetAxis of(Kind kind);
    bool isValid() const;
};

inline const QStringList sheetAxisNames{"light", "fov", "distance"};

struct SheetSettings {
    SheetAxis columns = SheetAxis::of(SheetAxis::Light);
    std::optional<SheetAxis> rows = SheetAxis::of(SheetAxis::FieldOfView); ///< Of another kind.
    bool isCloseUp = false;                                                ///< Of the head.
    QSize cellSize{384, 384};

    int rowCount() const { return rows ? int(rows->values.size()) : 1; }
    int cellCount() const { return rowCount() * int(columns.values.size()); }
};

// Neither needs OpenGL or a window, and any thread may call them.

/// One for each cell, row by row. They keep the scene's direction of view and the height of its sun.
std::vector<Scene> sheetScenes(const Scene& scene, const SheetSettings& settings);
/// Lays out the pictures of those scenes, with each row's and column's value beside it. Needs a QGuiApplication.
QImage composeSheet(const std::vector<QImage>& pictures, const SheetSettings& settings);

} // namespace toon

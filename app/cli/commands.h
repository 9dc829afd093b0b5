#pragma once

#include "core/assets/motion/motion.h"
#include "core/assets/placement.h"
#include "core/base/color.h"
#include "core/base/diagnostic.h"

#include <QSize>
#include <QStringList>

namespace toon {
struct SheetSettings;
}

namespace toon::cli {

/// What is given of a placement; the rest comes from the input.
struct PlacementOptions {
    std::optional<Axis> up;
    std::optional<Axis> forward;
    std::optional<float> scale;
};

/// How to show an input; what is not given comes from the input or the default scene.
struct ViewOptions {
    QSize size{1024, 1024};
    int samples = 4;
    QString mesh;
    std::optional<glm::vec3> eye;
    std::optional<glm::vec3> target;
    std::optional<float> fov;
    std::optional<glm::vec3> light;
    std::optional<Color> background;
    bool isTransparent = false;
    QStringList effects;  ///< Node types.
    QStringList settings; ///< Each PARAMETER=VALUE or NODE.PIN=VALUE.
    PlacementOptions placement;
    QString animation;
    double time = 0.0;
    Pose pose; ///< Over the look's.
    std::optional<glm::vec3> wind;
    QStringList springChains;
    bool isStiff = false;
    bool isPlain = false;
};

struct ImportOptions {
    QString folder;
    bool mayReplace = false;
    bool setsUp = false;
    std::map<QString, QString> roles; ///< By slot, in place of those that are found.
};

struct ExportOptions {
    QString target; ///< Empty for all that a look remembers.
    QString folder; ///< Empty for the one that a look remembers.
    QString within; ///< Remembered folders must lie inside it. Without it, the user must have agreed to them.
    bool mayReplace = false;
};

// Each returns what it has to say about its input, or throws InputError.

Diagnostics render(const QStringList& inputs, const ViewOptions& view, const QString& output);
Diagnostics sheet(const QStringList& inputs, const ViewOptions& view, SheetSettings settings, const QString& output);
Diagnostics bench(const QString& input, const ViewOptions& view, int frames, const QString& output);
Diagnostics list(const QString& what);
Diagnostics check(const QStringList& inputs, bool fixes);
Diagnostics info(const QString& input, const PlacementOptions& placement, bool asJson);
Diagnostics importModel(const QString& model, const PlacementOptions& placement, const ImportOptions& options);
Diagnostics convertRamp(const QString& input, const QString& output, int width, int bits);
Diagnostics exportInputs(const QStringList& inputs, const ExportOptions& options);

/// Runs `action`, and adds the InputError that it may throw to `problems`.
void attempt(Diagnostics& problems, const std::function<void()>& action);
/// A line on standard output.
void print(const QString& line);

} // namespace toon::cli

#pragma once

#include "core/base/color.h"
#include "core/base/diagnostic.h"

#include <QSize>
#include <QStringList>

namespace toon::cli {

/// How to show an input; what is not given comes from the input or the default scene.
struct ViewOptions {
    QString input;
    QSize size{1024, 1024};
    int samples = 4;
    QString mesh;
    std::optional<glm::vec3> eye;
    std::optional<glm::vec3> target;
    std::optional<float> fov;
    std::optional<glm::vec3> light;
    std::optional<Color> background;
    bool isTransparent = false;
    QStringList settings; ///< Each NAME=VALUE.
    float time = 0.0f;
    bool isPlain = false;
};

// Each returns what it has to say about its input, or throws InputError.

Diagnostics render(const ViewOptions& view, const QString& output);
Diagnostics bench(const ViewOptions& view, int frames, const QString& output);
Diagnostics list(const QString& what);
Diagnostics check(const QStringList& inputs);
Diagnostics info(const QString& input, bool asJson);
Diagnostics importModel(const QString& model, const QString& folder, bool mayReplace);
Diagnostics convertRamp(const QString& input, const QString& output, int width, int bits);
Diagnostics exportInput(const QString& input, const QString& target, const QString& folder, bool mayReplace);

/// A line on standard output.
void print(const QString& line);

} // namespace toon::cli

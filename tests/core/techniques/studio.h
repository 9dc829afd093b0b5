#pragma once

#include "core/render/headless_context.h"
#include "core/render/renderer.h"
#include "tests/support/fixtures.h"

namespace toon::test {

using Rgb = glm::dvec3;

/// A place on a surface, in the terms of the formulas.
struct Spot {
    glm::dvec3 position;
    glm::dvec3 normal;
    glm::dvec3 view;
    glm::dvec2 uv;
};
/// Gives a linear colour.
using Formula = std::function<Rgb(const Spot&)>;

/// A template and its parameters, or a node and its inputs, as the inside of a JSON object.
struct Ingredient {
    const char* name;
    QByteArray values = {};
};
/// Starts from a template if it names one, else from an unlit "base-color" and a "surface-output". Any other node is
/// added as Add Effect adds it.
using Recipe = std::vector<Ingredient>;

inline const glm::dvec3 sunward = glm::normalize(glm::dvec3(0.6, 0.5, 0.4));
inline const QColor backdrop = Qt::blue;
/// For "row-shade": it shows the lit value itself.
inline const QByteArray litAsGrey = "'start': 0, 'ramp': {'rows': [{'warm': [{'position': 0, 'color': '#000', 'space': "
                                    "'linear'}, {'position': 1, 'color': '#fff'}]}]}";

Ingredient paint(const QByteArray& hex);
Model ball(glm::vec3 center = {}, float radius = 0.5f);
/// A rectangle that faces +Z until it is turned about Y.
Model card(glm::vec3 center = {}, glm::vec2 size = {1, 1}, float degrees = 0.0f);
Model joined(Model first, const Model& second);
/// From +Z toward +X, and then up.
glm::dvec3 bearing(double degreesAround, double degreesUp = 0.0);

double sat(double value);
/// Of a light with a position, as KHR_lights_punctual has it.
double falloff(const Light& lamp, const glm::dvec3& position);
/// By degrees of hue, added saturation and a factor of value.
Rgb hsvShifted(const QColor& color, double hue, double saturation, double value);
Rgb stockingsRamp(double position);

int countOf(const QImage& picture, const QColor& color);
int countDiffering(const QImage& a, const QImage& b, int tolerance = 2);
/// The mean place of the pixels of one colour.
glm::dvec2 centroidOf(const QImage& picture, const QColor& color);

/// Puts shapes before a camera and draws them. It starts with a white sun, no other light, and an orthographic view
/// that a ball or a card just fills.
class Studio {
protected:
    void reset();
    /// Aims at the origin, where the picture spans `height` metres. Without a field of view it is orthographic.
    void lookFrom(glm::vec3 direction, float height = 1.0f, float fovDegrees = 0.0f);
    /// In place of all that is there.
    void show(const Model& shape, const Recipe& recipe);
    void add(const Model& shape, const Recipe& recipe);
    Material materialOf(const Recipe& recipe);
    /// Stores the values as they are, in 16 bits.
    void writeMap(const QString& name, const std::function<glm::dvec4(glm::dvec2 uv)>& texel, QSize size = {128, 128});

    /// Fails the test if a material has a problem.
    QImage draw(int samples = 1);
    QColor colorAt(const QImage& picture, glm::vec3 position) const;
    // Each draws, and says where the default shape departs from the formula, away from the formula's edges.
    QString ballMismatch(const Formula& formula, int tolerance = 2);
    QString cardMismatch(const Formula& formula, int tolerance = 2);

    HeadlessContext m_context;
    Folder m_folder;
    MaterialResolver m_resolver;
    Scene m_scene;
    QSize m_size;

private:
    QString mismatch(std::optional<Spot> (*hit)(const Camera::Ray&), const Formula& formula, int tolerance);

    Renderer m_renderer;
    ImageCache m_images;
};

} // namespace toon::test

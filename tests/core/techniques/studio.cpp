#include "tests/core/techniques/studio.h"

#include "core/assets/builtin_meshes.h"
#include "core/assets/image.h"
#include "core/material/edits/effect_wiring.h"
#include "core/material/edits/material_edits.h"
#include "core/material/material_file.h"

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace toon::test {
namespace {

Model moved(const char* mesh, glm::vec3 center, glm::vec3 size, float degrees) {
    const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1.0f), center), glm::radians(degrees), {0, 1, 0});
    Model shape = builtinMesh(mesh).value_or(Model());
    for (Vertex& vertex : shape.vertices)
        vertex.transform(glm::scale(turned, size));
    return shape;
}

std::optional<Spot> hitBall(const Camera::Ray& ray) {
    const glm::dvec3 view = -ray.direction;
    const glm::dvec3 nearest = glm::dvec3(ray.origin) - view * glm::dot(glm::dvec3(ray.origin), view);
    // Toward the silhouette, the mesh's facets show.
    if (glm::length(nearest) > 0.475)
        return std::nullopt;
    const glm::dvec3 normal = 2.0 * (nearest + view * std::sqrt(0.25 - glm::dot(nearest, nearest)));
    const glm::dvec2 angles(0.5 * std::atan2(normal.x, normal.z), std::acos(normal.y));
    return Spot{0.5 * normal, normal, view, angles / std::numbers::pi + glm::dvec2(0.5, 0.0)};
}

std::optional<Spot> hitCard(const Camera::Ray& ray) {
    const glm::dvec3 position = ray.origin - ray.direction * (ray.origin.z / ray.direction.z);
    if (std::max(std::abs(position.x), std::abs(position.y)) > 0.49)
        return std::nullopt;
    return Spot{position, {0, 0, 1}, -ray.direction, {0.5 + position.x, 0.5 - position.y}};
}

/// Whether the expected picture bends too sharply here for a pixel to show its centre's value, or has ended.
bool isAtEdge(const QImage& expected, QPoint at) {
    const QRgb middle = expected.pixel(at);
    return std::ranges::any_of(std::array{QPoint(1, 0), QPoint(0, 1), QPoint(1, 1), QPoint(1, -1)}, [&](QPoint step) {
        const QRgb before = expected.pixel(at - step), after = expected.pixel(at + step);
        const auto bend = [&](int (*channel)(QRgb)) {
            return std::abs(channel(before) + channel(after) - 2 * channel(middle));
        };
        return qAlpha(before & middle & after) == 0 || std::max({bend(qRed), bend(qGreen), bend(qBlue)}) > 2;
    });
}

} // namespace

Ingredient paint(const QByteArray& hex) {
    return {"base-color", "'tint': '" + hex + "'"};
}

Model ball(glm::vec3 center, float radius) {
    return moved("sphere", center, glm::vec3(2.0f * radius), 0.0f);
}

Model card(glm::vec3 center, glm::vec2 size, float degrees) {
    return moved("plane", center, {size, 1.0f}, degrees);
}

Model joined(Model first, const Model& second) {
    for (const uint32_t index : second.indices)
        first.indices.push_back(index + uint32_t(first.vertices.size()));
    first.vertices.insert(first.vertices.end(), second.vertices.begin(), second.vertices.end());
    return first;
}

glm::dvec3 bearing(double degreesAround, double degreesUp) {
    const double around = glm::radians(degreesAround), up = glm::radians(degreesUp);
    return {std::cos(up) * std::sin(around), std::sin(up), std::cos(up) * std::cos(around)};
}

double sat(double value) {
    return std::clamp(value, 0.0, 1.0);
}

double falloff(const Light& lamp, const glm::dvec3& position) {
    const glm::dvec3 ray = position - glm::dvec3(lamp.place);
    const double outer = std::cos(glm::radians(lamp.outerAngle)), inner = std::cos(glm::radians(lamp.innerAngle));
    const double aimed = glm::dot(glm::normalize(ray), glm::normalize(glm::dvec3(lamp.aim)));
    const double cone = lamp.kind == Light::Spot ? sat((aimed - outer) / (inner - outer)) : 1.0;
    return sat(1.0 - std::pow(glm::length(ray) / lamp.range, 4.0)) / glm::dot(ray, ray) * cone * cone;
}

Rgb hsvShifted(const QColor& color, double hue, double saturation, double value) {
    return linearOf(QColor::fromHsvF(float(glm::fract(color.hsvHueF() + hue / 360.0)),
                                     float(sat(color.hsvSaturationF() + saturation)), float(color.valueF() * value)));
}

Rgb stockingsRamp(double position) {
    const Rgb middle(0.360, 0.243, 0.358);
    return position < 0.58 ? middle * position / 0.58 : glm::mix(middle, {1.8, 1.483, 0.857}, (position - 0.58) / 0.42);
}

int countOf(const QImage& picture, const QColor& color) {
    QImage plain(picture.size(), QImage::Format_ARGB32);
    plain.fill(color);
    return picture.width() * picture.height() - countDiffering(picture, plain);
}

int countDiffering(const QImage& a, const QImage& b, int tolerance) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += a.pixel(x, y) != b.pixel(x, y) && distance(a.pixelColor(x, y), b.pixelColor(x, y)) > tolerance;
    return count;
}

glm::dvec2 centroidOf(const QImage& picture, const QColor& color) {
    glm::dvec3 sum(0.0);
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (distance(picture.pixelColor(x, y), color) <= 2)
                sum += glm::dvec3(x + 0.5, y + 0.5, 1.0);
    return glm::dvec2(sum) / sum.z;
}

void Studio::reset() {
    static const auto shaders = std::make_shared<const ShaderFiles>(ShaderFiles::load());
    m_scene = {.model = std::make_shared<const Model>(), .shaders = shaders, .lighting = Lighting().plain()};
    m_scene.lighting.sun.place = sunward;
    m_scene.lighting.background = Color::fromBytes(backdrop.red(), backdrop.green(), backdrop.blue());
    m_scene.head.radius = 0.5f;
    m_size = {128, 128};
    lookFrom({0, 0, 1});
}

void Studio::lookFrom(glm::vec3 direction, float height, float fovDegrees) {
    const float fov = fovDegrees > 0.0f ? fovDegrees : 20.0f;
    const float away = 0.5f * height / std::tan(0.5f * glm::radians(fov));
    m_scene.camera = {glm::normalize(direction) * away, glm::vec3(0.0f), fov, fovDegrees == 0.0f};
}

void Studio::show(const Model& shape, const Recipe& recipe) {
    m_scene.model = std::make_shared<const Model>();
    m_scene.materials.clear();
    add(shape, recipe);
}

void Studio::add(const Model& shape, const Recipe& recipe) {
    Model model = joined(*m_scene.model, shape);
    model.slots.emplace_back();
    model.closePart(int(m_scene.materials.size()));
    model.measure();
    m_scene.model = std::make_shared<const Model>(std::move(model));
    m_scene.materials.push_back(prepareMaterial(m_resolver.resolve(materialOf(recipe), {}), m_images));
}

Material Studio::materialOf(const Recipe& recipe) {
    Material material;
    material.graph.nodes = {{"base-color", "base-color"}, {"surface-output", "surface-output"}};
    material.graph.nodes.back().inputs = {{"surface", Link{"base-color", "color"}},
                                          {"opacity", Link{"base-color", "alpha"}}};
    for (const auto& [name, values] : recipe) {
        const Material given = loadMaterial(m_folder.writeInstance("values.toonmat", name, values));
        if (QByteArray(name).startsWith("builtin:")) {
            material = given;
            continue;
        }
        const NodeDefinition& node = *m_resolver.library()->nodes.at(name);
        const QString id = isEffect(node) ? addEffect(material, m_resolver.resolve(material, {}), node) : name;
        for (const auto& [pin, value] : given.parameters)
            setPin(material, m_resolver.resolve(material, {}), {id, pin}, value);
    }
    return material;
}

void Studio::writeMap(const QString& name, const std::function<glm::dvec4(glm::dvec2 uv)>& texel, QSize size) {
    QImage image(size, QImage::Format_RGBA64);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const glm::vec4 value = texel({(x + 0.5) / size.width(), (y + 0.5) / size.height()});
            image.setPixelColor(x, y, QColor::fromRgbF(value.r, value.g, value.b, value.a));
        }
    }
    m_images.forget({m_folder.write(name, encodePng(image))});
}

QImage Studio::draw(int samples) {
    const RenderTarget target(m_size, samples);
    if (const QString problems = textOf(m_renderer.render(m_scene, target)); !problems.isEmpty())
        QTest::qFail(qPrintable(problems), __FILE__, __LINE__);
    return target.read();
}

QColor Studio::colorAt(const QImage& picture, glm::vec3 position) const {
    const Camera& camera = m_scene.camera;
    const glm::vec3 seen = camera.view() * glm::vec4(position, 1.0f);
    const float nearness = camera.isOrthographic ? 1.0f : glm::distance(camera.eye, camera.target) / -seen.z;
    const glm::vec3 pixels = seen * (nearness * float(picture.height()) / camera.heightAtTarget());
    return picture.pixelColor(int(0.5f * float(picture.width()) + pixels.x),
                              int(0.5f * float(picture.height()) - pixels.y));
}

QString Studio::ballMismatch(const Formula& formula, int tolerance) {
    return mismatch(hitBall, formula, tolerance);
}

QString Studio::cardMismatch(const Formula& formula, int tolerance) {
    return mismatch(hitCard, formula, tolerance);
}

QString Studio::mismatch(std::optional<Spot> (*hit)(const Camera::Ray&), const Formula& formula, int tolerance) {
    const int side = m_size.height();
    QImage expected(m_size, QImage::Format_ARGB32);
    int covered = 0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 place = glm::vec2(2 * x + 1 - side, side - 2 * y - 1) / float(side);
            const std::optional<Spot> spot = hit(m_scene.camera.rayThrough(place, 1.0f));
            expected.setPixel(x, y, spot ? encodeSrgb(formula(*spot)).rgb() : 0);
            covered += spot.has_value();
        }
    }

    const QImage picture = draw();
    int compared = 0;
    for (int y = 1; y < side - 1; ++y) {
        for (int x = 1; x < side - 1; ++x) {
            if (isAtEdge(expected, {x, y}))
                continue;
            const QColor drawn = picture.pixelColor(x, y), wanted = expected.pixelColor(x, y);
            if (distance(drawn, wanted) > tolerance)
                return QString("%1 is not %2 at %3, %4").arg(drawn.name(), wanted.name()).arg(x).arg(y);
            ++compared;
        }
    }
    return 2 * compared > covered ? QString() : "too few pixels are clear of edges";
}

} // namespace toon::test

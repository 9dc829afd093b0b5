#include "core/document/scene/contact_sheet.h"

#include "core/assets/image.h"

#include <QPainter>

namespace toon {
namespace {

/// In head radii, which takes in hair and chin.
constexpr float closeUpSpan = 3.6f;

float distanceToSpan(float height, float fovDegrees) {
    return 0.5f * height / std::tan(0.5f * glm::radians(fovDegrees));
}

/// The scene's camera, turned onto the subject and at the distance from which that fills a cell.
Camera framingCamera(const Scene& scene, const SheetSettings& settings) {
    const glm::mat3 axes = scene.camera.axes();
    const glm::mat4 toView = glm::mat4(glm::transpose(axes)) * scene.modelToWorld();
    Bounds seen;
    if (settings.isCloseUp) {
        for (const float side : {-0.5f, 0.5f})
            seen.include(glm::vec3(toView * glm::vec4(scene.head.center, 1.0f)) +
                         side * closeUpSpan * scene.head.radius);
    } else {
        for (const Vertex& vertex : scene.posedVertices())
            seen.include(toView * glm::vec4(vertex.position, 1.0f));
    }
    const float aspect = float(settings.cellSize.width()) / float(settings.cellSize.height());
    const glm::vec3 extent = glm::max(seen.max - seen.min, 1e-3f * seen.radius());
    // A wide lens enlarges what is nearer than the middle, so a whole figure gets room by its depth.
    const float height = std::max(extent.y, extent.x / aspect);
    const float room = settings.isCloseUp ? 0.0f : 0.08f * height + 0.3f * extent.z;
    const glm::vec3 target = axes * seen.center();
    return {target + axes[2] * distanceToSpan(height + room, scene.camera.fovDegrees), target, scene.camera.fovDegrees};
}

void apply(Scene& scene, SheetAxis::Kind kind, float value) {
    Camera& camera = scene.camera;
    const glm::vec3 back = camera.axes()[2];
    switch (kind) {
    case SheetAxis::Light: {
        glm::vec3& sun = scene.lighting.sun.place;
        sun = orbited(directionOf(sun), std::atan2(back.x, back.z) + glm::radians(value) - std::atan2(sun.x, sun.z),
                      0.0f);
        break;
    }
    case SheetAxis::FieldOfView:
        camera.eye = camera.target + back * distanceToSpan(camera.heightAtTarget(), value);
        camera.fovDegrees = value;
        break;
    case SheetAxis::Distance:
        camera.eye = glm::mix(camera.target, camera.eye, value);
        break;
    }
}

QString labelOf(const SheetAxis& axis, size_t index) {
    static const QStringList patterns{"Light %1°", "FOV %1°", "Distance %1×"};
    return patterns[axis.kind].arg(axis.values[index], 0, 'g', 4);
}

} // namespace

SheetAxis SheetAxis::of(Kind kind) {
    static const std::array<std::vector<float>, 3> usual{{{0, 45, 90, 135, 180}, {15, 30, 60}, {1, 2, 4}}};
    return {kind, usual[kind]};
}

bool SheetAxis::isValid() const {
    constexpr std::array<std::pair<float, float>, 3> limits{{{-360.0f, 360.0f}, {1.0f, 170.0f}, {0.1f, 100.0f}}};
    return !values.empty() && values.size() <= mostValues && std::ranges::all_of(values, [&](float value) {
        return value >= limits[kind].first && value <= limits[kind].second;
    });
}

std::vector<Scene> sheetScenes(const Scene& scene, const SheetSettings& settings) {
    Scene framed = scene;
    framed.camera = framingCamera(scene, settings);
    framed.markedSlots.clear();
    std::vector<Scene> scenes;
    for (int row = 0; row < settings.rowCount(); ++row) {
        for (const float value : settings.columns.values) {
            apply(scenes.emplace_back(framed), settings.columns.kind, value);
            if (settings.rows)
                apply(scenes.back(), settings.rows->kind, settings.rows->values[row]);
        }
    }
    return scenes;
}

QImage composeSheet(const std::vector<QImage>& pictures, const SheetSettings& settings) {
    const QSize cell = settings.cellSize;
    const int zoom = std::clamp(std::min(cell.width(), cell.height()) / 160, 1, 4);
    const int gap = 2 * zoom;
    const int heading = 18 * zoom;
    const QPoint origin(settings.rows ? heading : gap, heading);
    const int columnCount = int(settings.columns.values.size());
    const auto cellAt = [&](int column, int row) {
        return QRect(origin + QPoint(column * (cell.width() + gap), row * (cell.height() + gap)), cell);
    };
    const QPoint end = cellAt(columnCount, settings.rowCount()).topLeft();
    QImage sheet = makeImage({end.x(), end.y()}, QImage::Format_ARGB32);
    sheet.fill(QColor(0x1e, 0x20, 0x26));

    QPainter painter(&sheet);
    QFont font("Inter");
    font.setPixelSize(std::max(12, 9 * zoom));
    painter.setFont(font);
    painter.setPen(QColor(0xe4, 0xe6, 0xec));
    for (int column = 0; column < columnCount; ++column)
        painter.drawText(QRect(cellAt(column, 0).left(), 0, cell.width(), heading), Qt::AlignCenter,
                         labelOf(settings.columns, column));
    painter.rotate(-90.0);
    for (int row = 0; settings.rows && row < settings.rowCount(); ++row)
        painter.drawText(QRect(-cellAt(0, row).bottom(), 0, cell.height(), heading), Qt::AlignCenter,
                         labelOf(*settings.rows, row));
    painter.resetTransform();
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int i = 0; i < int(pictures.size()); ++i)
        painter.drawImage(cellAt(i % columnCount, i / columnCount), pictures[i]);
    return sheet;
}

} // namespace toon

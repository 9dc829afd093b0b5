#include "core/bake/paint/surface_view.h"

#include "core/bake/paint/mirror_twins.h"
#include "core/bake/raster.h"

#include <glm/gtc/matrix_access.hpp>

namespace toon {
namespace {

/// How many texels of the empty space beside a UV island take its paint, so that filtering shows no seam.
constexpr int bleed = 3;
constexpr int blockSide = 16;
// A large map has hundreds of texels under each pixel. A block that spans fewer pixels than this is blended from its
// corners, unless it spans more than this share of the brush's fading edge.
constexpr double finePixels = 2.0;
constexpr double fineShareOfFade = 0.25;
constexpr float nearestW = 1e-4f;
/// How many pixels' worth a place may lie behind the nearest triangle, which is mostly its own neighbour.
constexpr float depthSlack = 1.5f;

/// With a margin, since QRectF takes one with no area to meet nothing.
QRectF boundsOf(std::initializer_list<glm::vec2> points, qreal margin = 0.5) {
    glm::vec2 least = *points.begin();
    glm::vec2 most = least;
    for (const glm::vec2 point : points) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
    return {QPointF(least.x - margin, least.y - margin), QPointF(most.x + margin, most.y + margin)};
}

glm::uvec3 triangleAt(const Model& model, uint32_t firstIndex) {
    return {model.indices[firstIndex], model.indices[firstIndex + 1], model.indices[firstIndex + 2]};
}

glm::mat3 positionsOf(glm::uvec3 triangle, const std::vector<Vertex>& vertices) {
    return {vertices[triangle.x].position, vertices[triangle.y].position, vertices[triangle.z].position};
}

int wrapped(int texel, int count) {
    return texel < 0 ? texel + count : texel < count ? texel : texel - count;
}

/// Exact where the corners are equal.
float blendOfCorners(const std::array<float, 4>& corners, glm::vec2 place) {
    const float top = corners[0] + place.x * (corners[1] - corners[0]);
    const float bottom = corners[2] + place.x * (corners[3] - corners[2]);
    return top + place.y * (bottom - top);
}

/// A triangle in texels, and its corners' weights at any texel's centre.
class MapTriangle {
public:
    explicit MapTriangle(const glm::mat3x2& corners) : m_origin(corners[0]) {
        const glm::mat2 sides(corners[1] - corners[0], corners[2] - corners[0]);
        m_area = std::abs(glm::determinant(sides));
        m_toWeights = glm::inverse(sides);
        m_heights =
            m_area / glm::vec3(glm::distance(corners[1], corners[2]), glm::length(sides[1]), glm::length(sides[0]));
    }

    bool isFlat() const { return !std::isnormal(m_area); }

    /// Texels to the nearest side; negative outside.
    float depthAt(int x, int y) const {
        const glm::vec3 inside = weightsAt(x, y) * m_heights;
        return std::min(std::min(inside.x, inside.y), inside.z);
    }

    /// For a texel outside, those of a place on the edge.
    glm::vec3 nearestWeightsAt(int x, int y) const {
        const glm::vec3 weights = glm::max(weightsAt(x, y), 0.0f);
        return weights / (weights.x + weights.y + weights.z);
    }

    /// The top two, then the bottom two.
    glm::mat4x3 weightsAtCorners(const QRect& area) const {
        return {weightsAt(area.left(), area.top()), weightsAt(area.right(), area.top()),
                weightsAt(area.left(), area.bottom()), weightsAt(area.right(), area.bottom())};
    }

private:
    glm::vec3 weightsAt(int x, int y) const {
        const glm::vec2 weights = m_toWeights * (glm::vec2(x, y) + 0.5f - m_origin);
        return {1.0f - weights.x - weights.y, weights};
    }

    glm::vec2 m_origin;
    float m_area;
    glm::mat2 m_toWeights;
    glm::vec3 m_heights;
};

} // namespace

SurfaceView::SurfaceView(const Setup& setup)
    : m_modelToClip(setup.modelToClip), m_pictureSize(setup.pictureSize),
      m_metresPerPixel(2.0f / (glm::length(glm::vec3(glm::row(m_modelToClip, 1))) * float(m_pictureSize.height()))),
      m_mapRepeats(setup.mapRepeats), m_usedTexels(setup.mapSize) {
    drawScreens(setup);
    gatherFacets(setup);
}

glm::vec4 SurfaceView::project(glm::vec3 position) const {
    const glm::vec4 clip = m_modelToClip * glm::vec4(position, 1.0f);
    const glm::vec3 place = glm::vec3(clip) / clip.w;
    return {0.5f * float(m_pictureSize.width()) * (1.0f + place.x),
            0.5f * float(m_pictureSize.height()) * (1.0f - place.y), place.z, clip.w};
}

std::optional<SurfaceView::Seen> SurfaceView::see(const glm::mat3& positions) const {
    Seen seen;
    for (int k = 0; k < 3; ++k) {
        const glm::vec4 projected = project(positions[k]);
        if (!(projected.w > nearestW))
            return std::nullopt;
        seen.corners[k] = projected;
        seen.depths[k] = projected.z;
    }
    seen.facesCamera =
        glm::determinant(glm::mat2(seen.corners[1] - seen.corners[0], seen.corners[2] - seen.corners[0])) < 0.0f;
    return seen;
}

void SurfaceView::drawScreens(const Setup& setup) {
    const Model& model = *setup.model;
    m_nearestScreens.assign(size_t(m_pictureSize.width()) * m_pictureSize.height(), -1);
    std::vector<float> depths(m_nearestScreens.size(), std::numeric_limits<float>::max());
    for (const MeshPart& part : model.parts) {
        const Slot& slot = setup.slots[part.slot];
        if (!slot.hides)
            continue;
        const Coverage& coverage = *slot.hides;
        for (uint32_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += 3) {
            const glm::mat3 positions = positionsOf(triangleAt(model, first), setup.posedVertices);
            const std::optional<Seen> seen = see(positions);
            if (!seen || !(seen->facesCamera || slot.isDoubleSided))
                continue;
            const glm::vec3 cornerDepths = seen->depths;
            bool isInSight = false;
            RasterTriangle(seen->corners, {{}, m_pictureSize}).forEachPixel([&](int x, int y, glm::vec3 weights) {
                const size_t pixel = size_t(y) * m_pictureSize.width() + x;
                const float depth = glm::dot(weights, cornerDepths);
                if (depth < depths[pixel] && coverage.isSolidAt(model, {first, {weights.y, weights.z}})) {
                    depths[pixel] = depth;
                    m_nearestScreens[pixel] = int(m_screens.size());
                    isInSight = true;
                }
            });
            if (!isInSight)
                continue;
            const glm::vec3 normal = directionOf(
                glm::cross(directionOf(positions[1] - positions[0]), directionOf(positions[2] - positions[0])));
            const glm::vec4 plane(normal, -glm::dot(normal, positions[0]));
            m_screens.push_back({seen->facesCamera ? plane : -plane, slot.isPainted});
        }
    }
}

void SurfaceView::gatherFacets(const Setup& setup) {
    const Model& model = *setup.model;
    const glm::vec2 extent(setup.mapSize.width(), setup.mapSize.height());
    std::vector<Twin> twins;
    int twinnedSlot = -1;
    for (const MeshPart& part : model.parts) {
        const Slot& slot = setup.slots[part.slot];
        if (!slot.isPainted)
            continue;
        if (setup.isMirrored && std::exchange(twinnedSlot, part.slot) != part.slot)
            findMirrorTwins(model, part.slot, setup.posedVertices, twins);
        for (uint32_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += 3) {
            const glm::uvec3 triangle = triangleAt(model, first);
            glm::mat3x2 texels;
            for (int k = 0; k < 3; ++k)
                texels[k] = glm::vec2(setup.placing(setup.posedVertices[triangle[k]]));
            const glm::vec2 tile = m_mapRepeats ? glm::floor(texels * glm::vec3(1.0f / 3.0f)) : glm::vec2(0.0f);
            for (int k = 0; k < 3; ++k)
                texels[k] = (texels[k] - tile) * extent;
            RasterTriangle({texels[0], texels[1], texels[2]}, {{}, setup.mapSize})
                .forEachRun([&](int x, int end, int y) { m_usedTexels.setRun(x, end, y, true); });

            const auto addFacet = [&](const glm::mat3& positions, float gap, bool isMirrorImage) {
                if (const auto seen = see(positions);
                    seen && (seen->facesCamera != isMirrorImage || slot.isDoubleSided))
                    m_facets.push_back(
                        {positions, texels, boundsOf({seen->corners[0], seen->corners[1], seen->corners[2]}), gap});
            };
            addFacet(positionsOf(triangle, setup.posedVertices), 0.0f, false);
            if (!setup.isMirrored)
                continue;
            // This triangle's texels take the paint that falls on its mirror image.
            const std::array image{twins[triangle.x], twins[triangle.y], twins[triangle.z]};
            if (const Twin worst = std::ranges::max(image, {}, &Twin::gap); worst.exists())
                addFacet({image[0].position, image[1].position, image[2].position}, worst.gap, true);
        }
    }
}

const SurfaceView::Screen* SurfaceView::screenAt(glm::vec2 pixel) const {
    const glm::ivec2 whole(glm::floor(pixel));
    if (!QRect({}, m_pictureSize).contains(whole.x, whole.y))
        return nullptr;
    const int nearest = m_nearestScreens[size_t(whole.y) * m_pictureSize.width() + whole.x];
    return nearest < 0 ? nullptr : &m_screens[nearest];
}

bool SurfaceView::touches(const Dab& dab) const {
    const QRect area = Sweep{dab, dab}.bounds().toAlignedRect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const glm::vec2 pixel = glm::vec2(x, y) + 0.5f;
            if (const Screen* screen = screenAt(pixel);
                screen && screen->isPainted && glm::distance(pixel, dab.center) <= dab.radius + 1.0f)
                return true;
        }
    }
    return false;
}

float SurfaceView::coverAt(const Facet& facet, glm::vec3 weights, const Sweep& sweep) const {
    const glm::vec3 position = facet.positions * weights;
    const glm::vec4 projected = project(position);
    const float cover = sweep.coverAt(projected);
    if (!(cover > 0.0f) || !QRectF({}, m_pictureSize).contains(projected.x, projected.y))
        return 0.0f;
    const Screen* screen = screenAt(projected);
    const float slack = depthSlack * m_metresPerPixel * projected.w + facet.gap;
    return screen && glm::dot(screen->plane, glm::vec4(position, 1.0f)) < -slack ? 0.0f : cover;
}

void SurfaceView::cover(Stroke& stroke, const Sweep& sweep) const {
    const QRectF reached = sweep.bounds();
    for (const Facet& facet : m_facets)
        if (facet.bounds.intersects(reached))
            cover(stroke, sweep, facet);
}

std::optional<QRectF> SurfaceView::boundsInPicture(const Facet& facet, const glm::mat4x3& weights) const {
    const auto seen = [&](int corner) { return project(facet.positions * weights[corner]); };
    const glm::mat4 quad(seen(0), seen(1), seen(2), seen(3));
    if (glm::any(glm::lessThan(glm::row(quad, 3), glm::vec4(nearestW))))
        return std::nullopt;
    return boundsOf({quad[0], quad[1], quad[2], quad[3]}, 0.0);
}

void SurfaceView::cover(Stroke& stroke, const Sweep& sweep, const Facet& facet) const {
    const MapTriangle triangle(facet.texels);
    if (triangle.isFlat())
        return;
    const QSize size = m_usedTexels.size();
    const QRectF map =
        m_mapRepeats ? QRectF(-size.width(), -size.height(), 3 * size.width(), 3 * size.height()) : QRectF({}, size);
    const QRectF all = boundsOf({facet.texels[0], facet.texels[1], facet.texels[2]}, bleed + 0.5) & map;

    const auto coverBlock = [&](const QRect& block, float most, const auto& amountAt) {
        for (int y = block.top(); y <= block.bottom(); ++y) {
            for (int x = block.left(); x <= block.right(); ++x) {
                const glm::ivec2 texel(wrapped(x, size.width()), wrapped(y, size.height()));
                if (stroke.wouldRaise(texel.x, texel.y, most) &&
                    triangle.depthAt(x, y) >= (m_usedTexels.isLit(texel.x, texel.y) ? -0.01f : -float(bleed)))
                    stroke.cover(texel.x, texel.y, amountAt(x, y));
            }
        }
    };
    const float fade = std::min(sweep.from.radius, sweep.to.radius) * (1.0f - sweep.hardness);
    // A large triangle is mostly out of the brush's reach, or covered already, which its blocks' corners tell.
    forEachBlock(all.toAlignedRect(), blockSide, [&](const QRect& block) {
        const glm::mat4x3 around = triangle.weightsAtCorners(block.marginsAdded(QMargins() + bleed));
        const glm::vec3 innermost = glm::max(glm::max(around[0], around[1]), glm::max(around[2], around[3]));
        if (glm::any(glm::lessThan(innermost, glm::vec3(0.0f))))
            return;
        const std::optional<QRectF> seen = boundsInPicture(facet, around);
        const float most = seen ? sweep.mostCoverIn(*seen) : 1.0f;
        if (most == 0.0f)
            return;
        if (const double span = seen ? std::max(seen->width(), seen->height()) : finePixels; span < finePixels) {
            const glm::mat4x3 corners =
                triangle.weightsAtCorners({block.topLeft(), QSize(blockSide + 1, blockSide + 1)});
            const auto at = [&](int corner) { return coverAt(facet, corners[corner], sweep); };
            const std::array covers{at(0), at(1), at(2), at(3)};
            const auto [least, greatest] = std::ranges::minmax(covers);
            const bool crossesAnEdge = least == 0.0f && greatest > 0.0f;
            if (least == 1.0f || (span < fineShareOfFade * fade && !crossesAnEdge))
                return coverBlock(block, greatest, [&](int x, int y) {
                    return blendOfCorners(covers, glm::vec2(x - block.left(), y - block.top()) / float(blockSide));
                });
        }
        coverBlock(block, most, [&](int x, int y) { return coverAt(facet, triangle.nearestWeightsAt(x, y), sweep); });
    });
}

} // namespace toon

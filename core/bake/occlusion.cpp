#include "core/bake/occlusion.h"

#include "core/assets/image.h"
#include "core/bake/map_image.h"
#include "core/bake/raster.h"
#include "core/base/parallel.h"

namespace toon {
namespace {

constexpr int surveyRays = 16;
constexpr int noReceiver = -1;

std::vector<uint32_t> trianglesOf(const Model& model, const std::set<int>& slots) {
    std::vector<uint32_t> triangles;
    for (const MeshPart& part : model.parts)
        for (uint32_t i = 0; i < part.indexCount && slots.contains(part.slot); i += 3)
            triangles.push_back(part.firstIndex + i);
    return triangles;
}

/// With the whole map as 1.
float uvArea(const Model& model, const std::vector<uint32_t>& triangles, const TextureRef& layout) {
    const auto uvSet = layout.usesSecondUvs ? &Vertex::uv2 : &Vertex::uv;
    float area = 0.0f;
    for (const uint32_t first : triangles) {
        const auto uv = [&](uint32_t k) { return model.vertices[model.indices[first + k]].*uvSet; };
        area += 0.5f * std::abs(glm::determinant(glm::mat2(uv(1) - uv(0), uv(2) - uv(0))));
    }
    return area * std::abs(layout.transform.scale.x * layout.transform.scale.y);
}

class OcclusionBaker {
public:
    OcclusionBaker(const Model& model, const std::set<int>& slots, const std::vector<Coverage>& coverages,
                   const OcclusionSettings& settings, Progress& progress)
        : m_model(model), m_slots(slots), m_coverages(coverages), m_progress(progress), m_size(settings.size),
          m_layout(settings.layout), m_openness{settings.reach.value_or(0.1f * model.bounds.radius()), settings.rays},
          m_triangles(trianglesOf(model, slots)) {}

    OcclusionMap bake() && {
        SurfaceTexels texels = mostOpenTexels();
        gatherReceivers(texels);
        if (m_receivers.empty())
            throw InputError(m_model.source, "there are no UVs to bake occlusion onto");
        m_values = measureOpenness(m_model, m_coverages, m_receivers, m_openness,
                                   [&](float done) { m_progress.report(0.1f + 0.85f * done); });

        QImage image = makeImage(m_size, QImage::Format_Grayscale8);
        uchar* const bits = image.bits();
        parallelFor(m_size.height(), [&](int y) {
            for (int x = 0; x < m_size.width(); ++x)
                if (texels.at(x, y))
                    bits[y * image.bytesPerLine() + x] = uchar(std::lround(255.0f * smoothedAt(x, y)));
        });
        const float covered = float(m_receivers.size()) / float(texels.points.size());
        padMap(image, std::move(texels));
        return {image, uvArea(m_model, m_triangles, m_layout) / covered};
    }

private:
    /// Where UVs overlap, a rough measure at each triangle's centre decides which surface has the texel.
    SurfaceTexels mostOpenTexels() const {
        std::vector<Receiver> centres;
        for (const uint32_t first : m_triangles)
            centres.emplace_back(m_model, SurfacePoint{first, glm::vec2(1.0f / 3.0f)});
        const std::vector<float> openness =
            measureOpenness(m_model, m_coverages, centres, {m_openness.reach, surveyRays},
                            [&](float done) { m_progress.report(0.1f * done); });
        // uvTexels() prefers what is nearest the front, so this copy has openness for depth.
        Model ranked{.vertices = m_model.vertices, .indices = m_model.indices, .parts = m_model.parts};
        std::vector<int> counts(ranked.vertices.size());
        for (size_t i = 0; i < m_triangles.size(); ++i) {
            for (const uint32_t vertex : std::span(ranked.indices).subspan(m_triangles[i], 3)) {
                float& mean = ranked.vertices[vertex].position.z;
                mean = std::lerp(mean, openness[i], 1.0f / float(++counts[vertex]));
            }
        }
        return uvTexels(ranked, m_slots, m_size, m_layout);
    }

    /// Block by block, so that those which are measured together read the same few rays.
    void gatherReceivers(const SurfaceTexels& texels) {
        constexpr int blockSide = 32;
        m_receiverOfTexel.assign(texels.points.size(), noReceiver);
        forEachBlock({{}, m_size}, blockSide, [&](const QRect& block) {
            for (int y = block.top(); y <= block.bottom(); ++y) {
                for (int x = block.left(); x <= block.right(); ++x) {
                    if (const SurfacePoint& point = texels.at(x, y)) {
                        m_receiverOfTexel[size_t(y) * m_size.width() + x] = int(m_receivers.size());
                        m_receivers.emplace_back(m_model, point);
                    }
                }
            }
        });
    }

    int receiverAt(int x, int y) const {
        return QRect({}, m_size).contains(x, y) ? m_receiverOfTexel[size_t(y) * m_size.width() + x] : noReceiver;
    }

    /// Blurs away the steps between rays. Neighbours count in opposite pairs that lie on the same surface, so a
    /// gradient keeps its value up to an island's edge, and the two sides of a seam still agree.
    float smoothedAt(int x, int y) const {
        constexpr int radius = 2;
        const int own = receiverAt(x, y);
        const Receiver& middle = m_receivers[own];
        float sum = m_values[own];
        int count = 1;
        for (int down = 0; down <= radius; ++down) {
            for (int across = down == 0 ? 1 : -radius; across <= radius; ++across) {
                const int one = receiverAt(x + across, y + down);
                const int other = receiverAt(x - across, y - down);
                if (one == noReceiver || other == noReceiver)
                    continue;
                const glm::vec3 toOne = m_receivers[one].position - middle.position;
                const glm::vec3 toOther = m_receivers[other].position - middle.position;
                if (glm::length(toOne + toOther) < 0.3f * glm::distance(toOne, toOther)) {
                    sum += m_values[one] + m_values[other];
                    count += 2;
                }
            }
        }
        return sum / float(count);
    }

    const Model& m_model;
    const std::set<int>& m_slots;
    const std::vector<Coverage>& m_coverages;
    Progress& m_progress;
    QSize m_size;
    TextureRef m_layout;
    OpennessSettings m_openness;
    std::vector<uint32_t> m_triangles;
    std::vector<Receiver> m_receivers;
    std::vector<int> m_receiverOfTexel;
    std::vector<float> m_values; ///< By receiver.
};

} // namespace

OcclusionMap bakeOcclusion(const Model& model, const std::set<int>& slots, std::vector<Coverage> coverages,
                           const OcclusionSettings& settings, Progress& progress) {
    for (Coverage& coverage : coverages)
        coverage.load();
    return OcclusionBaker(model, slots, coverages, settings, progress).bake();
}

} // namespace toon

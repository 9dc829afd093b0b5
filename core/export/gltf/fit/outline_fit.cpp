#include "core/export/gltf/fit/outline_fit.h"

#include "core/assets/plain_material.h"
#include "core/export/model/engine_basis.h"
#include "core/material/node_view.h"

namespace toon {
namespace {

constexpr size_t sampleCount = 1024;

float widest(const Formula& width, const MapBaker& baker) {
    float most = 0.0f;
    for (const glm::vec4& value : valuesOf(width, baker.samples()))
        most = std::max(most, value.x);
    return most;
}

/// Pushing a face's line back hides it about the mouth, the nose and the eyes. MToon can only give it no width there.
Formula awayFromFeatures(const Spot& spot, const HeadFrame& head) {
    const Formula fromCenter = (spot.position - head.center) / head.radius;
    const Formula isAhead = saturate(10.0f * dot(normalize(fromCenter), head.forward) - 5.0f);
    return 1.0f - isAhead * isLess(length(fromCenter), 1.5f);
}

/// Returns whether the line has any width.
bool fitWidth(FitJob& job, MaterialProbe& probe, const MapBaker& baker, const NodeView& outline) {
    // MToon's line keeps its width either on the screen or in the world. One that does each in turn is taken as it
    // behaves between a half-length portrait and a picture of the whole model.
    const Bounds& bounds = job.source.model->bounds;
    const float height = std::max(bounds.max.y - bounds.min.y, 0.001f);
    const Formula width = probe.lineWidth(height);
    const float whole = widest(width, baker), portrait = widest(probe.lineWidth(0.5f * height), baker);
    if (whole <= 0.0f)
        return false;
    const bool isOnScreen = whole > 1.5f * portrait;
    const auto pushBack = outline.get<float>("depthOffset");
    const bool isPushedFace = pushBack > 0.0f && probe.program().reads("headCenter");
    const MapUse use{.name = "line width",
                     .colorSpace = ColorSpace::Linear,
                     .largestSide = 512,
                     .tolerance = 8,
                     .mostErrorLeft = 0.5f};
    const Formula share = saturate(width / whole);
    FittedMap map =
        isPushedFace ? baker.fit(share * awayFromFeatures(probe.anywhere(), job.source.head), use) : FittedMap();
    const bool sparesFeatures = map.texture.isSet();
    if (!sparesFeatures)
        map = baker.fit(share, use);
    job.fit["outlineUnits"] = QString(isOnScreen ? "screen" : "world");
    job.fit["outlineWidth"] = map.factor.g * (isOnScreen ? whole / (0.5f * height) : whole);
    job.fit["outlineWidthMap"] = map.texture;
    if (outline.get<QString>("units") == "tapered")
        job.lose(Loss::Approximated, "Thinning lines",
                 isOnScreen ? "They keep their width at any distance." : "They thin with distance all the way.");
    if (sparesFeatures)
        job.lose(Loss::Approximated, "Push back", "The middle of the face has no line instead, even in profile.");
    else if (pushBack != 0.0f)
        job.lose(Loss::LeftOut, "Push back", "MToon's line stays at its own depth, so more of it may show in hollows.");
    if (!map.isFaithful && outline.get<bool>("useVertexWidth"))
        job.lose(Loss::Approximated, "Vertex width", "It becomes a texture, which these UVs cannot hold exactly.");
    return true;
}

/// MToon's line is one colour, multiplied by as much of the surface's as it likes.
void fitColor(FitJob& job, MaterialProbe& probe, const MapBaker& baker, const Tones& tones) {
    const std::span<const Vertex> samples = baker.samples(sampleCount);
    const std::vector<glm::vec4> wanted = valuesOf(probe.lineColor(), samples);
    const Program& program = probe.program();
    const bool followsShading = program.outline && program.stageOf(program.outline->color) != Stage::Surface;
    const std::vector<glm::vec4> surfaces =
        valuesOf(followsShading ? probe.matte(probe.anywhere(), directionOf(job.source.lighting.sun.place))
                                : 0.5f * (tones.lit + tones.shade),
                 samples);
    float leastError = std::numeric_limits<float>::max();
    for (int step = 0; step <= 20; ++step) {
        const float tint = float(step) / 20.0f;
        glm::vec3 products(0.0f), squares(1e-9f);
        for (size_t i = 0; i < samples.size(); ++i) {
            const glm::vec3 under = glm::mix(glm::vec3(1.0f), glm::vec3(surfaces[i]), tint);
            products += under * glm::vec3(wanted[i]);
            squares += under * under;
        }
        const glm::vec3 color = glm::clamp(products / squares, 0.0f, 1.0f);
        float error = 0.0f;
        for (size_t i = 0; i < samples.size(); ++i) {
            const glm::vec4 drawn(color * glm::mix(glm::vec3(1.0f), glm::vec3(surfaces[i]), tint), 0.0f);
            const glm::ivec3 apart = storedBytes(drawn, ColorSpace::Srgb) - storedBytes(wanted[i], ColorSpace::Srgb);
            error += float(glm::compMax(glm::abs(apart))) / float(samples.size());
        }
        if (error < leastError - 0.01f) {
            leastError = error;
            job.fit["outlineColor"] = tidyColor(color);
            job.fit["outlineLighting"] = tint;
        }
    }
    if (leastError > 2.0f)
        job.lose(Loss::Approximated, "Line colour", "MToon's line is one colour, tinted by the surface.");
}

bool isCreased(const FitJob& job) {
    const Model& model = *job.source.model;
    std::vector<uint32_t> indices;
    for (const MeshPart& part : model.parts)
        if (job.slots.contains(part.slot))
            std::ranges::copy(model.indicesOf(part), std::back_inserter(indices));
    return hasCreases(model, indices);
}

} // namespace

void fitOutline(FitJob& job, MaterialProbe& probe, const MapBaker& baker, const Tones& tones) {
    const NodeView outline{job.material, job.material.findRole(NodeRole::OutlinePass)};
    if (!outline)
        return;
    if (outline.get<QString>("method") == "depthOffset")
        job.lose(Loss::LeftOut, "Depth-offset lines", "MToon's only line is a hull.");
    if (!fitWidth(job, probe, baker, outline))
        return;
    fitColor(job, probe, baker, tones);
    if (const auto direction = outline.get<QString>("direction");
        direction == "smoothNormal" ? isCreased(job) : !direction.isEmpty() && direction != "meshNormal")
        job.lose(Loss::Approximated, "Outline direction",
                 "MToon's line follows the mesh's own normals, so it can split at creases.");
}

} // namespace toon

#include "core/bake/setup/face_setup.h"

#include "core/assets/image.h"
#include "core/bake/face_shape.h"
#include "core/bake/map_image.h"
#include "core/bake/setup/paint_parameters.h"
#include "core/bake/setup/portrait.h"
#include "core/bake/setup/skin_tones.h"
#include "core/base/lookup.h"
#include "core/base/parallel.h"

namespace toon {
namespace {

constexpr int mapSide = 1024;

float toHundredths(float value) {
    return std::round(100.0f * value) / 100.0f;
}

} // namespace

FaceSetUp::FaceSetUp(const Character& character, const Survey& survey, const QString& mapFile)
    : m_model(*character.model), m_survey(survey), m_face(*survey.face),
      m_map(paintParameters(*character.materials[m_face.slot])) {
    std::erase_if(m_map, [](const auto& entry) { return !entry.first.startsWith("face"); });
    if (m_map.empty() && !mapFile.isEmpty())
        if (const DecodedImage decoded = ImageCache().load({mapFile})->result(); !decoded.problem)
            m_map = {{"faceMap", TextureRef{mapFile}},
                     {"faceChannels", QString(decoded.isOpaque ? "grey" : "packed")},
                     {"faceSoftness", 0.02f}};
}

void FaceSetUp::arrange(int slot, Parameters& values) {
    if (liesOnFace(m_survey.slots[slot]))
        arrangeShadow(slot, values);
    // Bare arms in an atlas of clothes are skin, but beige in what is named as clothing is not.
    const SlotSurvey& survey = m_survey.slots[slot];
    const bool hasBareParts =
        survey.role == Role::Cloth && survey.skin > 0.02f && roleFromName(m_model.slots[slot].name) != Role::Cloth;
    const bool holdsSkin = survey.role == Role::Skin || hasBareParts || values.contains("faceOnly");
    if (holdsSkin && isMixed(slot) && !values.contains("lightMap"))
        values.merge(skinMap(slot));
}

Parameters FaceSetUp::bakedMap() const {
    // Only a projected map can serve other materials too.
    const bool isAlone = std::ranges::count_if(m_survey.slots, liesOnFace) == 1 && !coversMoreThanFace(m_face.slot);
    const FaceLayout layout = isAlone ? bestFaceLayout(m_model, {m_face.slot}, m_face.head) : FaceLayout::Projected;
    QImage image = seedFaceMap(m_model, {m_face.slot}, m_face.head, layout, mapSide);
    if (layout == FaceLayout::Projected && !m_survey.has(Role::Hair))
        shadeHairline(image);
    const Parameters pins = faceMapPins(embeddedTexture(encodeMap(image), "face-shadow", "png"), layout);
    return {{"faceMap", pins.at("map")},
            {"faceChannels", pins.at("channels")},
            {"faceLayout", pins.at("laidOut")},
            {"faceSoftness", 0.002f}};
}

/// Hair that has no material of its own casts no fringe shadow, so the map gets a band of shade beneath it, or beneath
/// a hat. The shader mirrors the map, so the band keeps to what both sides have.
void FaceSetUp::shadeHairline(QImage& projectedMap) const {
    constexpr int side = mapSide / 2;
    const Portrait portrait(m_model, m_survey.paints, allSlots(m_model), m_face.head, side);
    // For each column, the first row of skin, if something is above it.
    std::vector<float> hairline(side, -float(side));
    for (int x = 0; x < side; ++x) {
        int y = 0;
        while (y < side && !(portrait.at(x, y).slot == m_face.slot && portrait.at(x, y).place.z > 0.0f &&
                             matchesTone(portrait.at(x, y).color, m_face.tone)))
            ++y;
        if (y > 0 && y < side && portrait.at(x, y - 1).slot >= 0)
            hairline[x] = float(y);
    }
    // Where hair runs into a brow and an eye, the first skin is below them.
    const float lowest =
        std::min(std::max(hairline[side * 15 / 32], hairline[side * 17 / 32]) + 0.05f * side, 0.52f * side);
    const auto symmetrical = [&](int x) { return std::min({hairline[x], hairline[side - 1 - x], lowest}); };
    for (int x = 0; x < mapSide; ++x) {
        float line = 0.0f;
        for (int near = x - 4; near <= x + 4; ++near)
            line += symmetrical(std::clamp(near, 0, mapSide - 1) / 2) / (9.0f * side);
        for (int y = 0; y < mapSide; ++y) {
            // It is deeper the further round the light is.
            const float cap = std::clamp((float(y) / mapSide - line - 0.022f) / 0.02f, 0.0f, 1.0f);
            quint16& threshold = reinterpret_cast<quint16*>(projectedMap.scanLine(y))[x];
            threshold = std::min(threshold, quint16(65535.0f * cap));
        }
    }
}

void FaceSetUp::arrangeShadow(int slot, Parameters& values) {
    if (m_map.empty())
        m_map = bakedMap();
    const auto* layout = std::get_if<QString>(findIn(m_map, "faceLayout"));
    if (slot == m_face.slot || (layout && *layout == "projected"))
        values.merge(Parameters(m_map));
    if (slot != m_face.slot && (m_survey.slots[slot].skin < 0.7f || namesMouth(m_model.slots[slot].name)))
        return values.merge(Parameters{{"outline", false}, {"depthRim", false}, {"castShadows", false}});
    // A neck looks best in the shadow that the head casts.
    const bool hasNeck = m_survey.slots[slot].inHead.min.y < -m_face.chin - 0.25f;
    if (hasNeck || coversMoreThanFace(slot))
        values.merge(Parameters{
            {"faceOnly", true}, {"faceChin", toHundredths(m_face.chin + 0.04f)}, {"castShadowsOnFace", true}});
    // Pushed back as far as suits a face, the lines between clothes would sink.
    if (coversMoreThanFace(slot))
        values.merge(
            Parameters{{"outlineDepthOffset", std::round(20.0f * m_face.head.radius)}, {"lineWidth", bodyLineWidth}});
    // Brows that have no material of their own show through the fringe by being darker than the skin.
    if (m_survey.has(Role::Hair) && !m_survey.has(Role::Brow))
        values.merge(
            Parameters{{"throughHair", true},
                       {"throughHairDarkerThan", toHundredths(0.75f * glm::dot(m_face.tone, {0.3f, 0.59f, 0.11f}))}});
}

/// A light map whose material id is 0 on skin and 1 elsewhere, for the two rows of the skin's ramp.
Parameters FaceSetUp::skinMap(int slot) const {
    const SlotPaint& paint = m_survey.paints[slot];
    const QSize full = paint.image().size();
    QImage map = makeImage(full.boundedTo({mapSide, mapSide}), QImage::Format_RGBA8888);
    uchar* const bits = map.bits();
    parallelFor(map.height(), [&](int y) {
        auto* row = reinterpret_cast<glm::u8vec4*>(bits + y * map.bytesPerLine());
        glm::vec3 previous(0.0f);
        for (int x = 0; x < map.width(); ++x) {
            const glm::vec3 color = paint.atPixel(x * full.width() / map.width(), y * full.height() / map.height());
            // Toon paint is mostly flat, and comparing tones is slow.
            const bool isAsBefore = std::exchange(previous, color) == color && x > 0;
            row[x] = isAsBefore ? row[x - 1] : glm::u8vec4(255, 128, 0, matchesTone(color, m_face.tone) ? 0 : 255);
        }
    });
    TextureRef texture = embeddedTexture(encodeMap(map), m_model.slots[slot].name + "-light", "png");
    std::tie(texture.sampling, texture.transform, texture.usesSecondUvs) =
        std::tie(paint.texture().sampling, paint.texture().transform, paint.texture().usesSecondUvs);
    return {{"lightMap", texture}, {"rampRows", QString("plain")}, {"rampRowCount", 2.0f}};
}

bool FaceSetUp::isMixed(int slot) const {
    return m_survey.slots[slot].skin < 0.6f && !m_survey.paints[slot].image().isNull();
}

bool FaceSetUp::coversMoreThanFace(int slot) const {
    return m_survey.slots[slot].onHead < 0.75f || isMixed(slot);
}

} // namespace toon

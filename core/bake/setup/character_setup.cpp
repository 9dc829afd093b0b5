#include "core/bake/setup/character_setup.h"

#include "core/assets/image.h"
#include "core/bake/face_shape.h"
#include "core/bake/setup/map_finder.h"
#include "core/bake/setup/shade_colors.h"
#include "core/bake/setup/survey.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/material/material_resolver.h"

namespace toon {
namespace {

// The figure that the templates' lengths are made for.
constexpr float usualHeight = 1.6f;
constexpr float usualHeadRadius = 0.1f;
constexpr int faceMapSide = 1024;
constexpr float bodyLineWidth = 3.5f;
constexpr float faceLineWidth = 2.5f;

const QString skinRamp = QStringLiteral("Skin.toonramp");
const QString hairRamp = QStringLiteral("Hair.toonramp");
const QString clothRamp = QStringLiteral("Cloth.toonramp");

/// What belongs to the model and not to its look. Each map brings the settings that say how to read it.
Parameters paintOf(const ResolvedMaterial& material) {
    Parameters kept{{"plainColor", Color{glm::vec3(1.0f)}}, {"opacity", 1.0f}};
    const auto keep = [&](const char* name) {
        const auto bound = material.findParameter(name);
        if (!bound || !material.isActive(*bound->node))
            return false;
        const Value& value = kept[name] = material.value(*bound->node, *bound->pin);
        return !std::holds_alternative<TextureRef>(value) || std::get<TextureRef>(value).isSet();
    };
    for (const char* name : {"baseMap", "plainColor", "litColor", "opacity", "vertexColor", "alphaMode", "alphaCutoff",
                             "doubleSided", "depthWrite", "queueOffset", "outlineWidthMap", "outlineVertexWidth"})
        keep(name);
    const std::initializer_list<std::vector<const char*>> groups{
        {"normalMap", "normalStrength", "normalGreen"},
        {"matcapMap", "matcapColor", "matcapMode"},
        {"lightMap", "rampRows", "rampRowCount"},
        {"faceMap", "faceChannels", "faceLayout", "faceMirrored", "faceSoftness"},
        {"warmRampMap", "coolRampMap", "rampOffset", "rampRows", "rampLines", "shadeSoftness"},
        {"stockingsMap"},
        {"mouthSheet", "mouthCell", "mouthColumns", "mouthRows", "mouthPlace", "mouthSize"},
        {"emission", "emissionColor", "emissionIntensity", "emissionMap", "emissionBaseAmount"}};
    for (const std::vector<const char*>& group : groups)
        if (keep(group.front()))
            std::ranges::for_each(group, keep);
    kept.emplace("emissionBaseAmount", kept.contains("emission") ? 0.0f : 1.0f);
    std::erase_if(kept, [](const auto& entry) { return entry.second == Value(TextureRef()); });
    return kept;
}

bool liesOnFace(const SlotSurvey& slot) {
    return slot.role == Role::Face || slot.role == Role::Overlay;
}

class Planner {
public:
    Planner(const Character& character, Progress& progress)
        : m_character(character), m_model(*character.model), m_survey(surveyCharacter(character, progress)),
          m_maps(m_model.source,
                 membersOf<QStringList>(m_survey.paints, [](const SlotPaint& each) { return each.texture().path; })),
          m_progress(progress) {}

    CharacterSetUp plan() {
        CharacterSetUp setUp{.ramps = ramps()};
        if (m_survey.face) {
            setUp.head = m_survey.head;
            m_faceMap = faceMapOfFace();
        }
        for (size_t slot = 0; slot < m_survey.slots.size(); ++slot) {
            m_progress.report(0.7f + 0.3f * float(slot) / float(m_survey.slots.size()));
            setUp.materials.push_back(materialFor(int(slot)));
        }
        return setUp;
    }

private:
    bool has(Role role) const { return findBy(m_survey.slots, &SlotSurvey::role, role) != nullptr; }

    glm::vec3 toneOf(std::initializer_list<Role> roles) const {
        glm::vec4 sum(1e-9f);
        for (const SlotSurvey& slot : m_survey.slots)
            if (std::ranges::count(roles, slot.role) > 0)
                sum += glm::vec4(slot.tone, 1.0f) * slot.area * slot.solid;
        return sum / sum.w;
    }

    /// The skin's second row is for whatever else shares a material with it.
    std::map<QString, Ramp> ramps() const {
        const RampRow cloth = paintShade("Cloth", toneOf({Role::Cloth, Role::Other}));
        return {{skinRamp, {{skinShade(m_survey.face ? m_survey.face->tone : toneOf({Role::Skin})), cloth}}},
                {hairRamp, {{paintShade("Hair", toneOf({Role::Hair}))}}},
                {clothRamp, {{cloth}}}};
    }

    /// Whatever is set first stands: the material's own maps, then those beside the model, then what is derived.
    Material materialFor(int slot) {
        const Role role = m_survey.slots[slot].role;
        const ResolvedMaterial parent = m_resolver.resolve({templateOf(role)}, {});
        Parameters values = paintOf(*m_character.materials[slot]);
        pickUpMaps(slot, values);
        if (m_survey.face && liesOnFace(m_survey.slots[slot]))
            arrangeFace(slot, values);
        if (role == Role::Face || role == Role::Skin)
            separateSkin(slot, values);
        if (role == Role::Hair)
            values.merge(Parameters{{"ringColor", ringColorFor(m_survey.slots[slot].tone)},
                                    {"ringBaseAmount", 0.0f},
                                    {"angelRing", m_survey.face.has_value()}});
        if (role != Role::Metal) {
            const bool isSkin = liesOnFace(m_survey.slots[slot]) || role == Role::Skin || role == Role::Stockings;
            values.emplace("rowRamp", RampValue{{}, isSkin ? skinRamp : role == Role::Hair ? hairRamp : clothRamp});
        }
        values.emplace("lineWidth", role == Role::Face ? faceLineWidth : role == Role::Hair ? 3.0f : bodyLineWidth);
        arrangeLayering(slot, values);
        scaleLengths(parent, values);

        std::erase_if(values, [&](const auto& entry) {
            const auto bound = parent.findParameter(entry.first);
            return !bound || !objectionToValue(entry.second, *bound->pin).isEmpty() ||
                   entry.second == parent.value(*bound->node, *bound->pin);
        });
        return {templateOf(role), values};
    }

    std::map<MapKind, QString> mapsBeside(int slot) const {
        return m_maps.find(m_model.slots[slot].name, m_survey.paints[slot].texture().path, m_survey.slots[slot].role);
    }

    void pickUpMaps(int slot, Parameters& values) const {
        const auto found = mapsBeside(slot);
        const std::map<MapKind, const char*> names{{MapKind::Light, "lightMap"},
                                                   {MapKind::Stockings, "stockingsMap"},
                                                   {MapKind::WarmRamp, "warmRampMap"},
                                                   {MapKind::CoolRamp, "coolRampMap"}};
        for (const auto& [kind, path] : found)
            if (names.contains(kind))
                values.emplace(names.at(kind), TextureRef{path});
        if (const QString* ramp = findIn(found, MapKind::Ramp); ramp && suffixOf(*ramp) == "toonramp")
            values.emplace("rowRamp", RampValue{{}, *ramp});
        else if (ramp && values.emplace("warmRampMap", TextureRef{*ramp}).second)
            // An ordinary ramp image spans all angles to the light, and has no colour for lines.
            values.merge(Parameters{{"rampOffset", 0.0f}, {"shadeSoftness", 0.5f}, {"rampLines", QString("kept")}});
    }

    /// The face's own map, else one beside the model, else a new one.
    Parameters faceMapOfFace() const {
        const FoundFace& face = *m_survey.face;
        Parameters own = paintOf(*m_character.materials[face.slot]);
        std::erase_if(own, [](const auto& entry) { return !entry.first.startsWith("face"); });
        if (!own.empty())
            return own;
        if (const auto found = mapsBeside(face.slot); found.contains(MapKind::Face)) {
            const TextureRef map{found.at(MapKind::Face)};
            if (const DecodedImage decoded = ImageCache().load(map)->result(); !decoded.problem)
                return {{"faceMap", map},
                        {"faceChannels", QString(decoded.isOpaque ? "grey" : "packed")},
                        {"faceSoftness", 0.02f}};
        }
        // Only a projected map can serve other materials too.
        const auto users = std::ranges::count_if(m_survey.slots, liesOnFace);
        const FaceLayout layout = users == 1 && !isShared(face.slot) ? bestFaceLayout(m_model, {face.slot}, face.head)
                                                                     : FaceLayout::Projected;
        TextureRef map = embeddedTexture(encodePng(seedFaceMap(m_model, {face.slot}, face.head, layout, faceMapSide)),
                                         "face-shadow", "png");
        map.sampling.wrapU = map.sampling.wrapV = layout == FaceLayout::Uvs ? Wrap::Repeat : Wrap::Clamp;
        return {{"faceMap", map},
                {"faceChannels", QString("grey")},
                {"faceSoftness", 0.002f},
                {"faceLayout", QString(layout == FaceLayout::Uvs ? "uvs" : "projected")}};
    }

    void arrangeFace(int slot, Parameters& values) const {
        const FoundFace& face = *m_survey.face;
        const auto* layout = std::get_if<QString>(findIn(m_faceMap, "faceLayout"));
        if (slot == face.slot || (layout && *layout == "projected"))
            values.merge(Parameters(m_faceMap));
        if (slot != face.slot && (m_survey.slots[slot].skin < 0.7f || namesMouth(m_model.slots[slot].name)))
            return values.merge(Parameters{{"outline", false}, {"depthRim", false}, {"castShadows", false}});
        if (isShared(slot))
            values.merge(Parameters{{"faceOnly", true},
                                    {"faceChin", std::round(100.0f * face.chin + 4.0f) / 100.0f},
                                    {"castShadowsOnFace", true},
                                    {"lineWidth", bodyLineWidth}});
        // Brows that have no material of their own show through the fringe by being darker than the skin.
        if (has(Role::Hair) && !has(Role::Brow))
            values.merge(Parameters{
                {"throughHair", true},
                {"throughHairDarkerThan", std::round(75.0f * glm::dot(face.tone, {0.3f, 0.59f, 0.11f})) / 100.0f}});
    }

    bool isShared(int slot) const { return m_survey.slots[slot].onHead < 0.75f || isMixed(slot); }

    bool isMixed(int slot) const {
        return m_survey.face && m_survey.slots[slot].skin < 0.6f && !m_survey.paints[slot].image().isNull();
    }

    /// Where one texture holds both skin and other things, a light map's material id tells them apart.
    void separateSkin(int slot, Parameters& values) const {
        if (!isMixed(slot) || values.contains("lightMap") ||
            (m_survey.slots[slot].role == Role::Face && !values.contains("faceOnly")))
            return;
        const SlotPaint& paint = m_survey.paints[slot];
        const QSize full = paint.image().size();
        QImage map = makeImage(full.boundedTo({1024, 1024}), QImage::Format_RGBA8888);
        for (int y = 0; y < map.height(); ++y) {
            auto* row = reinterpret_cast<glm::u8vec4*>(map.scanLine(y));
            for (int x = 0; x < map.width(); ++x) {
                const glm::vec3 color = paint.atPixel(x * full.width() / map.width(), y * full.height() / map.height());
                row[x] = {255, 128, 0, matchesTone(color, m_survey.face->tone) ? 0 : 255};
            }
        }
        TextureRef texture = embeddedTexture(encodePng(map), m_model.slots[slot].name + "-light", "png");
        std::tie(texture.sampling, texture.transform, texture.usesSecondUvs) =
            std::tie(paint.texture().sampling, paint.texture().transform, paint.texture().usesSecondUvs);
        values.merge(Parameters{{"lightMap", texture}, {"rampRows", QString("plain")}, {"rampRowCount", 2.0f}});
    }

    void arrangeLayering(int slot, Parameters& values) const {
        const SlotSurvey& survey = m_survey.slots[slot];
        if (survey.role == Role::Eye || survey.role == Role::Brow || survey.role == Role::Overlay) {
            values.emplace("castShadows", false);
            return;
        }
        // Only solid surfaces sort properly, and hide or show what lies behind the fringe.
        const bool isBlended = m_survey.paints[slot].isBlended();
        if (isBlended && survey.solid > 4.0f * survey.sheer)
            values["alphaMode"] = QString("mask");
        else if (isBlended)
            values.merge(Parameters{{"outline", false}, {"depthRim", false}});
    }

    void scaleLengths(const ResolvedMaterial& parent, Parameters& values) const {
        const glm::vec3 size = m_model.bounds.max - m_model.bounds.min;
        const float byHeight = (m_survey.face ? size.y : std::max({size.x, size.y, size.z})) / usualHeight;
        const float byHead = m_survey.face ? m_survey.head.radius / usualHeadRadius : byHeight;
        const auto scale = [&](const char* name, float factor) {
            if (const std::optional<float> usual = parent.parameter<float>(name);
                usual && std::abs(factor - 1.0f) > 0.25f)
                values.emplace(name, QString::number(*usual * factor, 'g', 2).toFloat());
        };
        for (const char* name : {"outlineTaperFrom", "depthRimTaperFrom", "depthRimThreshold", "depthRimFadeOut"})
            scale(name, byHeight);
        for (const char* name : {"fringeDrop", "fringeSwing", "throughHairReach", "outlineDepthOffset"})
            scale(name, byHead);
    }

    const Character& m_character;
    const Model& m_model;
    Survey m_survey;
    MapFinder m_maps;
    Parameters m_faceMap;
    MaterialResolver m_resolver;
    Progress& m_progress;
};

} // namespace

CharacterSetUp planSetUp(const Character& character, Progress& progress) {
    return Planner(character, progress).plan();
}

} // namespace toon

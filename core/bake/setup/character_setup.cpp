#include "core/bake/setup/character_setup.h"

#include "core/bake/setup/face_setup.h"
#include "core/bake/setup/map_finder.h"
#include "core/bake/setup/paint_parameters.h"
#include "core/bake/setup/shade_colors.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/material/material_resolver.h"

namespace toon {
namespace {

// The figure that the templates' lengths are made for.
constexpr float usualHeight = 1.6f;
constexpr float usualHeadRadius = 0.1f;

const QString skinRamp = QStringLiteral("Skin.toonramp");
const QString hairRamp = QStringLiteral("Hair.toonramp");
const QString clothRamp = QStringLiteral("Cloth.toonramp");

class Planner {
public:
    Planner(const Character& character, Progress& progress)
        : m_character(character), m_model(*character.model), m_survey(surveyCharacter(character, progress)),
          m_maps(m_model.source,
                 membersOf<QStringList>(m_survey.paints, [](const SlotPaint& each) { return each.texture().path; })),
          m_progress(progress) {}

    CharacterSetUp plan(const std::set<int>& slots) {
        CharacterSetUp setUp{.ramps = ramps()};
        if (m_survey.face) {
            setUp.head = m_survey.head;
            m_face.emplace(m_character, m_survey, mapsBeside(m_survey.face->slot)[MapKind::Face]);
        }
        for (size_t slot = 0; slot < m_survey.slots.size(); ++slot) {
            m_progress.report(0.7f + 0.3f * float(slot) / float(m_survey.slots.size()));
            const bool isAnimated = !m_character.roles.contains(int(slot)) &&
                                    m_character.materials[slot]->parameter<bool>("uvAnimation") == true;
            const bool isWanted = slots.empty() || slots.contains(int(slot));
            setUp.materials.push_back(isWanted && !isAnimated ? std::optional(materialFor(int(slot))) : std::nullopt);
        }
        return setUp;
    }

private:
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
        Parameters values = paintParameters(*m_character.materials[slot]);
        pickUpMaps(slot, values);
        // With no painted threshold, shade starts early: it shows more form, and hides grazing light's ragged shadows.
        if (!values.contains("lightMap") && !values.contains("warmRampMap") && role != Role::Metal)
            values.emplace("shadeShift", 0.1f);
        if (m_face)
            m_face->arrange(slot, values);
        if (role == Role::Hair)
            values.merge(Parameters{{"ringColor", ringColorFor(m_survey.slots[slot].tone)},
                                    {"ringBaseAmount", 0.0f},
                                    {"angelRing", m_survey.face.has_value()}});
        if (role != Role::Metal) {
            const Value* rows = findIn(values, "rampRows");
            const bool hasSkinRow = rows && *rows == Value(QString("plain"));
            const bool isSkin =
                hasSkinRow || liesOnFace(m_survey.slots[slot]) || role == Role::Skin || role == Role::Stockings;
            values.emplace("rowRamp", RampValue{{}, isSkin ? skinRamp : role == Role::Hair ? hairRamp : clothRamp});
        }
        values.emplace("lineWidth", role == Role::Hair || role == Role::Face ? headLineWidth : bodyLineWidth);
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
    std::optional<FaceSetUp> m_face;
    MaterialResolver m_resolver;
    Progress& m_progress;
};

} // namespace

CharacterSetUp planSetUp(const Character& character, Progress& progress, const std::set<int>& slots) {
    return Planner(character, progress).plan(slots);
}

} // namespace toon

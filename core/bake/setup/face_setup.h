#pragma once

#include "core/bake/setup/survey.h"

namespace toon {

/// In pixels of 1080: bolder than the templates' own, since a whole figure is seen from further away.
constexpr float bodyLineWidth = 3.5f;
constexpr float headLineWidth = 3.0f;

/// Whether a slot shades as the face does.
inline bool liesOnFace(const SlotSurvey& slot) {
    return slot.role == Role::Face || slot.role == Role::Overlay;
}

/// Sets up the face that a survey has found, what lies on it, and skin that shares a material with other things.
class FaceSetUp {
public:
    /// Takes the face's own map, else the one in `mapFile` if that is given, else bakes one when a slot needs it.
    FaceSetUp(const Character& character, const Survey& survey, const QString& mapFile);

    /// Adds the parameters that `values` does not hold yet.
    void arrange(int slot, Parameters& values);

private:
    Parameters bakedMap() const;
    void shadeHairline(QImage& projectedMap) const;
    void arrangeShadow(int slot, Parameters& values);
    Parameters skinMap(int slot) const;
    bool isMixed(int slot) const;
    bool coversMoreThanFace(int slot) const;

    const Model& m_model;
    const Survey& m_survey;
    const FoundFace& m_face;
    Parameters m_map;
};

} // namespace toon

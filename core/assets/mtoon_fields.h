#pragma once

#include <array>

namespace toon {

/// How a parameter of builtin:mtoon is stored in a glTF material. Reading and writing both go by this table; what
/// does not map one to one (alpha, modes, scroll speeds) is handled beside it.
struct MtoonField {
    enum Kind { Number, Fraction, Color, Texture };

    const char* parameter;
    const char* place; ///< A JSON pointer; "~" stands for the VRMC_materials_mtoon extension.
    Kind kind;
};

inline constexpr const char* mtoonExtension = "VRMC_materials_mtoon";

inline constexpr std::array mtoonFields{
    MtoonField{"baseMap", "/pbrMetallicRoughness/baseColorTexture", MtoonField::Texture},
    MtoonField{"normalMap", "/normalTexture", MtoonField::Texture},
    MtoonField{"normalStrength", "/normalTexture/scale", MtoonField::Number},
    MtoonField{"emissionColor", "/emissiveFactor", MtoonField::Color},
    MtoonField{"emissionMap", "/emissiveTexture", MtoonField::Texture},
    MtoonField{"shadeColor", "~/shadeColorFactor", MtoonField::Color},
    MtoonField{"shadeMap", "~/shadeMultiplyTexture", MtoonField::Texture},
    MtoonField{"shadingToony", "~/shadingToonyFactor", MtoonField::Fraction},
    MtoonField{"shadingShift", "~/shadingShiftFactor", MtoonField::Number},
    MtoonField{"shadingShiftMap", "~/shadingShiftTexture", MtoonField::Texture},
    MtoonField{"shadingShiftScale", "~/shadingShiftTexture/scale", MtoonField::Number},
    MtoonField{"giEqualization", "~/giEqualizationFactor", MtoonField::Fraction},
    MtoonField{"matcapColor", "~/matcapFactor", MtoonField::Color},
    MtoonField{"matcapMap", "~/matcapTexture", MtoonField::Texture},
    MtoonField{"rimColor", "~/parametricRimColorFactor", MtoonField::Color},
    MtoonField{"rimPower", "~/parametricRimFresnelPowerFactor", MtoonField::Number},
    MtoonField{"rimLift", "~/parametricRimLiftFactor", MtoonField::Number},
    MtoonField{"rimMap", "~/rimMultiplyTexture", MtoonField::Texture},
    MtoonField{"rimLighting", "~/rimLightingMixFactor", MtoonField::Fraction},
    MtoonField{"outlineWidth", "~/outlineWidthFactor", MtoonField::Number},
    MtoonField{"outlineWidthMap", "~/outlineWidthMultiplyTexture", MtoonField::Texture},
    MtoonField{"outlineColor", "~/outlineColorFactor", MtoonField::Color},
    MtoonField{"outlineLighting", "~/outlineLightingMixFactor", MtoonField::Fraction},
    MtoonField{"uvAnimationMask", "~/uvAnimationMaskTexture", MtoonField::Texture},
    MtoonField{"uvSpin", "~/uvAnimationRotationSpeedFactor", MtoonField::Number},
    MtoonField{"queueOffset", "~/renderQueueOffsetNumber", MtoonField::Number},
};

/// glTF's sampler codes, indexed by our Wrap, and by our Filter for mipmaps and then for minifying.
inline constexpr std::array gltfWraps{10497, 33071, 33648};
inline constexpr std::array<std::array<int, 2>, 3> gltfFilters{{{9987, 9986}, {9985, 9984}, {9729, 9728}}};

} // namespace toon

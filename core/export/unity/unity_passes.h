#pragma once

#include "core/shadergen/hosted_writer.h"

#include <QByteArrayList>

namespace toon {

/// One Pass of a shader.
struct UnityPass {
    QByteArray name;
    QByteArray lightMode;
    Pass code; ///< Whose functions it runs.
    RenderState state;
    bool writesColor = false;
};

/// When URP, or the ToonCharacter component, draws each part of a material, so that they come in the order of
/// sortForDrawing() in core/render/draw_order.h.
struct UnitySchedule {
    int queue = 0;
    std::vector<UnityPass> passes;
    /// What it asks of ToonCharacter, by the names in resources/export/unity/Scripts/ToonPass.cs.
    QByteArrayList characterPasses;

    /// URP draws it after the sky.
    bool isTransparent() const { return queue > 2500; }
};

/// Whether its overlay comes at another time than its surface, which a render queue cannot arrange.
bool hasLateOverlay(const Program& program);

UnitySchedule unitySchedule(const Program& program, bool hasBlendedHair);

} // namespace toon

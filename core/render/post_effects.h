#pragma once

#include "core/base/color.h"

namespace toon {

/// Blends toward its colour evenly between two depths, in metres.
struct Fog {
    bool isOn = false;
    Color color = Color::fromBytes(0xb4, 0xc2, 0xd8);
    float start = 2.0f;
    float end = 12.0f;

    bool operator==(const Fog&) const = default;
};

struct Bloom {
    bool isOn = false;
    float threshold = 1.0f; ///< Only light beyond this spreads.
    float intensity = 0.6f;

    bool operator==(const Bloom&) const = default;
};

/// Lines found in the picture's depths, normals and materials.
struct ScreenLines {
    bool isOn = false;
    Color color = Color::fromBytes(0x1a, 0x14, 0x22);
    float width = 2.0f;        ///< In pixels of a picture 1080 high.
    float depthStep = 0.02f;   ///< Metres.
    float creaseAngle = 50.0f; ///< Degrees; 180 finds none.
    bool partsMaterials = true;

    bool operator==(const ScreenLines&) const = default;
};

/// Darkens creases, going by the picture's depths and normals.
struct ScreenOcclusion {
    bool isOn = false;
    float radius = 0.08f; ///< Metres.
    float strength = 0.7f;

    bool operator==(const ScreenOcclusion&) const = default;
};

enum class ToneMapping { None, Neutral, Filmic };

struct PostEffects {
    Fog fog;
    Bloom bloom;
    ScreenLines lines;
    ScreenOcclusion occlusion;
    ToneMapping toneMapping = ToneMapping::None;

    /// Whether colours beyond white must be kept until the end.
    bool needsHdr() const { return bloom.isOn || toneMapping != ToneMapping::None; }
    bool operator==(const PostEffects&) const = default;
};

} // namespace toon

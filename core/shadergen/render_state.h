#pragma once

#include "core/material/resolved_material.h"

namespace toon {

// Each of these lists its values as the nodes under shaders/nodes/output list their options.
enum class AlphaMode { Opaque, Mask, Blend };
enum class Cull { Back, Front, None };
enum class Comparison { Always, Never, Less, LessEqual, Equal, NotEqual, GreaterEqual, Greater };
enum class BlendOperation { Add, Subtract, ReverseSubtract, Min, Max };
enum class StencilOperation { Keep, Zero, Replace, Increment, Decrement, Invert, IncrementWrap, DecrementWrap };
enum class BlendFactor {
    One,
    Zero,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    DestinationColor,
    OneMinusDestinationColor,
    DestinationAlpha,
    OneMinusDestinationAlpha,
};

/// Of a colour that is not premultiplied.
struct Blend {
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::Zero;
    BlendOperation operation = BlendOperation::Add;

    bool operator==(const Blend&) const = default;
};

struct Stencil {
    int reference = 0;
    int readMask = 255;
    int writeMask = 255;
    Comparison comparison = Comparison::Always;
    StencilOperation pass = StencilOperation::Keep;
    StencilOperation fail = StencilOperation::Keep;
    StencilOperation depthFail = StencilOperation::Keep;

    bool operator==(const Stencil&) const = default;
};

/// How one pass of a material is drawn.
struct RenderState {
    AlphaMode alphaMode = AlphaMode::Opaque;
    Cull cull = Cull::Back;
    bool writesDepth = true;
    bool castsShadows = true;
    bool castsFringeShadow = false;
    int queueOffset = 0;
    Layer layer = Layer::Body;
    Comparison depthTest = Comparison::LessEqual;
    std::optional<Blend> blend; ///< In place of what the alpha mode implies.
    std::optional<Stencil> stencil;
    float slopeBias = 0.0f;       ///< Toward the eye, by the depth that this many pixels of 1080 span.
    bool drawsFrontLayer = false; ///< Its depth is drawn first, so that only its nearest face is blended.

    bool isBlended() const { return alphaMode == AlphaMode::Blend || blend; }
    /// Whether the stencil is the one that Fringe or Show Through Hair sets or tests, and not a Stencil node's.
    bool hasHairStencil() const;
};

// Each reads the settings of the material's active nodes by their names.
RenderState surfaceState(const ResolvedMaterial& material, const Node& surface);
RenderState outlineState(const ResolvedMaterial& material, const Node& outline, const RenderState& surface);
RenderState overlayState(const ResolvedMaterial& material, const Node& overlay, const RenderState& surface);

} // namespace toon

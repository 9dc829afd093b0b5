#include "core/shadergen/render_state.h"

namespace toon {
namespace {

// The two stencil bits that let eyes show through hair.
constexpr int behindFringeBit = 64;
constexpr int fringeBit = 128;

/// A node's pins as settings. One that the node lacks leaves its target as it is.
class Settings {
public:
    Settings(const ResolvedMaterial& material, const Node& node) : m_material(material), m_node(node) {}

    bool has(const char* name) const { return find(name) != nullptr; }

    template <typename T>
    T get(const char* name, T fallback) const {
        const InputPin* pin = find(name);
        const Value value = pin ? m_material.value(m_node, *pin) : UnreadValue();
        if constexpr (std::is_enum_v<T>) {
            const auto* option = std::get_if<QString>(&value);
            return option ? T(pin->options.indexOf(*option)) : fallback;
        } else if constexpr (std::is_same_v<T, int>) {
            return int(std::lround(get(name, float(fallback))));
        } else {
            return std::holds_alternative<T>(value) ? std::get<T>(value) : fallback;
        }
    }

    template <typename T>
    void read(const char* name, T& target) const {
        target = get(name, target);
    }

private:
    const InputPin* find(const char* name) const { return m_material.definition(m_node)->input(name); }

    const ResolvedMaterial& m_material;
    const Node& m_node;
};

Stencil marking(Layer layer) {
    const int bit = layer == Layer::Fringe ? fringeBit : behindFringeBit;
    return {.reference = bit, .writeMask = bit, .pass = StencilOperation::Replace};
}

/// Passes where nothing but hair has been drawn over an eye.
constexpr Stencil underHairAlone{
    .reference = behindFringeBit | fringeBit, .readMask = behindFringeBit | fringeBit, .comparison = Comparison::Equal};

void readPipeline(const Settings& settings, RenderState& state) {
    settings.read("cull", state.cull);
    settings.read("depthTest", state.depthTest);
    settings.read("writeDepth", state.writesDepth);
    if (settings.has("sourceBlend")) {
        Blend blend;
        settings.read("sourceBlend", blend.source);
        settings.read("destinationBlend", blend.destination);
        settings.read("blendOperation", blend.operation);
        state.blend = blend == Blend() ? std::nullopt : std::optional(blend);
    }
    if (settings.has("stencilTest")) {
        Stencil stencil;
        settings.read("stencilReference", stencil.reference);
        settings.read("stencilReadMask", stencil.readMask);
        settings.read("stencilWriteMask", stencil.writeMask);
        settings.read("stencilTest", stencil.comparison);
        settings.read("stencilPass", stencil.pass);
        settings.read("stencilFail", stencil.fail);
        settings.read("stencilDepthFail", stencil.depthFail);
        state.stencil = stencil == Stencil{stencil.reference} ? std::nullopt : std::optional(stencil);
    }
}

} // namespace

bool RenderState::hasHairStencil() const {
    return layer != Layer::Body && (stencil == marking(layer) || stencil == underHairAlone);
}

RenderState surfaceState(const ResolvedMaterial& material, const Node& surface) {
    const Settings output(material, surface);
    RenderState state;
    output.read("alphaMode", state.alphaMode);
    output.read("queueOffset", state.queueOffset);
    const bool isSolid = state.alphaMode != AlphaMode::Blend;
    state.cull = output.get("doubleSided", false) ? Cull::None : Cull::Back;
    state.writesDepth = isSolid || output.get("depthWrite", false);
    state.castsShadows = isSolid && output.get("castShadows", true);

    for (const Node& node : material.graph.nodes) {
        if (!material.isActive(node))
            continue;
        const NodeDefinition& definition = *material.definition(node);
        state.layer = std::max(state.layer, definition.layer);
        const Settings settings(material, node);
        if (definition.role == NodeRole::Function && settings.get("doubleSided", false))
            state.cull = Cull::None;
        if (definition.role == NodeRole::State) {
            readPipeline(settings, state);
            settings.read("shadesFace", state.castsFringeShadow);
            if (!settings.get("showsEyes", true))
                state.layer = Layer::Body;
        }
    }
    if (state.layer != Layer::Body && !state.stencil)
        state.stencil = marking(state.layer);
    return state;
}

RenderState outlineState(const ResolvedMaterial& material, const Node& outline, const RenderState& surface) {
    const Settings settings(material, outline);
    RenderState state = surface;
    state.cull = Cull::Front;
    // On a rounded silhouette, back faces win over a quarter of the width that they are biased by.
    if (settings.get("method", QString()) == "depthOffset")
        state.slopeBias = 4.0f * settings.get("width", 0.0f);
    return state;
}

RenderState overlayState(const ResolvedMaterial& material, const Node& overlay, const RenderState& surface) {
    RenderState state = surface;
    state.writesDepth = false;
    state.stencil.reset();
    state.blend = {BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha};
    state.layer = material.definition(overlay)->layer;
    if (state.layer == Layer::BehindFringe) {
        state.stencil = underHairAlone;
        state.drawsFrontLayer = !surface.isBlended();
    }
    readPipeline(Settings(material, overlay), state);
    return state;
}

} // namespace toon

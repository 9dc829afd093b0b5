#include "core/document/scene/scene_builder.h"

#include "core/base/lookup.h"
#include "core/render/material_batch.h"

namespace toon {
namespace {

bool differOnlyInSharedRamps(const ResolvedMaterial& a, const ResolvedMaterial& b) {
    const auto rest = [](const ResolvedMaterial& each) {
        return std::tie(each.file, each.library, each.parameters, each.graph, each.expandedGraph, each.problems);
    };
    return a.sharedRamps != b.sharedRamps && rest(a) == rest(b);
}

/// The same program with `material`'s ramps, so that dragging one that a hundred materials share compiles none of them.
/// Null if that is not enough.
std::shared_ptr<const SceneMaterial> withRampsOf(const ResolvedMaterial& material, SceneMaterial prepared,
                                                 ImageCache& images) {
    if (!prepared.program)
        return nullptr;
    const Graph& graph = material.expandedGraph ? *material.expandedGraph : material.graph;
    for (size_t i = 0; i < prepared.images.size(); ++i) {
        Sampler& sampler = prepared.program->samplers[i];
        if (prepared.images[i])
            prepared.images[i] = images.load(sampler.texture);
        if (!sampler.ramp)
            continue;
        const Node& node = *graph.find(sampler.node);
        const std::vector<InputPin>& pins = material.definition(node)->inputs;
        const Ramp ramp =
            std::get<RampValue>(material.value(node, *findBy(pins, &InputPin::type, ValueType::Ramp))).ramp;
        // A sampler does not say which of several pins is its own, and the number of rows is among the uniforms.
        if (std::ranges::count(pins, ValueType::Ramp, &InputPin::type) > 1 ||
            ramp.rows.size() != sampler.ramp->rows.size())
            return nullptr;
        sampler.ramp = ramp;
    }
    return std::make_shared<const SceneMaterial>(std::move(prepared));
}

} // namespace

Scene SceneBuilder::build(const Document& document, const Playhead& playhead) {
    const EditState& state = document.state();
    std::erase_if(m_prepared, [&](const auto& entry) {
        return std::ranges::find(state.slots, entry.first.first) == state.slots.end();
    });
    Scene scene{state.model, {}, m_shaders, document.camera(), state.lighting};
    scene.posture = m_animator.posture(state.model, state.pose, state.physics, playhead);
    scene.head = posedHead(restHead(state), *state.model, scene.posture.get());
    scene.panorama = m_panorama =
        state.lighting.panorama.isEmpty() ? nullptr : m_images.load(TextureRef{state.lighting.panorama});

    // Opening, setting up and saving change every material at once, so those are compiled side by side.
    std::vector<MaterialId> changed = document.contents().usedMaterials();
    std::erase_if(changed, [&](MaterialId id) {
        const auto& before = m_prepared[{id, -1}].resolved;
        return before && (before == document.resolved(id) || differOnlyInSharedRamps(*before, *document.resolved(id)));
    });
    const auto versionOf = [&](MaterialId id) {
        return MaterialVersion{document.resolved(id).get(), m_prepared[{id, -1}].material.get()};
    };
    const auto compiled = prepareMaterials(membersOf<std::vector<MaterialVersion>>(changed, versionOf), m_images);
    for (size_t i = 0; i < changed.size(); ++i)
        m_prepared[{changed[i], -1}] = {document.resolved(changed[i]), {}, compiled[i]};

    const std::vector<Expression>& expressions = state.model->rig->expressions;
    const std::vector<float> weights = effectiveWeights(expressions, state.pose.expressions);
    for (int slot = 0; slot < int(state.slots.size()); ++slot) {
        const MaterialId id = state.slots[slot];
        const auto resolved = document.resolved(id);
        scene.materials.push_back(prepare({id, -1}, resolved, {}));
        if (Parameters expressed = expressedParameters(expressions, weights, slot, *resolved); !expressed.empty())
            scene.materials.back() = prepare({id, slot}, resolved, std::move(expressed));
    }
    return scene;
}

std::shared_ptr<const SceneMaterial>
SceneBuilder::prepare(const Key& key, const std::shared_ptr<const ResolvedMaterial>& resolved, Parameters expressed) {
    Prepared& prepared = m_prepared[key];
    if (resolved == prepared.resolved && expressed == prepared.expressed)
        return prepared.material;
    if (prepared.resolved && expressed == prepared.expressed &&
        differOnlyInSharedRamps(*prepared.resolved, *resolved)) {
        if (const auto material = withRampsOf(*resolved, *prepared.material, m_images)) {
            prepared.resolved = resolved;
            return prepared.material = material;
        }
    }
    std::optional<ResolvedMaterial> changed;
    for (const auto& [name, value] : expressed)
        (changed ? *changed : changed.emplace(*resolved)).parameters[name] = value;
    prepared = {resolved, std::move(expressed),
                prepareMaterial(changed ? *changed : *resolved, m_images, prepared.material.get())};
    return prepared.material;
}

HeadFrame SceneBuilder::restHead(const EditState& state) {
    if (!state.head && m_foundHead.first.lock() != state.model)
        m_foundHead = {state.model, findHead(*state.model)};
    return state.head.value_or(m_foundHead.second);
}

void SceneBuilder::forget(const QSet<QString>& paths) {
    m_images.forget(paths);
    if (m_shaders->sources().intersects(paths))
        m_shaders = std::make_shared<const ShaderFiles>(ShaderFiles::load());
}

} // namespace toon

#include "core/shadergen/compiler.h"

#include "core/base/lookup.h"
#include "core/material/graph_order.h"
#include "core/material/nodes/node_signatures.h"
#include "core/material/validation.h"
#include "core/shadergen/bindings.h"
#include "core/shadergen/function_linker.h"

#include <set>

namespace toon {
namespace {

/// Whether light inputs mean the main light, or each light under a Sum Lights node.
enum class Lights { Main, Each };

class Compiler {
public:
    Compiler(const ResolvedMaterial& material, Purpose purpose)
        : m_material(material), m_linker(m_program, m_names), m_bindings(material, purpose, m_program, m_names) {
        m_program.file = material.file;
    }

    Program compile(const Node& surface) && {
        RenderState& state = m_program.state = surfaceState(m_material, surface);
        m_program.color = output(surface, "color", Lights::Main);
        m_program.alpha = m_program.cutoff = {.literal = "1.0"};
        if (state.alphaMode != AlphaMode::Opaque || state.blend)
            m_program.alpha = unlitOutput(surface, "alpha", "opacity");
        if (state.alphaMode == AlphaMode::Mask)
            m_program.cutoff = unlitOutput(surface, "cutoff", "alpha cutoff");
        if (const Node* outline = m_material.findRole(NodeRole::OutlinePass))
            m_program.outline = {output(*outline, "color", Lights::Main), offsetOf(*outline, "width"),
                                 outlineState(m_material, *outline, state)};
        if (const Node* overlay = m_material.findRole(NodeRole::OverlayPass))
            m_program.overlay = {output(*overlay, "color", Lights::Main), offsetOf(*overlay, "offset"),
                                 overlayState(m_material, *overlay, state), output(*overlay, "alpha", Lights::Main)};
        for (const Node& node : m_material.graph.nodes)
            if (m_material.isActive(node) && m_material.definition(node)->role == NodeRole::Displacement)
                m_program.displacements.push_back(offsetOf(node, "motion"));
        noteSceneReads(surface);
        return std::move(m_program);
    }

private:
    [[noreturn]] void fail(const Node& node, const QString& cause) const {
        throw InputError(
            {Severity::Error, m_material.graphFile, "node " + inQuotes(node.id) + ": " + cause, 0, node.id});
    }

    void noteSceneReads(const Node& surface) {
        const Slice whole = sliceOf(m_program, m_program.outputs());
        m_program.sceneReads = whole.lookups;
        for (const int index : whole.sceneInputs)
            m_program.sceneReads << sceneInputs[index].name;
        if (!whole.lookups.isEmpty() &&
            std::ranges::count_if(m_program.samplers, &Sampler::isBound) > Program::mostTexturesBesideLookups)
            fail(surface, QString("a material that reads the scene's depth or the fringe has a limit of %1 textures "
                                  "and ramps")
                              .arg(Program::mostTexturesBesideLookups));
    }

    /// For what the depth passes or the vertex stage need, where there is no light and nothing has been drawn.
    Operand unlitOutput(const Node& node, const char* name, const QString& label) {
        Operand result = output(node, name, Lights::Main);
        if (m_program.stageOf(result) != Stage::Surface)
            fail(node, "its " + label + " cannot depend on the light");
        if (!sliceOf(m_program, {result}).lookups.isEmpty())
            fail(node, "its " + label + " cannot depend on the scene's depth or the fringe");
        return result;
    }

    Operand offsetOf(const Node& node, const QString& label) {
        Operand offset = unlitOutput(node, "offset", label);
        for (const int function : sliceOf(m_program, {offset}).functions)
            if (m_program.functions[function].usesDerivatives)
                fail(node, "its " + label +
                               " is worked out per vertex, so it cannot use a ramp, a normal map or "
                               "another node that compares neighbouring pixels");
        return offset;
    }

    Operand output(const Node& node, const QString& name, Lights lights) {
        const NodeDefinition& definition = *m_material.definition(node);
        if (!m_material.isActive(node))
            return input(node, *definition.input(definition.output(name)->bypass), lights);
        if (definition.role != NodeRole::SumLights)
            return call(node, *definition.code.find(name), lights);
        if (lights == Lights::Each)
            fail(node, "one Sum Lights node cannot feed another");
        const Operand term = call(node, *definition.code.find(name), Lights::Each);
        const Operand sum = addStep({"all lights", term.width, -1, {term}, Stage::Lit, node.id});
        m_carriesSum.insert(sum.index);
        return sum;
    }

    Operand call(const Node& node, const ShaderDeclaration& function, Lights lights) {
        const auto key = std::tuple(&node, &function, lights, m_wantsSecondUvs);
        if (const Operand* known = findIn(m_calls, key))
            return *known;
        if (++m_depth > deepest)
            fail(node, QString("the chain of links is longer than the limit of %1").arg(deepest));

        const NodeDefinition& definition = *m_material.definition(node);
        const int numberWidth = numberWidthOf(node, lights);
        const auto widthOfType = [&](const QString& type) {
            return type == "genType" ? numberWidth : type.startsWith("vec") ? type.back().digitValue() : 1;
        };
        Step step{definition.id + ' ' + function.name, widthOfType(function.type)};
        step.node = node.id;
        bool carriesSum = false;
        for (const ShaderDeclaration::Parameter& parameter : function.parameters) {
            const ParameterSource source = sourceOf(parameter.name, function, definition);
            const bool outer = m_wantsSecondUvs;
            m_wantsSecondUvs |= parameter.type == "vec2" && readsOnSecondUvs(node, function);
            const Operand given = argument(node, source, lights);
            m_wantsSecondUvs = outer;
            step.arguments.push_back(converted(given, widthOfType(parameter.type), node, parameter.name));
            step.stage = laterStage(step.stage, m_program.stageOf(given));
            if (given.kind == Operand::Step && m_carriesSum.contains(given.index)) {
                carriesSum = true;
                const auto* pin = std::get_if<const InputPin*>(&source);
                if (!(pin && (*pin)->isLinear) && !m_program.nonLinearLightNodes.contains(node.id))
                    m_program.nonLinearLightNodes << node.id;
            }
        }
        step.function = m_linker.link(function, {&definition, numberWidth, [&](const InputPin& pin) {
                                                     return m_bindings.samplerFor(node, pin);
                                                 }});

        const Operand result = addStep(std::move(step));
        if (carriesSum)
            m_carriesSum.insert(result.index);
        --m_depth;
        return m_calls[key] = result;
    }

    bool readsOnSecondUvs(const Node& node, const ShaderDeclaration& function) const {
        return std::ranges::any_of(m_material.definition(node)->inputs, [&](const InputPin& pin) {
            return pin.type == ValueType::Texture && findBy(function.tokens, &ShaderToken::text, pin.name) &&
                   std::get<TextureRef>(m_material.value(node, pin)).usesSecondUvs;
        });
    }

    Operand argument(const Node& node, const ParameterSource& source, Lights lights) {
        if (const auto* pin = std::get_if<const InputPin*>(&source))
            return input(node, **pin, lights);
        if (const auto* function = std::get_if<const ShaderDeclaration*>(&source))
            return call(node, **function, lights);
        return sceneOperand(*std::get<const SceneInput*>(source), lights);
    }

    Operand input(const Node& node, const InputPin& pin, Lights lights) {
        if (isNumeric(pin.type) && !m_material.isUsed(node, pin))
            return {.literal = "0.0"};
        const Node* upstream = upstreamOf(node, pin);
        if (upstream && (pin.computedBy.isEmpty() || !bringsNothing(node, pin))) {
            const Operand linked = output(*upstream, node.link(pin.name)->output, lights);
            return pin.type == ValueType::Number ? linked : converted(linked, widthOf(pin.type), node, pin.name);
        }
        const bool isGiven = node.inputs.contains(pin.name) && !node.link(pin.name);
        if (isGiven || pin.sourceName().isEmpty())
            return m_bindings.operandFor(node, pin);
        return pin.source ? sceneOperand(*pin.source, lights)
                          : call(node, *m_material.definition(node)->code.find(pin.computedBy), lights);
    }

    /// Null unless the pin has a sound link.
    const Node* upstreamOf(const Node& node, const InputPin& pin) const {
        const Link* link = node.link(pin.name);
        const bool isSound = link && objectionToLink(*link, pin, m_material).isEmpty();
        const Node* upstream = isSound ? m_material.graph.find(link->node) : nullptr;
        return upstream && m_material.definition(*upstream) ? upstream : nullptr;
    }

    /// Whether a link leads only through nodes that are off to a pin that holds nothing. It then counts as no link, so
    /// that switching a node off undoes adding it.
    bool bringsNothing(const Node& node, const InputPin& pin) const {
        const Node* upstream = upstreamOf(node, pin);
        if (!upstream || m_material.isActive(*upstream))
            return !node.inputs.contains(pin.name);
        const NodeDefinition& definition = *m_material.definition(*upstream);
        return bringsNothing(*upstream, *definition.input(definition.output(node.link(pin.name)->output)->bypass));
    }

    int numberWidthOf(const Node& node, Lights lights) {
        int width = 1;
        for (const InputPin& pin : m_material.definition(node)->inputs)
            if (pin.type == ValueType::Number)
                width = std::max(width, input(node, pin, lights).width);
        return width;
    }

    Operand converted(Operand operand, int width, const Node& node, const QString& pin) const {
        if (!canConvert(operand.takenWidth, width))
            fail(node, "input " + inQuotes(pin) + " gets a " + shaderTypeName(operand.width) + " but needs a " +
                           shaderTypeName(width));
        operand.takenWidth = std::min(operand.takenWidth, width);
        operand.width = width;
        return operand;
    }

    /// Equal calls share one step, also between the main light's side of the graph and each light's.
    Operand addStep(Step step) {
        std::vector<int>& candidates = m_stepsByFunction[step.function];
        const auto twin = std::ranges::find_if(
            candidates, [&](int index) { return m_program.steps[index].arguments == step.arguments; });
        const int width = step.width;
        if (twin != candidates.end())
            return {Operand::Step, *twin, {}, width, width, width};
        step.name = m_stepNames.claim(step.name);
        candidates.push_back(int(m_program.steps.size()));
        m_program.steps.push_back(std::move(step));
        return {Operand::Step, candidates.back(), {}, width, width, width};
    }

    Operand sceneOperand(const SceneInput& named, Lights lights) const {
        const SceneInput& input =
            m_wantsSecondUvs && &named == findSceneInput("meshUv") ? *findSceneInput("meshUv2") : named;
        const bool isPerLight = input.kind == InputKind::Light && lights == Lights::Each;
        return {isPerLight ? Operand::EachLight : Operand::Scene,
                int(&input - sceneInputs.data()),
                {},
                input.width,
                input.width,
                input.width};
    }

    /// A term of a sum stays per light even where it also reads the sky.
    static Stage laterStage(Stage a, Stage b) {
        return a == Stage::EachLight || b == Stage::EachLight ? Stage::EachLight : std::max(a, b);
    }

    static constexpr int deepest = 1000;

    const ResolvedMaterial& m_material;
    Program m_program;
    Identifiers m_names;
    Identifiers m_stepNames;
    FunctionLinker m_linker;
    Bindings m_bindings;
    std::map<std::tuple<const Node*, const ShaderDeclaration*, Lights, bool>, Operand> m_calls;
    std::map<int, std::vector<int>> m_stepsByFunction;
    std::set<int> m_carriesSum;
    int m_depth = 0;
    bool m_wantsSecondUvs = false; ///< While working out the UVs of a texture that lies on them.
};

} // namespace

std::optional<Program> compileMaterial(const ResolvedMaterial& material, Purpose purpose, Diagnostics& problems) {
    if (material.expandedGraph)
        return compileMaterial(material.expanded(), purpose, problems);
    const Node* surface = material.findRole(NodeRole::SurfacePass);
    if (!surface || !signalOrder(material.graph).cycle.isEmpty())
        return std::nullopt;
    try {
        return Compiler(material, purpose).compile(*surface);
    } catch (const InputError& error) {
        merge(problems, {error.diagnostic()});
        return std::nullopt;
    }
}

} // namespace toon

#include "core/shadergen/compiler.h"

#include "core/base/lookup.h"
#include "core/material/graph_order.h"
#include "core/material/node_signatures.h"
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

    Program compile(const Node& surface, const Node* outline) && {
        m_program.state = readState(surface);
        m_program.color = output(surface, "color", Lights::Main);
        m_program.alpha = m_program.cutoff = {.literal = "1.0"};
        if (m_program.state.alphaMode != AlphaMode::Opaque)
            m_program.alpha = unlitOutput(surface, "alpha", "opacity");
        if (m_program.state.alphaMode == AlphaMode::Mask)
            m_program.cutoff = unlitOutput(surface, "cutoff", "alpha cutoff");
        if (outline) {
            m_program.outline = {output(*outline, "color", Lights::Main), unlitOutput(*outline, "offset", "width")};
            for (const int function : sliceOf(m_program, {m_program.outline->offset}).functions)
                if (m_program.functions[function].usesDerivatives)
                    fail(*outline, "its width is worked out per vertex, so it cannot use a ramp, a normal map or "
                                   "another node that compares neighbouring pixels");
        }
        return std::move(m_program);
    }

private:
    [[noreturn]] void fail(const Node& node, const QString& cause) const {
        throw InputError(
            {Severity::Error, m_material.graphFile, "node " + inQuotes(node.id) + ": " + cause, 0, node.id});
    }

    template <typename T>
    T setting(const Node& node, const char* name, T fallback) const {
        const InputPin* pin = m_material.definition(node)->input(name);
        const Value value = pin ? m_material.value(node, *pin) : Value(fallback);
        return std::holds_alternative<T>(value) ? std::get<T>(value) : fallback;
    }

    RenderState readState(const Node& surface) const {
        const QString mode = setting(surface, "alphaMode", QString());
        return {mode == "blend"  ? AlphaMode::Blend
                : mode == "mask" ? AlphaMode::Mask
                                 : AlphaMode::Opaque,
                setting(surface, "doubleSided", false), mode != "blend" || setting(surface, "depthWrite", false),
                mode != "blend" && setting(surface, "castShadows", true),
                int(std::lround(setting(surface, "queueOffset", 0.0f)))};
    }

    /// For what the shadow pass or the vertex stage needs, where there is no light.
    Operand unlitOutput(const Node& node, const char* name, const QString& label) {
        Operand result = output(node, name, Lights::Main);
        if (m_program.stageOf(result) != Stage::Surface)
            fail(node, "its " + label + " cannot depend on the light");
        return result;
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
        if (!m_material.isUsed(node, pin))
            return {.literal = "0.0"};
        if (const Link* link = node.link(pin.name); link && objectionToLink(*link, pin, m_material).isEmpty())
            if (const Node& upstream = *m_material.graph.find(link->node); m_material.definition(upstream)) {
                const Operand linked = output(upstream, link->output, lights);
                return pin.type == ValueType::Number ? linked : converted(linked, widthOf(pin.type), node, pin.name);
            }
        const bool isGiven = node.inputs.contains(pin.name) && !node.link(pin.name);
        return pin.source && !isGiven ? sceneOperand(*pin.source, lights) : m_bindings.operandFor(node, pin);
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

const Node* findActive(const ResolvedMaterial& material, NodeRole role) {
    for (const Node& node : material.graph.nodes)
        if (const NodeDefinition* definition = material.definition(node))
            if (definition->role == role && material.isActive(node))
                return &node;
    return nullptr;
}

} // namespace

std::optional<Program> compileMaterial(const ResolvedMaterial& material, Purpose purpose, Diagnostics& problems) {
    if (material.expandedGraph)
        return compileMaterial(material.expanded(), purpose, problems);
    const Node* surface = findActive(material, NodeRole::SurfacePass);
    if (!surface || !signalOrder(material.graph).cycle.isEmpty())
        return std::nullopt;
    try {
        return Compiler(material, purpose).compile(*surface, findActive(material, NodeRole::OutlinePass));
    } catch (const InputError& error) {
        merge(problems, {error.diagnostic()});
        return std::nullopt;
    }
}

} // namespace toon

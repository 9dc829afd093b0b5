#include "core/material/nodes/node_signatures.h"

#include "core/base/diagnostic.h"
#include "core/base/lookup.h"

#include <QSet>

namespace toon {
namespace {

void checkFunction(const ShaderDeclaration& function, const NodeDefinition& node, QSet<QString>& checked) {
    static const QStringList resultTypes{"float", "vec2", "vec3", "vec4", "genType"};
    const auto fail = [&](const QString& message) { throw InputError(node.code.file, message, function.line()); };
    if (checked.contains(function.name))
        return;
    checked.insert(function.name);
    if (!resultTypes.contains(function.type))
        fail(function.name + " must return a float or a vector");

    for (const ShaderDeclaration::Parameter& parameter : function.parameters) {
        const QString name = inQuotes(parameter.name);
        const QString expected = std::visit(
            Overloaded{[&](std::monostate) {
                           fail("parameter " + name + " is not an input, an earlier function or a scene input");
                           return QString();
                       },
                       [&](const InputPin* pin) {
                           if (pin->type == ValueType::Texture || pin->type == ValueType::Ramp)
                               fail(name + " is not passed as a parameter; call it by its name");
                           return shaderTypeName(pin->type);
                       },
                       [&](const ShaderDeclaration* earlier) {
                           checkFunction(*earlier, node, checked);
                           return earlier->type;
                       },
                       [](const SceneInput* input) { return shaderTypeName(input->width); }},
            sourceOf(parameter.name, function, node));
        if (parameter.type != expected)
            fail("parameter " + name + " must be of type " + expected + ", not " + parameter.type);
    }
}

void checkRole(const NodeDefinition& node) {
    const auto require = [&](const char* name, int width) {
        const OutputPin* pin = node.output(name);
        if (!pin || widthOf(pin->type) != width)
            throw InputError(node.code.file, "this role needs a " + shaderTypeName(width) + " output " + inQuotes(name),
                             1);
    };
    const auto isOneOf = [&](std::initializer_list<NodeRole> roles) {
        return std::ranges::count(roles, node.role) > 0;
    };
    using enum NodeRole;
    if (isOneOf({SumLights, SurfacePass, OutlinePass, OverlayPass}))
        require("color", 3);
    if (isOneOf({OutlinePass, OverlayPass, Displacement}))
        require("offset", 3);
    if (isOneOf({SurfacePass, OverlayPass}))
        require("alpha", 1);
    if (node.role == SurfacePass)
        require("cutoff", 1);
}

} // namespace

ParameterSource sourceOf(const QString& parameter, const ShaderDeclaration& function, const NodeDefinition& node) {
    if (const InputPin* pin = node.input(parameter))
        return pin;
    if (const ShaderDeclaration* other = node.code.find(parameter); other && other->isFunction && other < &function)
        return other;
    if (const SceneInput* input = findSceneInput(parameter))
        return input;
    return {};
}

void checkSignatures(const NodeDefinition& node) {
    checkRole(node);
    QSet<QString> checked;
    const auto require = [&](const QString& user, const QString& name, ValueType result) {
        const ShaderDeclaration* function = node.code.find(name);
        const QString type = shaderTypeName(result);
        if (!function || !function->isFunction || function->type != type)
            throw InputError(node.code.file, user + " needs a function " + type + ' ' + name + "(...)",
                             function ? function->line() : 1);
        checkFunction(*function, node, checked);
    };
    for (const OutputPin& output : node.outputs)
        require("output " + inQuotes(output.name), output.name, output.type);
    for (const InputPin& input : node.inputs)
        if (!input.computedBy.isEmpty())
            require("the source of " + inQuotes(input.name) + " is not a scene input, so it", input.computedBy,
                    input.type);
}

} // namespace toon

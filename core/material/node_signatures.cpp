#include "core/material/node_signatures.h"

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
    if (node.role != NodeRole::Function)
        require("color", 3);
    if (node.role == NodeRole::OutlinePass)
        require("offset", 3);
    if (node.role == NodeRole::SurfacePass) {
        require("alpha", 1);
        require("cutoff", 1);
    }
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
    for (const OutputPin& output : node.outputs) {
        const ShaderDeclaration* function = node.code.find(output.name);
        const QString type = shaderTypeName(output.type);
        if (!function || !function->isFunction || function->type != type)
            throw InputError(node.code.file,
                             "output " + inQuotes(output.name) + " needs a function " + type + ' ' + output.name +
                                 "(...)",
                             function ? function->line() : 1);
        checkFunction(*function, node, checked);
    }
}

} // namespace toon

#include "core/material/nodes/portable_subset.h"

#include "core/base/diagnostic.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace toon {
namespace {

QSet<QString> wordSet(const char* words) {
    const QStringList list = QString(words).split(' ');
    return {list.begin(), list.end()};
}

const QSet<QString>& portableWords() {
    static const QSet<QString> words = wordSet(
        "void bool int float vec2 vec3 vec4 genType const in out inout if else for while break continue return true "
        "false abs acos asin atan atan2 ceil clamp cos cross dFdx dFdy degrees distance dot exp exp2 floor fract "
        "fwidth inversesqrt length log log2 max min mix mod normalize pow radians reflect refract round saturate sign "
        "sin smoothstep splat2 splat3 splat4 sqrt step tan trunc");
    return words;
}

/// Why a word is forbidden; empty if it is not.
QString objectionTo(const QString& word) {
    static const QHash<QString, QString> objections = [] {
        QHash<QString, QString> table;
        const auto forbid = [&](const char* words, const char* why) {
            for (const QString& each : wordSet(words))
                table.insert(each, why);
        };
        forbid("mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 inverse transpose "
               "determinant",
               "matrices multiply in another order in HLSL; use dot products");
        forbid("sampler2D samplerCube texture texture2D textureLod textureGrad textureSize texelFetch",
               "declare a texture input and call it by its name");
        forbid("discard", "lower the opacity and let the Surface Output node clip it");
        forbid("uniform varying attribute", "declare an input in the header instead");
        forbid("lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual not any all bvec2 bvec3 bvec4",
               "compare vectors with step()");
        forbid("struct switch case default do uint double ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 highp mediump lowp "
               "precision layout flat smooth centroid invariant patch",
               "not every target has it");
        forbid("half float2 float3 float4 lerp frac fmod rsqrt ddx ddy mul clip line point triangle linear sample "
               "vector matrix string pass technique register shared static extern inline typedef class namespace "
               "input output filter common active fixed main PI TAU E instance global",
               "another target reserves that word");
        return table;
    }();
    if (word.startsWith("gl_"))
        return "ask for a scene input instead";
    if (word.contains("__") || word.startsWith("toon_"))
        return "such names are kept for generated code";
    return objections.value(word);
}

/// The arguments of the call whose name is at `index`; -1 if it is no call.
int argumentCount(const std::vector<ShaderToken>& tokens, size_t index) {
    if (index + 1 >= tokens.size() || tokens[index + 1].text != "(")
        return -1;
    int count = 1;
    int depth = 1;
    for (size_t i = index + 2; i < tokens.size() && depth > 0; ++i) {
        depth += tokens[i].text == "(" ? 1 : tokens[i].text == ")" ? -1 : 0;
        count += depth == 1 && tokens[i].text == "," ? 1 : 0;
    }
    return count;
}

QString objectionToCall(const std::vector<ShaderToken>& tokens, size_t index) {
    const QString& name = tokens[index].text;
    const bool isVector = name == "vec2" || name == "vec3" || name == "vec4" || name == "genType";
    if (isVector && argumentCount(tokens, index) == 1)
        return "a constructor needs every component; spread a float with splat2, splat3 or splat4, and shorten a "
               "vector with a swizzle";
    if (name == "atan" && argumentCount(tokens, index) == 2)
        return "with two arguments, write atan2";
    return {};
}

bool isWholeNumberInArithmetic(const std::vector<ShaderToken>& tokens, size_t index) {
    static const QRegularExpression wholeNumber("^[0-9]+$");
    const auto isOperator = [](const QString& text) { return text.size() == 1 && QStringView(u"*/+-").contains(text); };
    if (index < 2 || index + 1 >= tokens.size() || !wholeNumber.match(tokens[index].text).hasMatch())
        return false;
    const bool isSign = tokens[index - 2].kind == ShaderToken::Symbol && tokens[index - 2].text != ")";
    return isOperator(tokens[index + 1].text) || (isOperator(tokens[index - 1].text) && !isSign);
}

} // namespace

void checkPortable(const ShaderDeclaration& declaration, const QString& file) {
    const std::vector<ShaderToken>& tokens = declaration.tokens;
    if (portableWords().contains(declaration.name))
        throw InputError(file, inQuotes(declaration.name) + " is built in; choose another name", declaration.line());
    // Without types to go by, whole numbers are only certain to be wrong where nothing is an int.
    const bool usesInts = std::ranges::any_of(tokens, [](const ShaderToken& token) { return token.text == "int"; });
    for (size_t i = 0; i < tokens.size(); ++i) {
        const ShaderToken& token = tokens[i];
        QString objection;
        if (token.kind == ShaderToken::Word) {
            objection = objectionTo(token.text);
            if (objection.isEmpty())
                objection = objectionToCall(tokens, i);
        } else if (token.kind == ShaderToken::Directive) {
            objection = "directives cannot stand inside a declaration";
        } else if (token.text == "[") {
            objection = "arrays are written differently in each target";
        } else if (token.kind == ShaderToken::Number && !usesInts && isWholeNumberInArithmetic(tokens, i)) {
            objection = "Godot does not mix ints and floats; write " + token.text + ".0";
        }
        if (!objection.isEmpty())
            throw InputError(file, inQuotes(token.text) + " is outside the portable subset: " + objection, token.line);
    }
}

bool isReservedWord(const QString& word) {
    static const QSet<QString> godotWords =
        wordSet("shader_type render_mode stencil_mode group_uniforms source_color color_conversion_disabled "
                "instance_index vertex fragment light sky fog start process sinh cosh tanh asinh acosh atanh modf "
                "isnan isinf fma ldexp frexp faceforward");
    static const QRegularExpression godotHint("^(hint|filter|repeat)_");
    return portableWords().contains(word) || godotWords.contains(word) || !objectionTo(word).isEmpty() ||
           godotHint.match(word).hasMatch();
}

} // namespace toon

#include "core/render/pass_sources.h"

namespace toon {
namespace {

ShaderText stageSource(const ShaderFiles& files, const QString& name, const QStringList& defines,
                       const ShaderText& material = {}) {
    ShaderText text;
    text.add("#version 410 core");
    for (const QString& define : defines)
        text.add("#define " + define);
    files.expand("portable/prelude.glsl", text);
    text.add(inputStructs());
    files.expand("passes/" + name, text, material);
    return text;
}

QStringList definesOf(std::initializer_list<std::pair<const char*, bool>> switches) {
    QStringList defines;
    for (const auto& [name, isOn] : switches)
        if (isOn)
            defines << name;
    return defines;
}

/// Only what makes a difference to this pass, so that as many as possible share a program.
QStringList colorDefines(const Program& program, const RenderState& state, const PassOptions& options) {
    const bool readsFringe = program.reads("fringeCover");
    return definesOf({{"TOON_RECEIVES_SHADOWS", options.hasShadows},
                      {"TOON_BLURS_SHADOWS", options.hasBlurredShadows},
                      {"TOON_FOG", options.hasFog},
                      {"TOON_HDR", options.isHdr},
                      {"TOON_READS_SCENE", readsFringe || program.reads("sceneDepth")},
                      {"TOON_HAS_FRINGE", readsFringe && options.hasFringe},
                      {"TOON_USES_ALPHA", program.state.isBlended()},
                      {"TOON_BLENDS", state.isBlended()},
                      {"TOON_PREMULTIPLIES", state.isBlended() && !state.blend}})
           << "TOON_LIGHT_COUNT " + QString::number(options.lightCount);
}

} // namespace

bool isNeeded(const Program& program, Pass pass, const PassOptions& options) {
    switch (pass) {
    case Pass::Surface:
        return true;
    case Pass::Shadow:
        return options.hasShadows && program.state.castsShadows;
    case Pass::Depth:
        return (options.hasDepth && !options.hasNormals && program.state.writesDepth) ||
               (options.hasFringe && program.state.castsFringeShadow);
    case Pass::DepthNormals:
        return options.hasNormals;
    default:
        return extraPass(program, pass) != nullptr;
    }
}

PassDefines passDefines(const Program& program, Pass pass, const PassOptions& options) {
    const ExtraPass* extra = extraPass(program, pass);
    const RenderState& state = extra ? extra->state : program.state;
    const bool moves = extra || !program.displacements.empty();
    const bool isColor = extra || pass == Pass::Surface;
    const bool showsBacks =
        state.cull != Cull::Back && pass != Pass::Outline && (isColor || pass == Pass::DepthNormals);

    const QStringList shared =
        definesOf({{"TOON_OUTLINE", pass == Pass::Outline}, {"TOON_SHADOW_CASTER", pass == Pass::Shadow}});
    QStringList pixel = shared + definesOf({{"TOON_FLIPS_BACK_FACES", showsBacks},
                                            {"TOON_CLIPS", state.alphaMode == AlphaMode::Mask},
                                            {"TOON_WRITES_NORMALS", pass == Pass::DepthNormals},
                                            {"TOON_CLIPS_FAINT", !isColor && state.alphaMode == AlphaMode::Blend}});
    if (isColor)
        pixel << colorDefines(program, state, options);
    return {shared + definesOf({{"TOON_MOVES", moves}}), pixel};
}

ProgramSources materialPassSources(const Program& program, Pass pass, const PassOptions& options) {
    const PassDefines defines = passDefines(program, pass, options);
    return {stageSource(*options.files, "mesh.vert", defines.vertex,
                        defines.vertex.contains("TOON_MOVES") ? vertexCode(program, pass) : ShaderText()),
            stageSource(*options.files, "mesh.frag", defines.pixel, pixelCode(program, pass))};
}

std::shared_ptr<const LinkedProgram> linkFixedPass(ProgramCache& programs, const ShaderFiles& files,
                                                   const FixedPass& pass, Diagnostics& problems) {
    try {
        return programs.link({stageSource(files, pass.vertex, pass.defines),
                              stageSource(files, pass.fragment, pass.defines), pass.captured},
                             {}, problems);
    } catch (const InputError& error) {
        merge(problems, {error.diagnostic()});
        return nullptr;
    }
}

} // namespace toon

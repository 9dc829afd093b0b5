#include "core/render/pass_sources.h"

#include "core/shadergen/material_code.h"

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

} // namespace

PassSources materialPassSources(const Program& program, Pass pass, const PassOptions& options) {
    QStringList shared;
    if (pass != Pass::Surface)
        shared << (pass == Pass::Outline ? "TOON_OUTLINE" : "TOON_SHADOW_CASTER");

    QStringList pixel = shared;
    if (pass != Pass::Shadow)
        pixel << "TOON_LIGHT_COUNT " + QString::number(options.lightCount);
    if (pass != Pass::Shadow && options.hasShadows)
        pixel << "TOON_RECEIVES_SHADOWS";
    if (pass == Pass::Surface && program.state.doubleSided)
        pixel << "TOON_FLIPS_BACK_FACES";
    if (program.state.alphaMode != AlphaMode::Opaque)
        pixel << (program.state.alphaMode == AlphaMode::Mask ? "TOON_CLIPS" : "TOON_BLENDS");

    const MaterialPart part = pass == Pass::Surface   ? MaterialPart::SurfacePixel
                              : pass == Pass::Outline ? MaterialPart::OutlinePixel
                                                      : MaterialPart::ShadowPixel;
    return {stageSource(*options.files, "mesh.vert", shared,
                        pass == Pass::Outline ? materialCode(program, MaterialPart::OutlineVertex) : ShaderText()),
            stageSource(*options.files, "mesh.frag", pixel, materialCode(program, part))};
}

std::shared_ptr<const LinkedProgram> linkFixedPass(ProgramCache& programs, const ShaderFiles& files,
                                                   const FixedPass& pass, Diagnostics& problems) {
    try {
        return programs.link(stageSource(files, pass.vertex, pass.defines),
                             stageSource(files, pass.fragment, pass.defines), {}, problems, pass.captured);
    } catch (const InputError& error) {
        merge(problems, {error.diagnostic()});
        return nullptr;
    }
}

} // namespace toon

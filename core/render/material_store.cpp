#include "core/render/material_store.h"

namespace toon {
namespace {

/// Exporters mark whole characters as cut-out whose textures have no holes. Knowing so spares their outline and
/// shadow passes every texture read.
Program specialized(const SceneMaterial& material) {
    Program program = *material.program;
    for (size_t i = 0; i < program.samplers.size(); ++i)
        program.samplers[i].isOpaque =
            program.state.alphaMode != AlphaMode::Opaque && material.images[i] && material.images[i]->result().isOpaque;
    return program;
}

} // namespace

void GpuMaterial::bind(Pass pass) const {
    const LinkedProgram& linked = *programs[size_t(pass)];
    glUseProgram(linked.program);
    if (!values.empty())
        glBindBufferBase(GL_UNIFORM_BUFFER, valuesBlockBinding, valuesBlock);
    for (GLuint unit = 0; unit < linked.samplers.size(); ++unit) {
        const BoundTexture& bound = textures.at(linked.samplers[unit]);
        bindTexture(unit, *bound.texture);
        glBindSampler(unit, bound.sampler);
    }
}

std::shared_ptr<const GpuMaterial> MaterialStore::prepare(const std::shared_ptr<const SceneMaterial>& material,
                                                          const PassOptions& options, Diagnostics& problems) {
    Entry& entry = m_entries[{material->identity.get(), options.lightCount, options.hasShadows, options.isHdr}];
    if (entry.identity.expired())
        entry = {material->identity};
    if (entry.source.lock() != material || entry.options != options) {
        entry.source = material;
        entry.options = options;
        entry.problems = material->problems;
        auto gpu = std::make_shared<GpuMaterial>();
        const bool links = material->program && linkPrograms(specialized(*material), options, *gpu, entry.problems);
        const bool isGood = links && !hasErrors(entry.problems);
        if (links)
            loadValues(*material, *gpu, entry.problems);
        if (isGood)
            entry.lastGood = gpu;
        entry.drawn = entry.lastGood ? entry.lastGood : links ? gpu : warningStripes(options, entry.problems);
    }
    merge(problems, entry.problems);
    return entry.drawn;
}

void MaterialStore::collectGarbage() {
    std::erase_if(m_entries, [](const auto& entry) { return entry.second.identity.expired(); });
}

bool MaterialStore::linkPrograms(const Program& program, const PassOptions& options, GpuMaterial& gpu,
                                 Diagnostics& problems) {
    try {
        for (size_t pass = 0; pass < passCount; ++pass) {
            if (!isNeeded(program, Pass(pass), options))
                continue;
            const PassSources sources = materialPassSources(program, Pass(pass), options);
            gpu.programs[pass] = m_programs.link(sources.vertex, sources.fragment, program.file, problems);
            if (!gpu.programs[pass])
                return false;
        }
        return true;
    } catch (const InputError& error) {
        merge(problems, {error.diagnostic()});
        return false;
    }
}

void MaterialStore::loadValues(const SceneMaterial& material, GpuMaterial& gpu, Diagnostics& problems) {
    const Program& program = *material.program;
    gpu.colorStates = {program.state, program.outline.value_or(ExtraPass()).state,
                       program.overlay.value_or(ExtraPass()).state};
    std::vector<Operand> shape = program.displacements;
    shape.insert(shape.end(), {program.alpha, program.cutoff});
    gpu.shapeUniforms = sliceOf(program, shape).uniforms;
    for (const Uniform& uniform : program.uniforms)
        gpu.values.push_back(shaderValue(uniform.value));
    glBindBuffer(GL_UNIFORM_BUFFER, gpu.valuesBlock);
    glBufferData(GL_UNIFORM_BUFFER, GLsizeiptr(gpu.values.size() * sizeof(glm::vec4)), gpu.values.data(),
                 GL_STATIC_DRAW);
    for (size_t i = 0; i < program.samplers.size(); ++i) {
        const Sampler& sampler = program.samplers[i];
        gpu.textures.push_back(sampler.ramp ? m_textures.ramp(*sampler.ramp)
                               : material.images[i]
                                   ? m_textures.texture(sampler, material.images[i], program.file, problems)
                                   : BoundTexture());
    }
}

std::shared_ptr<const GpuMaterial> MaterialStore::warningStripes(const PassOptions& options, Diagnostics& problems) {
    auto gpu = std::make_shared<GpuMaterial>();
    gpu->programs[size_t(Pass::Surface)] =
        linkFixedPass(m_programs, *options.files, {"mesh.vert", "broken.frag"}, problems);
    return gpu;
}

} // namespace toon

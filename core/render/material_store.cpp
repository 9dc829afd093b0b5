#include "core/render/material_store.h"

#include "core/render/vertex_layout.h"
#include "core/shadergen/material_code.h"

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

void loadPass(const Program& program, Pass pass, GpuMaterial& gpu) {
    const PassResources resources = passResources(program, pass);
    GpuPass& loaded = gpu.passes[size_t(pass)];
    for (const int index : resources.uniforms)
        loaded.values.push_back(shaderValue(program.uniforms[index].value));
    fillBuffer(GL_UNIFORM_BUFFER, gpu.valuesBlocks[size_t(pass)], loaded.values);
    for (const int number : loaded.program->samplers)
        loaded.textures.push_back(gpu.textures[resources.samplers[number]]);
}

} // namespace

void GpuMaterial::bind(Pass pass) const {
    const GpuPass& drawn = passes[size_t(pass)];
    glUseProgram(drawn.program->program);
    if (!drawn.values.empty())
        glBindBufferBase(GL_UNIFORM_BUFFER, valuesBlockBinding, valuesBlocks[size_t(pass)]);
    for (GLuint unit = 0; unit < drawn.textures.size(); ++unit) {
        bindTexture(unit, *drawn.textures[unit].texture);
        glBindSampler(unit, drawn.textures[unit].sampler);
    }
}

GpuMaterials MaterialStore::prepare(const Scene& scene, const PassOptions& options, Diagnostics& problems) {
    std::vector<std::optional<Update>> updates(scene.materials.size());
    for (size_t slot = 0; slot < updates.size(); ++slot) {
        const auto& material = scene.materials[slot];
        Entry& entry = entryOf(*material, options);
        if (entry.source.lock() == material && entry.options == options)
            continue;
        entry.source = material;
        entry.options = options;
        updates[slot] = startUpdate(entry, *material);
    }

    GpuMaterials prepared;
    for (size_t slot = 0; slot < updates.size(); ++slot) {
        if (updates[slot])
            finishUpdate(*updates[slot]);
        const Entry& entry = entryOf(*scene.materials[slot], options);
        merge(problems, entry.problems);
        prepared.push_back(entry.drawn);
    }
    return prepared;
}

void MaterialStore::collectGarbage() {
    std::erase_if(m_entries, [](const auto& entry) { return entry.second.identity.expired(); });
}

MaterialStore::Entry& MaterialStore::entryOf(const SceneMaterial& material, const PassOptions& options) {
    Entry& entry = m_entries[{material.identity.get(), options.lightCount, options.hasShadows, options.isHdr}];
    if (entry.identity.expired())
        entry = {material.identity};
    return entry;
}

MaterialStore::Update MaterialStore::startUpdate(Entry& entry, const SceneMaterial& material) {
    Update update{&entry, &material};
    entry.problems = material.problems;
    if (!material.program)
        return update;
    try {
        const Program program = specialized(material);
        for (size_t index = 0; index < passCount; ++index)
            if (const auto pass = Pass(index); isNeeded(program, pass, entry.options))
                m_programs.start(update.sources[pass] = materialPassSources(program, pass, entry.options));
    } catch (const InputError& error) {
        merge(entry.problems, {error.diagnostic()});
        update.sources.clear();
    }
    return update;
}

void MaterialStore::finishUpdate(const Update& update) {
    Entry& entry = *update.entry;
    const auto gpu = std::make_shared<GpuMaterial>();
    const auto link = [&](const auto& each) {
        auto& linked = gpu->passes[size_t(each.first)].program;
        linked = m_programs.link(each.second, update.material->program->file, entry.problems);
        return linked != nullptr;
    };
    const bool links = !update.sources.empty() && std::ranges::all_of(update.sources, link);
    if (links && !hasErrors(entry.problems))
        entry.lastGood = gpu;
    if (links)
        loadValues(*update.material, *gpu, entry.problems);
    entry.drawn = entry.lastGood ? entry.lastGood : links ? gpu : warningStripes(entry.options, entry.problems);
}

void MaterialStore::loadValues(const SceneMaterial& material, GpuMaterial& gpu, Diagnostics& problems) {
    const Program& program = *material.program;
    gpu.colorStates = {program.state, program.outline.value_or(ExtraPass()).state,
                       program.overlay.value_or(ExtraPass()).state};
    for (size_t i = 0; i < program.samplers.size(); ++i) {
        const Sampler& sampler = program.samplers[i];
        gpu.textures.push_back(sampler.ramp ? m_textures.ramp(*sampler.ramp)
                               : material.images[i]
                                   ? m_textures.texture(sampler, material.images[i], program.file, problems)
                                   : BoundTexture());
    }
    for (size_t pass = 0; pass < passCount; ++pass)
        if (gpu.drawsIn(Pass(pass)))
            loadPass(program, Pass(pass), gpu);
}

std::shared_ptr<const GpuMaterial> MaterialStore::warningStripes(const PassOptions& options, Diagnostics& problems) {
    auto gpu = std::make_shared<GpuMaterial>();
    gpu->passes[size_t(Pass::Surface)].program =
        linkFixedPass(m_programs, *options.files, {"mesh.vert", "broken.frag"}, problems);
    return gpu;
}

} // namespace toon

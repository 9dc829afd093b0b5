#include "core/export/gltf/gltf_export.h"

#include "core/assets/gltf/material_pointer.h"
#include "core/assets/image_cache.h"
#include "core/base/lookup.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/export/gltf/fit/mtoon_fit.h"
#include "core/export/gltf/gltf_image_embedding.h"
#include "core/export/gltf/gltf_material_writer.h"
#include "core/export/gltf/gltf_tidying.h"
#include "core/export/gltf/vrm0_material_writer.h"
#include "core/export/model/gltf_model_writer.h"
#include "core/export/model/gltf_placement.h"
#include "core/material/material_resolver.h"
#include "core/material/node_view.h"
#include "core/material/validation.h"
#include "core/shadergen/render_state.h"

namespace toon {
namespace {

/// Whether a value is what a model's file gave, although saving a look has since moved its image to a file.
bool isSameValue(const Value& value, const Value& described) {
    const auto *texture = std::get_if<TextureRef>(&value), *own = std::get_if<TextureRef>(&described);
    if (!texture || !own || !texture->isSet() || !own->isSet())
        return value == described;
    TextureRef moved = *own;
    moved.path = texture->path;
    moved.embedded = texture->embedded;
    try {
        return moved == *texture && readImageBytes(*texture) == readImageBytes(*own);
    } catch (const InputError&) {
        return false; // Writing the material tells why.
    }
}

bool isSameMaterial(const ResolvedMaterial& material, const ResolvedMaterial& described) {
    return material.graph == described.graph &&
           std::ranges::all_of(parameterNames(described.graph), [&](const QString& name) {
               const auto bound = described.findParameter(name);
               return bound && isSameValue(material.value(*bound->node, *bound->pin),
                                           described.value(*bound->node, *bound->pin));
           });
}

std::vector<TextureRef> texturesOf(const std::vector<FitJob>& jobs) {
    std::vector<TextureRef> textures;
    for (const FitJob& job : jobs)
        for (const auto& [name, value] : job.fit)
            if (const auto* texture = std::get_if<TextureRef>(&value))
                textures.push_back(*texture);
    return textures;
}

constexpr int farthestDrawOrder = 9;

/// MToon's draw order runs from 0 to -9, or from 0 to 9 for what writes depth. This slides `all` into that range, and
/// closes their gaps as far as it has to.
int mtoonDrawOrder(int wanted, const std::set<int>& all, bool writesDepth) {
    const int outward = writesDepth ? 1 : -1;
    const int nearest = writesDepth ? *all.begin() : -*all.rbegin();
    const auto fartherCount = int(std::ranges::count_if(all, [&](int each) { return outward * (each - wanted) > 0; }));
    return outward * std::max(std::min(outward * wanted - std::min(nearest, 0), farthestDrawOrder - fartherCount), 0);
}

class GltfExport {
public:
    GltfExport(const ExportSource& source, ExportPlan& plan)
        : m_source(source), m_model(*source.model), m_plan(plan), m_isReused(GltfFile::isGltfPath(m_model.source)),
          m_file(m_isReused ? GltfFile::read(m_model.source) : gltfFromModel(m_model, source.name, plan)),
          m_isVrm1(m_file.reader().find({"extensions", "VRMC_vrm"})),
          m_isVrm0(!m_isVrm1 && m_file.reader().find({"extensions", "VRM"})) {}

    PlannedFile write() {
        const std::set<std::string> extensions = extensionsIn(m_file.json());
        if (m_isReused)
            place();
        std::vector<FitJob> jobs = jobsForChangedMaterials();
        const ResolvedMaterial mtoon = m_resolver.resolve({builtinReference("mtoon")}, {});
        const ResolvedMaterial pbr = m_resolver.resolve({builtinReference("pbr")}, {});
        parallelFor(int(jobs.size()), [&](int index) { fitMaterial(jobs[index], mtoon, pbr); });
        GltfMaterialWriter writer(m_file, m_textures, m_plan);
        writer.checkAhead(texturesOf(jobs));
        for (const FitJob& job : jobs)
            writeMaterials(job, mtoon, writer);
        orderBlended(false);
        orderBlended(true);

        dropUnusedTextures(m_file.json());
        embedImages(m_file, m_plan);
        addMissingUvs(m_file);
        listExtensions(m_file.json(), extensions);
        m_file.dropUnusedViews();
        m_file.json()["asset"]["generator"] = mtoonExporterName;
        return {FileNamer().claim(m_source.name) + (m_isVrm0 || m_isVrm1 ? ".vrm" : ".glb"), m_file.toGlb()};
    }

private:
    const ExportedMaterial& materialOf(int slot) const {
        return m_source.materials.at(m_source.slotMaterials.at(slot));
    }

    void place() {
        if (!m_isVrm0)
            applyPlacement(m_file, m_model.placement);
        else if (m_model.placement != Placement())
            m_plan.lose(Loss::LeftOut, "The model's axes and scale", "VRM 0.x allows no turned or scaled bones.");
    }

    /// A material that the artist has not touched stays as its file has it, with all that Toonsmith does not read.
    bool isUntouched(int slot) {
        const MaterialSlot& own = m_model.slots[slot];
        if (!m_isReused || own.sourceIndex < 0)
            return false;
        // Anything else is only shown through a toon stand-in, which is what has to be written.
        const JsonReader material = m_file.reader()["materials"].at(own.sourceIndex);
        const bool isShownAsItIs = m_isVrm0 || own.described.parent == builtinReference("pbr") ||
                                   material.find({"extensions", mtoonExtension}) ||
                                   material.find({"extensions", "KHR_materials_unlit"});
        return isShownAsItIs && isSameMaterial(*materialOf(slot).resolved, m_resolver.resolve(own.described, {}));
    }

    std::vector<FitJob> jobsForChangedMaterials() {
        std::map<int, std::set<int>> slotsByMaterial;
        for (int slot = 0; slot < int(m_model.slots.size()); ++slot)
            if (!isUntouched(slot))
                slotsByMaterial[m_source.slotMaterials.at(slot)].insert(slot);
        std::vector<FitJob> jobs;
        for (const auto& [index, slots] : slotsByMaterial) {
            const ExportedMaterial& material = m_source.materials.at(index);
            jobs.push_back({m_source, m_textures, material.name, material.resolved->expanded(), slots, m_isVrm0});
        }
        return jobs;
    }

    /// Of the slot's material in the file. Primitives that name none are given one.
    size_t claimIndex(int slot) {
        if (!m_isReused || m_model.slots[slot].sourceIndex >= 0)
            return m_isReused ? m_model.slots[slot].sourceIndex : slot;
        const size_t index = m_file.reader().items("materials").size();
        for (Json& mesh : m_file.json()["meshes"])
            for (Json& primitive : mesh["primitives"])
                primitive.emplace("material", index);
        return index;
    }

    void writeMaterials(const FitJob& job, const ResolvedMaterial& mtoon, GltfMaterialWriter& writer) {
        merge(m_plan.problems, job.notes.problems);
        for (const Loss& loss : job.notes.losses)
            m_plan.lose(loss.kind, loss.feature, loss.consequence, job.name);
        for (const int slot : job.slots) {
            const size_t index = m_written[slot] = claimIndex(slot);
            const QString& slotName = isBuiltin(m_model.source) ? job.name : m_model.slots[slot].name;
            Json written = writer.write(slotName, job.model, job.fit, materialOf(slot));
            Json& material = m_file.json()["materials"][index];
            // A slot's name has been made unique, but a VRM 0.x finds materials by the names that its file gave.
            for (const char* key : {"name", "extras"})
                if (m_isReused && material.contains(key))
                    written[key] = material[key];
            material = std::move(written);
            // three-vrm draws nothing for these if they have tangents, and the viewport uses none for a normal map.
            if (job.model == ShadingModel::Mtoon && material.contains("normalTexture"))
                dropAttribute(m_file.json(), index, "TANGENT");
            // Only MToon leaves vertex colours alone.
            if (job.model != ShadingModel::Mtoon && !findActive(job.material, "base-color").get<bool>("useVertexColor"))
                dropAttribute(m_file.json(), index, "COLOR");
            if (m_isVrm0)
                downgradeVrm0Material(m_file, index, job.material.graph == mtoon.graph, job.name, m_plan);
        }
    }

    void orderBlended(bool writesDepth) {
        std::map<size_t, int> offsets;
        std::set<int> allOffsets;
        bool isAnyNew = false;
        for (int slot = 0; slot < int(m_model.slots.size()); ++slot) {
            const ResolvedMaterial material = materialOf(slot).resolved->expanded();
            const Node* output = material.findRole(NodeRole::SurfacePass);
            const RenderState state = output ? surfaceState(material, *output) : RenderState();
            if (state.isBlended() && state.writesDepth == writesDepth) {
                const size_t* written = findIn(m_written, slot);
                isAnyNew |= written != nullptr;
                offsets[written ? *written : m_model.slots[slot].sourceIndex] = state.queueOffset;
                allOffsets.insert(state.queueOffset);
            }
        }
        if (!isAnyNew)
            return;
        if (allOffsets.size() > farthestDrawOrder + 1)
            m_plan.lose(Loss::Approximated, "Draw order", "MToon has only ten, so some blended surfaces share one.");
        for (const auto& [index, wanted] : offsets) {
            const int offset = mtoonDrawOrder(wanted, allOffsets, writesDepth);
            const auto entry = Json::json_pointer("/extensions/VRM/materialProperties") / index;
            if (Json& material = m_file.json()["materials"][index]; material.contains(materialPointer("~")))
                material[materialPointer("~/renderQueueOffsetNumber")] = offset;
            if (m_isVrm0 && m_file.json().contains(entry))
                m_file.json()[entry]["renderQueue"] = vrm0BlendQueue(writesDepth, offset);
        }
    }

    const ExportSource& m_source;
    const Model& m_model;
    ExportPlan& m_plan;
    bool m_isReused;
    GltfFile m_file;
    bool m_isVrm1;
    bool m_isVrm0;
    MaterialResolver m_resolver;
    TextureLibrary m_textures;
    std::map<int, size_t> m_written; ///< From a slot to its new material in the file.
};

} // namespace

void planGltf(const ExportSource& source, ExportPlan& plan) {
    try {
        plan.files.push_back(GltfExport(source, plan).write());
    } catch (const Json::exception& error) {
        // In a part of the file that opening the model did not need.
        throw InputError(source.model->source, QString("is not valid glTF: ") + error.what());
    }
}

} // namespace toon

#pragma once

#include "core/render/pass_sources.h"
#include "core/render/program_cache.h"
#include "core/render/scene.h"
#include "core/render/texture_store.h"

namespace toon {

/// What one pass of a material draws with.
struct GpuPass {
    std::shared_ptr<const LinkedProgram> program;
    std::vector<glm::vec4> values;
    std::vector<BoundTexture> textures; ///< By texture unit.

    bool operator==(const GpuPass&) const = default;
};

/// One version of a material, with everything that it needs on the GPU.
struct GpuMaterial {
    std::array<GpuPass, passCount> passes; ///< With no program for a pass that it skips.
    std::array<GlBuffer, passCount> valuesBlocks;
    std::vector<BoundTexture> textures; ///< By sampler. Holding those that no pass reads spares uploading them again.
    std::array<RenderState, 3> colorStates; ///< Of the surface, the outline and the overlay.

    const RenderState& state(Pass pass) const { return colorStates.at(size_t(pass)); }
    bool drawsIn(Pass pass) const { return passes[size_t(pass)].program != nullptr; }
    void bind(Pass pass) const;
};

using GpuMaterials = std::vector<std::shared_ptr<const GpuMaterial>>;

/// Turns scene materials into GPU ones, and remembers the last version of each that worked.
class MaterialStore {
public:
    MaterialStore(ProgramCache& programs, int largestTexture) : m_programs(programs), m_textures(largestTexture) {}

    /// Adds what is wrong with the materials to `problems`. While one has errors, its last good version draws; if
    /// there was none, whatever of it compiles does, and failing that, warning stripes.
    GpuMaterials prepare(const Scene& scene, const PassOptions& options, Diagnostics& problems);
    /// Frees the materials of which no version is left.
    void collectGarbage();

private:
    /// Scenes with other lights need other programs, and each such variant is kept apart.
    using Key = std::tuple<const MaterialIdentity*, int, bool, bool>;
    struct Entry {
        std::weak_ptr<const MaterialIdentity> identity;
        std::weak_ptr<const SceneMaterial> source;
        PassOptions options;
        std::shared_ptr<const GpuMaterial> drawn;
        std::shared_ptr<const GpuMaterial> lastGood;
        Diagnostics problems;
    };

    /// A version of a material whose programs the driver is compiling.
    struct Update {
        Entry* entry;
        const SceneMaterial* material;
        std::map<Pass, ProgramSources> sources; ///< Empty if there is nothing that could draw.
    };

    Entry& entryOf(const SceneMaterial& material, const PassOptions& options);
    Update startUpdate(Entry& entry, const SceneMaterial& material);
    void finishUpdate(const Update& update);
    void loadValues(const SceneMaterial& material, GpuMaterial& gpu, Diagnostics& problems);
    std::shared_ptr<const GpuMaterial> warningStripes(const PassOptions& options, Diagnostics& problems);

    ProgramCache& m_programs;
    TextureStore m_textures;
    std::map<Key, Entry> m_entries;
};

} // namespace toon

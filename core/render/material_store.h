#pragma once

#include "core/render/pass_sources.h"
#include "core/render/program_cache.h"
#include "core/render/scene.h"
#include "core/render/texture_store.h"

namespace toon {

/// One version of a material, with everything that it needs on the GPU.
struct GpuMaterial {
    std::array<std::shared_ptr<const LinkedProgram>, passCount> programs; ///< Null for a pass that it skips.
    std::vector<BoundTexture> textures;                                   ///< By sampler.
    std::vector<glm::vec4> values;
    GlBuffer valuesBlock;
    std::vector<int> shapeUniforms;         ///< The values that can change its shadow.
    std::array<RenderState, 3> colorStates; ///< Of the surface, the outline and the overlay.

    const RenderState& state(Pass pass) const { return colorStates.at(size_t(pass)); }
    bool drawsIn(Pass pass) const { return programs[size_t(pass)] != nullptr; }
    void bind(Pass pass) const;
};

/// Turns scene materials into GPU ones, and remembers the last version of each that worked.
class MaterialStore {
public:
    MaterialStore(ProgramCache& programs, int largestTexture) : m_programs(programs), m_textures(largestTexture) {}

    /// Adds what is wrong with the material to `problems`. While it has errors, the last good version draws; if
    /// there was none, whatever of it compiles does, and failing that, warning stripes.
    std::shared_ptr<const GpuMaterial> prepare(const std::shared_ptr<const SceneMaterial>& material,
                                               const PassOptions& options, Diagnostics& problems);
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

    bool linkPrograms(const Program& program, const PassOptions& options, GpuMaterial& gpu, Diagnostics& problems);
    void loadValues(const SceneMaterial& material, GpuMaterial& gpu, Diagnostics& problems);
    std::shared_ptr<const GpuMaterial> warningStripes(const PassOptions& options, Diagnostics& problems);

    ProgramCache& m_programs;
    TextureStore m_textures;
    std::map<Key, Entry> m_entries;
};

} // namespace toon

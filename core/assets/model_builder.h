#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"
#include "core/assets/source_mesh.h"

namespace toon {

/// What the readers of all formats share: it checks what they find against the limits, makes names unique, and bakes
/// the rest pose. Everything here throws InputError.
class ModelBuilder {
public:
    static constexpr size_t mostTriangles = 20'000'000;
    static constexpr size_t mostVertices = 3 * mostTriangles;
    static constexpr size_t mostBones = 200'000;
    static constexpr size_t deepestBone = 1'000;
    static constexpr size_t mostMaterials = 10'000;
    static constexpr size_t mostParts = 200'000;
    static constexpr size_t mostMorphDeltas = 100'000'000;
    static constexpr size_t mostKeys = 50'000'000;
    static constexpr size_t mostBindings = 2'000'000;

    ModelBuilder(const QString& source, Loading& loading) : m_model{source}, m_loading(loading) {}

    const QString& source() const { return m_model.source; }
    Loading& loading() const { return m_loading; }
    Rig& rig() { return m_rig; }
    [[noreturn]] void fail(const QString& cause) const;
    void warn(const QString& cause);
    void noteCompanion(const QString& path) { m_model.companions << path; }
    /// Refuses a model with more of something than the limit. Readers ask before they spend the memory.
    void checkCount(size_t count, size_t limit, const char* what) const;

    /// Counts what expressions change and what springs meet, of which a short file can ask for every pair.
    void countBindings(size_t count);

    /// Takes them in any order, with parents that are in range. Returns where each has gone in the rig.
    std::vector<int> setBones(std::vector<Bone> bones);
    /// Binds a skin to a bone, which makes it one of the skeleton. Returns the joint's index.
    uint32_t bind(int bone, const glm::mat4& inverseBind);
    /// A morph with a slider, which it shares with any others of the same name. Returns its index.
    int addMorph(const QString& name, float restWeight);
    /// Drops keys that are not numbers or are out of order, and the track if none is left.
    void addTrack(Clip& clip, Track track);
    void addMesh(SourceMesh mesh);

    /// `materials` are all that meshes and expressions refer to; those that nothing is drawn with get no slot.
    Model finish(const std::vector<MaterialSlot>& materials, const glm::mat4& toWorld) &&;

private:
    uint32_t jointFor(int bone, const glm::mat4& inverseBind);
    void assignSlots(const std::vector<MaterialSlot>& materials);
    void boundJoints();
    void bakeRestPose(bool moves);

    Model m_model;
    Rig m_rig;
    Loading& m_loading;
    std::map<std::pair<int, QByteArray>, uint32_t> m_joints; ///< By bone and the bytes of the matrix.
    std::map<QString, size_t> m_slidersByName;
    size_t m_morphDeltas = 0;
    size_t m_keys = 0;
    size_t m_bindings = 0;
};

} // namespace toon

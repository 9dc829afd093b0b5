#include "core/assets/gltf/vrm_physics.h"

namespace toon {
namespace {

/// Both versions list colliders in groups, and give each spring some of the groups.
class SpringReader {
public:
    SpringReader(const GltfNodes& nodes, ModelBuilder& builder)
        : m_nodes(nodes), m_builder(builder), m_rig(builder.rig()) {}

    void readVrm1(const JsonReader& json) {
        std::vector<int> colliders;
        for (const JsonReader& collider : json.items("colliders")) {
            const auto sphere = collider.find({"shape", "sphere"});
            const auto shape = sphere ? sphere : collider.find({"shape", "capsule"});
            const glm::vec3 offset = shape ? shape->get("offset", glm::vec3(0.0f)) : glm::vec3(0.0f);
            colliders.push_back(!shape ? -1
                                       : addCollider({boneOf(collider, "node"), offset, shape->get("tail", offset),
                                                      shape->get<float>("radius")}));
        }
        for (const JsonReader& group : json.items("colliderGroups")) {
            m_groups.emplace_back();
            for (const JsonReader& member : group.items("colliders"))
                if (const auto index = size_t(member.as<int>()); index < colliders.size())
                    m_groups.back().push_back(colliders[index]);
        }

        const std::vector<glm::mat4> rest = m_rig.boneMatrices(m_rig.restTransforms(), glm::mat4(1.0f));
        for (const JsonReader& chain : json.items("springs")) {
            // The last joint is only the tail of the one before.
            const std::vector<JsonReader> joints = chain.items("joints");
            for (size_t i = 0; i + 1 < joints.size(); ++i) {
                const int bone = boneOf(joints[i], "node");
                const int next = boneOf(joints[i + 1], "node");
                if (bone >= 0 && next >= 0)
                    addSpring({bone, glm::inverse(rest[bone]) * rest[next][3], readSettings(joints[i], "stiffness"),
                               joints[i].get("gravityDir", Spring().gravityDirection)},
                              chain);
            }
        }
    }

    void readVrm0(const JsonReader& json) {
        for (const JsonReader& group : json.items("colliderGroups")) {
            m_groups.emplace_back();
            for (const JsonReader& sphere : group.items("colliders")) {
                // Left in Unity's handedness, unlike the nodes.
                const glm::vec3 offset = readXyz(sphere, "offset", {}) * glm::vec3(1.0f, 1.0f, -1.0f);
                m_groups.back().push_back(
                    addCollider({boneOf(group, "node"), offset, offset, sphere.get<float>("radius")}));
            }
        }
        m_children = m_rig.children();
        m_isSpring.resize(m_rig.bones.size());
        for (const JsonReader& group : json.items("boneGroups"))
            for (const JsonReader& root : group.items("bones"))
                if (const GltfBinding* node = m_nodes.find(root.as<int>()))
                    addVrm0Tree(node->bone, group);
    }

private:
    int boneOf(const JsonReader& holder, const char* key) const {
        const GltfBinding* node = m_nodes.find(holder.get(key, -1));
        return node ? node->bone : -1;
    }

    static glm::vec3 readXyz(const JsonReader& holder, const char* key, glm::vec3 fallback) {
        const auto vector = holder.find(key);
        return vector ? glm::vec3(vector->get<float>("x"), vector->get<float>("y"), vector->get<float>("z")) : fallback;
    }

    static SpringSettings readSettings(const JsonReader& json, const char* stiffnessKey) {
        return {json.get(stiffnessKey, 1.0f), std::clamp(json.get("dragForce", 0.5f), 0.0f, 1.0f),
                json.get<float>("gravityPower"), json.get<float>("hitRadius")};
    }

    /// Every bone from a root down swings toward its first child, or else toward a point 7 cm further on.
    void addVrm0Tree(int root, const JsonReader& group) {
        // From Unity's world to ours, once the model has been turned to face +Z.
        const glm::vec3 gravity = readXyz(group, "gravityDir", Spring().gravityDirection) * glm::vec3(-1, 1, 1);
        for (std::vector<int> pending{root}; !pending.empty();) {
            const int bone = pending.back();
            pending.pop_back();
            if (m_isSpring[bone])
                continue;
            m_isSpring[bone] = true;
            const std::vector<int>& children = m_children[bone];
            const glm::vec3 tail = children.empty() ? 0.07f * directionOf(m_rig.bones[bone].rest.translation, {})
                                                    : m_rig.bones[children.front()].rest.translation;
            addSpring({bone, tail, readSettings(group, "stiffiness"), gravity}, group); // So spelled.
            pending.insert(pending.end(), children.begin(), children.end());
        }
    }

    int addCollider(const Collider& collider) {
        if (collider.bone < 0)
            return -1;
        m_rig.springs.colliders.push_back(collider);
        return int(m_rig.springs.colliders.size()) - 1;
    }

    void addSpring(Spring spring, const JsonReader& chain) {
        if (!isFinite(spring.tail) || spring.tail == glm::vec3(0.0f))
            return;
        spring.center = boneOf(chain, "center");
        for (const JsonReader& group : chain.items("colliderGroups")) {
            const auto index = size_t(group.as<int>());
            const auto colliders = index < m_groups.size() ? std::span(m_groups[index]) : std::span<int>();
            m_builder.countBindings(std::max<size_t>(colliders.size(), 1));
            for (const int collider : colliders)
                if (collider >= 0)
                    spring.contacts.push_back(
                        {collider, m_rig.springs.colliders[collider].radius + spring.settings.radius});
        }
        m_rig.springs.springs.push_back(std::move(spring));
    }

    const GltfNodes& m_nodes;
    ModelBuilder& m_builder;
    Rig& m_rig;
    std::vector<std::vector<int>> m_groups; ///< -1 stands for a collider that could not be used.
    std::vector<std::vector<int>> m_children;
    std::vector<bool> m_isSpring;
};

std::optional<Constraint> readConstraint(const JsonReader& json, int bone, const GltfNodes& nodes) {
    for (const auto& [key, kind] : {std::pair("rotation", Constraint::Rotation), std::pair("roll", Constraint::Roll),
                                    std::pair("aim", Constraint::Aim)}) {
        const auto settings = json.find(key);
        const GltfBinding* source = settings ? nodes.find(settings->get("source", -1)) : nullptr;
        if (!source)
            continue;
        const auto axis = kind == Constraint::Roll
                              ? Axis(2 * settings->choice<int>("rollAxis", {"X", "Y", "Z"}))
                              : settings->choice<Axis>("aimAxis", {"PositiveX", "NegativeX", "PositiveY", "NegativeY",
                                                                   "PositiveZ", "NegativeZ"});
        return Constraint{kind, bone, source->bone, settings->get("weight", 1.0f), axisVector(axis)};
    }
    return std::nullopt;
}

} // namespace

void readVrmPhysics(const JsonReader& root, const GltfNodes& nodes, ModelBuilder& builder) {
    Rig& rig = builder.rig();
    if (const auto springs = root.find({"extensions", "VRMC_springBone"}))
        SpringReader(nodes, builder).readVrm1(*springs);
    else if (const auto older = root.find({"extensions", "VRM", "secondaryAnimation"}))
        SpringReader(nodes, builder).readVrm0(*older);

    const std::vector<JsonReader> json = root.items("nodes");
    for (size_t i = 0; i < json.size(); ++i)
        if (const auto found = json[i].find({"extensions", "VRMC_node_constraint", "constraint"}))
            if (const std::optional<Constraint> constraint = readConstraint(*found, nodes.bindings[i].bone, nodes))
                rig.constraints.push_back(*constraint);
    std::ranges::stable_sort(rig.constraints, {}, &Constraint::bone); // Parents first.
}

} // namespace toon

#include "core/export/unity/unity_prefab.h"

#include "core/export/unity/unity_space.h"
#include "core/export/unity/unity_text.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace toon {

namespace {

constexpr UnityClass gameObjectClass{1, "GameObject"};
constexpr UnityClass transformClass{4, "Transform"};
constexpr UnityClass meshRendererClass{23, "MeshRenderer"};
constexpr UnityClass meshFilterClass{33, "MeshFilter"};
constexpr UnityClass scriptClass{114, "MonoBehaviour"};
constexpr UnityClass skinnedRendererClass{137, "SkinnedMeshRenderer"};

/// Stands for the prefab's own object where a bone's index is asked for.
constexpr int root = -1;

class PrefabWriter {
public:
    explicit PrefabWriter(const UnityPrefab& prefab)
        : m_prefab(prefab), m_rig(*prefab.mesh.model.rig), m_layout(prefab.mesh.layout) {}

    QByteArray write() && {
        std::map<int, QByteArrayList> children;
        for (int bone = 0; bone < int(m_rig.bones.size()); ++bone)
            children[m_rig.bones[bone].parent] << referenceTo(transformClass, bone);

        addRenderer();
        addCharacter();
        addGameObject(root, m_prefab.name, {}, children[root]);
        for (int bone = 0; bone < int(m_rig.bones.size()); ++bone)
            addGameObject(bone, m_rig.bones[bone].name, placeOf(m_layout.nodes[bone]), children[bone]);
        return yamlFile(m_text);
    }

private:
    /// The top bones take in the model's placement, so that the prefab itself stands upright at a scale of 1.
    Transform placeOf(const Bone& bone) const {
        if (bone.parent >= 0)
            return bone.rest;
        // The bone's own scale may be 0, which a matrix would not give back.
        Transform place = Transform::fromMatrix(m_layout.nodesToWorld *
                                                Transform{bone.rest.translation, bone.rest.rotation}.matrix());
        place.scale *= bone.rest.scale;
        return place;
    }

    /// It goes by the bone's name, so that what a scene has changed or attached outlives a change to the skeleton.
    qint64 idOf(UnityClass type, int bone) const {
        const QByteArray key = type.name + (bone == root ? QByteArray() : '/' + m_rig.bones[bone].name.toUtf8());
        return qint64(qFromLittleEndian<quint64>(QCryptographicHash::hash(key, QCryptographicHash::Sha256).data()) >>
                      1);
    }

    QByteArray referenceTo(UnityClass type, int bone) const {
        return "{fileID: " + QByteArray::number(idOf(type, bone)) + '}';
    }

    void addComponent(UnityClass type, int bone, const QString& form, Fields fields) {
        fields["owner"] = referenceTo(gameObjectClass, bone);
        m_text += yamlObject(type, idOf(type, bone), unityTemplate("templates/" + form, fields));
        m_components << "component: " + referenceTo(type, bone);
    }

    /// It takes the components added since the last one.
    void addGameObject(int bone, const QString& name, const Transform& place, const QByteArrayList& children) {
        addComponent(
            transformClass, bone, "transform.yaml",
            {{"rotation", yamlVector(toUnity(place.rotation))},
             {"position", yamlVector(toUnity(place.translation))},
             {"scale", yamlVector(place.scale)},
             {"children", yamlList(children)},
             {"parent", bone == root ? "{fileID: 0}" : referenceTo(transformClass, m_rig.bones[bone].parent)}});
        // Unity wants the transform first.
        m_components.move(m_components.size() - 1, 0);
        m_text += yamlObject(gameObjectClass, idOf(gameObjectClass, bone),
                             unityTemplate("templates/game-object.yaml",
                                           {{"components", yamlList(m_components)}, {"name", yamlString(name)}}));
        m_components.clear();
    }

    void addRenderer() {
        const bool isSkinned = m_prefab.mesh.isSkinned();
        if (!isSkinned)
            addComponent(meshFilterClass, root, "mesh-filter.yaml", {{"mesh", m_prefab.meshAsset}});
        addComponent(isSkinned ? skinnedRendererClass : meshRendererClass, root, "renderer.yaml",
                     {{"materials", yamlList(m_prefab.materials)}, {"skin", isSkinned ? skin() : QByteArray()}});
    }

    QByteArray skin() const {
        QByteArrayList bones, weights;
        for (const Joint& joint : m_layout.joints)
            bones << referenceTo(transformClass, joint.bone);
        for (const MorphTarget& shape : m_prefab.mesh.blendShapes())
            weights << unityNumber(100.0f * shape.restWeight(m_rig));
        // Room for the character to lie down or reach out without being culled.
        const Bounds atRest = toUnity(m_prefab.mesh.model.bounds);
        const Bounds room{atRest.center() - 1.5f * atRest.radius(), atRest.center() + 1.5f * atRest.radius()};
        return unityTemplate("templates/skin.yaml", {{"mesh", m_prefab.meshAsset},
                                                     {"bones", yamlList(bones)},
                                                     {"weights", yamlList(weights)},
                                                     {"root", referenceTo(transformClass, root)},
                                                     {"bounds", yamlBounds(room)}});
    }

    void addCharacter() {
        const int bone = m_rig.findBone(m_prefab.head.bone);
        const bool follows = bone >= 0 && glm::determinant(m_layout.restPose[bone]) != 0.0f;
        const HeadFrame head =
            follows ? m_prefab.head.transformed(glm::inverse(m_layout.restPose[bone])) : m_prefab.head;
        addComponent(scriptClass, root, "character.yaml",
                     {{"script", m_prefab.script},
                      {"head", follows ? referenceTo(transformClass, bone) : "{fileID: 0}"},
                      {"center", yamlVector(toUnity(head.center))},
                      {"radius", unityNumber(head.radius)},
                      {"forward", yamlVector(toUnity(head.forward))},
                      {"up", yamlVector(toUnity(head.up))}});
    }

    const UnityPrefab& m_prefab;
    const Rig& m_rig;
    const ModelLayout& m_layout;
    QByteArray m_text;
    QByteArrayList m_components;
};

} // namespace

QByteArray UnityPrefab::yaml() const {
    return PrefabWriter(*this).write();
}

} // namespace toon

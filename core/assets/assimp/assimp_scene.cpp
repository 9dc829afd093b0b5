#include "core/assets/assimp/assimp_scene.h"

#include "core/assets/assimp/assimp_values.h"
#include "core/assets/assimp/bind_space.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"

#include <QSet>
#include <assimp/scene.h>

namespace toon {
namespace {

Vertex readVertex(const aiMesh& mesh, unsigned i) {
    const auto uv = [&](unsigned set) {
        return glm::vec2(mesh.mTextureCoords[set][i].x, 1.0f - mesh.mTextureCoords[set][i].y);
    };
    Vertex vertex{toGlm(mesh.mVertices[i]), mesh.HasNormals() ? toGlm(mesh.mNormals[i]) : glm::vec4(0.0f)};
    vertex.uv = mesh.HasTextureCoords(0) ? uv(0) : glm::vec2(0.0f);
    vertex.uv2 = mesh.HasTextureCoords(1) ? uv(1) : vertex.uv;
    if (mesh.HasVertexColors(0))
        vertex.color = glm::make_vec4(&mesh.mColors[0][i].r);
    return vertex;
}

std::vector<MorphDelta> readDeltas(const aiMesh& mesh, const aiAnimMesh& target) {
    std::vector<MorphDelta> deltas;
    for (unsigned i = 0; target.HasPositions() && i < std::min(mesh.mNumVertices, target.mNumVertices); ++i) {
        MorphDelta delta{i, toGlm(target.mVertices[i] - mesh.mVertices[i])};
        if (!delta.moves())
            continue;
        if (target.HasNormals() && mesh.HasNormals())
            delta.normal = toGlm(target.mNormals[i] - mesh.mNormals[i]);
        deltas.push_back(delta);
    }
    return deltas;
}

/// Assimp names an FBX morph "channel.shape", and the two are usually the same.
QString morphName(const aiAnimMesh& target) {
    const QString name = toText(target.mName);
    const QString half = name.left(name.size() / 2);
    return name == half + '.' + half ? half : name;
}

// Assimp splits an FBX node that has pivots or a pre-rotation into a chain of helpers, "NAME_$AssimpFbx$_PART". Unless
// a clip moves the helpers, it gives the node keys for the whole chain, so the helpers must be folded into the node.
const QString helperMark = QStringLiteral("_$AssimpFbx$_");

QSet<QString> nodesWithAnimatedHelpers(const aiScene& scene) {
    QSet<QString> names;
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations))
        for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels))
            if (const QString name = toText(channel->mNodeName); name.contains(helperMark))
                names << name.section(helperMark, 0, 0);
    return names;
}

/// Those that undo a geometric transform come after their node.
bool isFoldable(const QString& name, const QSet<QString>& kept) {
    const QString part = name.section(helperMark, 1);
    return !part.isEmpty() && !kept.contains(name.section(helperMark, 0, 0)) &&
           !(part.startsWith("Geometric") && part.endsWith("Inverse"));
}

class SceneReader {
public:
    SceneReader(const aiScene& scene, ModelBuilder& builder) : m_scene(scene), m_builder(builder) {}

    void read() {
        readHierarchy();
        size_t faces = 0;
        for (const aiNode* node : m_nodes)
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
                m_builder.checkCount(faces += m_scene.mMeshes[mesh]->mNumFaces, ModelBuilder::mostTriangles,
                                     "triangles");
        for (size_t i = 0; i < m_nodes.size(); ++i)
            for (const unsigned mesh : std::span(m_nodes[i]->mMeshes, m_nodes[i]->mNumMeshes))
                readMesh(*m_scene.mMeshes[mesh], m_bones[i], toText(m_nodes[i]->mName));
        for (const aiAnimation* animation : std::span(m_scene.mAnimations, m_scene.mNumAnimations))
            readClip(*animation);
    }

private:
    void readHierarchy() {
        const QSet<QString> kept = nodesWithAnimatedHelpers(m_scene);
        std::vector<Bone> bones;
        const auto add = [&](const aiNode* node, int parent) {
            glm::mat4 transform = toGlm(node->mTransformation);
            while (node->mNumChildren == 1 && isFoldable(toText(node->mName), kept)) {
                node = node->mChildren[0];
                transform *= toGlm(node->mTransformation);
            }
            bones.push_back({toText(node->mName), parent, Transform::fromMatrix(transform)});
            m_nodes.push_back(node);
        };
        add(m_scene.mRootNode, -1);
        for (size_t i = 0; i < m_nodes.size(); ++i)
            for (const aiNode* child : std::span(m_nodes[i]->mChildren, m_nodes[i]->mNumChildren))
                add(child, int(i));
        m_bones = m_builder.setBones(std::move(bones));
        const Rig& rig = m_builder.rig();
        m_restPose = rig.boneMatrices(rig.restTransforms(), glm::inverse(rig.bones.front().rest.matrix()));
        // Bones are found by name, and a mesh called "head" often stands beside the bone called "head".
        for (const bool hasMeshes : {false, true})
            for (size_t i = 0; i < m_nodes.size(); ++i)
                if ((m_nodes[i]->mNumMeshes > 0) == hasMeshes)
                    m_bonesByName.emplace(toText(m_nodes[i]->mName), m_bones[i]);
    }

    void readMesh(const aiMesh& source, int bone, const QString& nodeName) {
        constexpr float creaseDegrees = 80.0f;
        m_builder.loading().reach(0.7f);
        SourceMesh mesh{.bone = bone, .parts = {{int(source.mMaterialIndex)}}};
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
            if (face.mNumIndices == 3)
                mesh.parts.front().indices.insert(mesh.parts.front().indices.end(), face.mIndices, face.mIndices + 3);
        if (mesh.parts.front().indices.empty())
            return;
        mesh.vertices.reserve(source.mNumVertices);
        for (unsigned i = 0; i < source.mNumVertices; ++i)
            mesh.vertices.push_back(readVertex(source, i));
        mesh.influences = readInfluences(source, bone);
        for (unsigned i = 0; i < source.mNumAnimMeshes; ++i) {
            // A mesh of several materials comes in as several meshes, each with all its morphs.
            const auto [morph, isNew] = m_morphs.try_emplace({nodeName, i});
            if (isNew)
                morph->second = m_builder.addMorph(morphName(*source.mAnimMeshes[i]), 0.0f);
            mesh.morphs[morph->second] = readDeltas(source, *source.mAnimMeshes[i]);
        }
        if (source.HasNormals())
            mesh.weld();
        else
            mesh.makeNormals(creaseDegrees);
        m_builder.addMesh(std::move(mesh));
    }

    std::vector<Influence> readInfluences(const aiMesh& mesh, int meshNode) {
        std::vector<Influence> influences(mesh.HasBones() ? mesh.mNumVertices : 0);
        const int* first = mesh.HasBones() ? findIn(m_bonesByName, toText(mesh.mBones[0]->mName)) : nullptr;
        const glm::mat4 correction = first && suffixOf(m_builder.source()) == "dae"
                                         ? bindCorrection(mesh, m_restPose[meshNode], m_restPose[*first])
                                         : glm::mat4(1.0f);
        for (const aiBone* source : std::span(mesh.mBones, mesh.mNumBones)) {
            const int* bone = findIn(m_bonesByName, toText(source->mName));
            if (!bone)
                continue;
            const uint32_t joint = m_builder.bind(*bone, toGlm(source->mOffsetMatrix) * correction);
            for (const aiVertexWeight& weight : std::span(source->mWeights, source->mNumWeights))
                influences[weight.mVertexId].add(joint, weight.mWeight);
        }
        return influences;
    }

    void readClip(const aiAnimation& animation) {
        Clip clip{toText(animation.mName)};
        const double ticksPerSecond = animation.mTicksPerSecond > 0.0 ? animation.mTicksPerSecond : 25.0;
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const int* bone = findIn(m_bonesByName, toText(channel->mNodeName));
            const auto add = [&](Track::Property property, auto keys) {
                Track track{property, *bone};
                for (const auto& key : keys) {
                    track.times.push_back(float(key.mTime / ticksPerSecond));
                    track.values.push_back(toGlm(key.mValue));
                }
                m_builder.addTrack(clip, std::move(track));
            };
            if (!bone)
                continue;
            add(Track::Translation, std::span(channel->mPositionKeys, channel->mNumPositionKeys));
            add(Track::Rotation, std::span(channel->mRotationKeys, channel->mNumRotationKeys));
            add(Track::Scale, std::span(channel->mScalingKeys, channel->mNumScalingKeys));
        }
        for (const aiMeshMorphAnim* channel : std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels))
            readMorphChannel(*channel, ticksPerSecond, clip);
        if (!clip.tracks.empty())
            m_builder.rig().clips.push_back(std::move(clip));
    }

    void readMorphChannel(const aiMeshMorphAnim& channel, double ticksPerSecond, Clip& clip) {
        const QString nodeName = toText(channel.mName).section('*', 0, 0);
        std::map<int, Track> tracks;
        for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys)) {
            for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
                if (const int* morph = findIn(m_morphs, {nodeName, key.mValues[i]})) {
                    Track& track = tracks.try_emplace(*morph, Track{Track::MorphWeight, *morph}).first->second;
                    track.times.push_back(float(key.mTime / ticksPerSecond));
                    track.values.emplace_back(float(key.mWeights[i]));
                }
            }
        }
        for (auto& [morph, track] : tracks)
            m_builder.addTrack(clip, std::move(track));
    }

    const aiScene& m_scene;
    ModelBuilder& m_builder;
    std::vector<const aiNode*> m_nodes;
    std::vector<int> m_bones;          ///< For each of the nodes.
    std::vector<glm::mat4> m_restPose; ///< Within the root, which holds the change of axes and units.
    std::map<QString, int> m_bonesByName;
    std::map<std::pair<QString, unsigned>, int> m_morphs;
};

} // namespace

void readAssimpScene(const aiScene& scene, ModelBuilder& builder) {
    SceneReader(scene, builder).read();
}

} // namespace toon

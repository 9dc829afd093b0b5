#include "core/assets/assimp_geometry.h"

#include "core/base/lookup.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <set>
#include <span>

namespace toon {
namespace {

constexpr size_t mostTriangles = 20'000'000;

glm::mat4 toGlm(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

/// The inverse transpose, up to a positive scale, and defined for flattened meshes too.
glm::mat3 normalMatrix(const glm::mat3& m) {
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    return glm::determinant(m) < 0.0f ? -cofactors : cofactors;
}

struct PlacedNode {
    const aiNode* node;
    glm::mat4 transform;
};

/// Parents first, in the file's order.
std::vector<PlacedNode> placeNodes(const aiNode& root, const glm::mat4& toWorld) {
    std::vector<PlacedNode> placed;
    std::vector<PlacedNode> pending{{&root, toWorld}};
    while (!pending.empty()) {
        const PlacedNode next = pending.back();
        pending.pop_back();
        placed.push_back({next.node, next.transform * toGlm(next.node->mTransformation)});
        for (unsigned i = next.node->mNumChildren; i > 0; --i)
            pending.push_back({next.node->mChildren[i - 1], placed.back().transform});
    }
    return placed;
}

class GeometryReader {
public:
    GeometryReader(const std::vector<PlacedNode>& nodes, Model& model) : m_model(model) {
        // Bones are found by name, and a mesh called "head" often stands beside the bone called "head".
        for (const bool hasMeshes : {false, true})
            for (const PlacedNode& placed : nodes)
                if ((placed.node->mNumMeshes > 0) == hasMeshes)
                    m_nodeTransforms.emplace(placed.node->mName.C_Str(), placed.transform);
    }

    void add(const aiMesh& mesh, const glm::mat4& nodeTransform) {
        if (!(mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) || mesh.mNumVertices == 0)
            return;
        if (m_model.triangleCount() + mesh.mNumFaces > mostTriangles)
            throw InputError(m_model.source, QString("has more than the limit of %1 triangles").arg(mostTriangles));
        const std::vector<glm::mat4> skin = skinTransforms(mesh, nodeTransform);
        const auto first = uint32_t(m_model.vertices.size());
        for (unsigned i = 0; i < mesh.mNumVertices; ++i)
            m_model.vertices.push_back(readVertex(mesh, i, skin.empty() ? nodeTransform : skin[i]));

        const bool isMirrored = glm::determinant(glm::mat3(skin.empty() ? nodeTransform : skin.front())) < 0.0f;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
            if (face.mNumIndices == 3)
                for (const int corner : {0, isMirrored ? 2 : 1, isMirrored ? 1 : 2})
                    m_model.indices.push_back(first + face.mIndices[corner]);
        m_model.closePart(int(mesh.mMaterialIndex));
        m_model.boneCount = int(m_bones.size());
    }

private:
    Vertex readVertex(const aiMesh& mesh, unsigned i, const glm::mat4& transform) const {
        Vertex vertex{transform * glm::vec4(toGlm(mesh.mVertices[i]), 1.0f), {0.0f, 1.0f, 0.0f}};
        if (!std::isfinite(glm::dot(vertex.position, vertex.position)))
            throw InputError(m_model.source, "a vertex's position is not a finite number");
        if (mesh.HasNormals())
            if (const glm::vec3 normal = glm::normalize(normalMatrix(transform) * toGlm(mesh.mNormals[i]));
                std::isfinite(normal.x))
                vertex.normal = normal;
        if (mesh.HasTextureCoords(0))
            vertex.uv = toGlm(mesh.mTextureCoords[0][i]);
        vertex.uv2 = mesh.HasTextureCoords(1) ? glm::vec2(toGlm(mesh.mTextureCoords[1][i])) : vertex.uv;
        if (mesh.HasVertexColors(0))
            vertex.color = glm::make_vec4(&mesh.mColors[0][i].r);
        return vertex;
    }

    /// One transform per vertex; empty for a mesh without bones.
    std::vector<glm::mat4> skinTransforms(const aiMesh& mesh, const glm::mat4& nodeTransform) {
        std::vector<glm::mat4> transforms(mesh.HasBones() ? mesh.mNumVertices : 0, glm::mat4(0.0f));
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            m_bones.insert(bone->mName.C_Str());
            if (const glm::mat4* joint = findIn(m_nodeTransforms, bone->mName.C_Str())) {
                const glm::mat4 pose = *joint * toGlm(bone->mOffsetMatrix);
                for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                    transforms[weight.mVertexId] += pose * weight.mWeight;
            }
        }
        // The corner of each matrix has summed the weights, which files do not always normalise.
        for (glm::mat4& transform : transforms)
            transform = transform[3].w > 0.0f ? transform / transform[3].w : nodeTransform;
        return transforms;
    }

    Model& m_model;
    std::map<std::string, glm::mat4> m_nodeTransforms;
    std::set<std::string> m_bones;
};

} // namespace

void readGeometry(const aiScene& scene, const glm::mat4& toWorld, Model& model) {
    const std::vector<PlacedNode> nodes = placeNodes(*scene.mRootNode, toWorld);
    GeometryReader reader(nodes, model);
    for (const PlacedNode& placed : nodes)
        for (const unsigned mesh : std::span(placed.node->mMeshes, placed.node->mNumMeshes))
            reader.add(*scene.mMeshes[mesh], placed.transform);
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations))
        model.animations << QString::fromUtf8(animation->mName.C_Str());
    if (model.parts.empty())
        throw InputError(model.source, "the model has no triangles");
}

} // namespace toon

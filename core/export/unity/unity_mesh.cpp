#include "core/export/unity/unity_mesh.h"

#include "core/assets/motion/posture.h"
#include "core/bake/outline_normals.h"
#include "core/base/lookup.h"
#include "core/export/model/engine_basis.h"
#include "core/export/unity/unity_space.h"
#include "core/export/unity/unity_text.h"

#include <zlib.h>

namespace toon {

namespace {

// Unity skins from three streams: what moves, what does not, and the weights. Each must start on a multiple of 16
// bytes.
struct MovingPart {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec4 tangent;
};
struct StillPart {
    glm::vec4 color;
    glm::vec2 uv;
    glm::vec2 uv2;
    glm::vec4 outlineNormal;
};
struct SkinPart {
    glm::vec4 weights;
    glm::uvec4 joints;
};
constexpr qsizetype streamAlignment = 16;

QByteArrayList channelsOf(bool isSkinned) {
    enum Format { Float = 0, UInt32 = 10 };
    const auto channel = [](int stream, size_t offset, int dimension, Format format = Float) {
        return QString("stream: %1\noffset: %2\nformat: %3\ndimension: %4")
            .arg(stream)
            .arg(offset)
            .arg(format)
            .arg(dimension)
            .toLatin1();
    };
    const QByteArray absent = channel(0, 0, 0);
    return QByteArrayList{channel(0, offsetof(MovingPart, position), 3),    channel(0, offsetof(MovingPart, normal), 3),
                          channel(0, offsetof(MovingPart, tangent), 4),     channel(1, offsetof(StillPart, color), 4),
                          channel(1, offsetof(StillPart, uv), 2),           channel(1, offsetof(StillPart, uv2), 2),
                          channel(1, offsetof(StillPart, outlineNormal), 4)} +
           QByteArrayList(5, absent) +
           QByteArrayList{isSkinned ? channel(2, offsetof(SkinPart, weights), 4) : absent,
                          isSkinned ? channel(2, offsetof(SkinPart, joints), 4, UInt32) : absent};
}

template <typename T>
QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T))};
}

const std::vector<Vertex>& verticesOf(const UnityMesh& mesh) {
    return mesh.isSkinned() ? mesh.model.rig->bindVertices : mesh.model.vertices;
}

QByteArray vertexData(const UnityMesh& mesh) {
    const Rig& rig = *mesh.model.rig;
    const std::vector<Vertex>& vertices = verticesOf(mesh);
    const std::vector<VertexBasis> basis = meshBasis(mesh.model.vertices, mesh.model.indices);
    const Posture rest(rig, mesh.model.restPose(), {});
    std::vector<MovingPart> moving;
    std::vector<StillPart> still;
    std::vector<SkinPart> skin;
    for (size_t i = 0; i < vertices.size(); ++i) {
        const Vertex& vertex = vertices[i];
        const glm::mat3 toRest(mesh.isSkinned() ? rest.skinMatrix(rig.influences[i]) : glm::mat4(1.0f));
        const glm::vec3 tangent = tangentBefore(toRest, basis[i]);
        moving.push_back(
            {toUnity(vertex.position), toUnity(directionOf(vertex.normal)), {toUnity(tangent), -basis[i].tangent.w}});
        still.push_back({vertex.color,
                         toUnityUv(vertex.uv),
                         toUnityUv(vertex.uv2),
                         {foldedOutlineNormal(mesh.model.vertices[i], basis[i]), bakedNormalMark, 0.0f}});
        if (mesh.isSkinned())
            skin.push_back({rig.influences[i].weights, rig.influences[i].joints});
    }
    static_assert(sizeof(StillPart) % streamAlignment == 0);
    QByteArray data = bytesOf(moving);
    data.append(-data.size() & (streamAlignment - 1), '\0');
    return data + bytesOf(still) + bytesOf(skin);
}

Bounds boundsOf(const std::vector<Vertex>& vertices, std::span<const uint32_t> indices) {
    Bounds bounds;
    for (const uint32_t index : indices)
        bounds.include(vertices[index].position);
    return toUnity(bounds);
}

void addTriangles(const UnityMesh& mesh, Fields& fields) {
    const bool isWide = verticesOf(mesh).size() > std::numeric_limits<uint16_t>::max();
    QByteArray buffer;
    QByteArrayList subMeshes;
    for (const int slot : mesh.slots) {
        std::vector<uint32_t> indices;
        for (const MeshPart& part : mesh.model.parts)
            if (part.slot == slot)
                std::ranges::copy(mesh.model.indicesOf(part), std::back_inserter(indices));
        // Mirroring has turned each triangle over.
        for (size_t i = 0; i < indices.size(); i += 3)
            std::swap(indices[i + 1], indices[i + 2]);
        const auto [first, last] = std::ranges::minmax(indices);
        subMeshes << unityTemplate("templates/sub-mesh.yaml",
                                   {{"firstByte", QByteArray::number(buffer.size())},
                                    {"indexCount", QByteArray::number(std::ssize(indices))},
                                    {"firstVertex", QByteArray::number(first)},
                                    {"vertexCount", QByteArray::number(last + 1 - first)},
                                    {"bounds", yamlBounds(boundsOf(verticesOf(mesh), indices))}});
        buffer += isWide ? bytesOf(indices) : bytesOf(std::vector<uint16_t>(indices.begin(), indices.end()));
    }
    fields.insert(
        {{"subMeshes", yamlList(subMeshes)}, {"indexFormat", isWide ? "1" : "0"}, {"indices", buffer.toHex()}});
}

void addBlendShapes(const UnityMesh& mesh, Fields& fields) {
    QByteArrayList deltas, shapes, names;
    for (const MorphTarget& shape : mesh.blendShapes()) {
        const qsizetype first = deltas.size();
        for (const MorphDelta& delta : summedDeltas(*mesh.model.rig, shape, std::identity()))
            deltas << "vertex: " + yamlVector(toUnity(delta.position)) +
                          "\nnormal: " + yamlVector(toUnity(delta.normal)) +
                          "\ntangent: {x: 0, y: 0, z: 0}\nindex: " + QByteArray::number(delta.vertex);
        const QByteArray name = shape.name.toUtf8();
        const uLong hash = crc32(0, reinterpret_cast<const Bytef*>(name.constData()), uInt(name.size()));
        names << "name: " + yamlString(shape.name) + "\nnameHash: " + QByteArray::number(hash) +
                     "\nframeIndex: " + QByteArray::number(shapes.size()) + "\nframeCount: 1";
        shapes << "firstVertex: " + QByteArray::number(first) +
                      "\nvertexCount: " + QByteArray::number(deltas.size() - first) + "\nhasNormals: 1\nhasTangents: 0";
    }
    fields.insert({{"deltas", yamlList(deltas)},
                   {"shapes", yamlList(shapes)},
                   {"shapeNames", yamlList(names)},
                   {"fullWeights", yamlList(QByteArrayList(shapes.size(), "100"))}});
}

void addJoints(const UnityMesh& mesh, Fields& fields) {
    QByteArrayList bindPoses, boneBounds;
    for (const Joint& joint : mesh.layout.joints) {
        const glm::mat4 matrix = toUnity(joint.inverseBind);
        QByteArrayList elements;
        for (int row = 0; row < 4; ++row)
            for (int column = 0; column < 4; ++column)
                elements << 'e' + QByteArray::number(row) + QByteArray::number(column) + ": " +
                                unityNumber(matrix[column][row]);
        bindPoses << elements.join('\n');
        const Bounds bounds = toUnity(joint.bounds);
        boneBounds << "m_Min: " + yamlVector(bounds.min) + "\nm_Max: " + yamlVector(bounds.max);
    }
    fields.insert({{"bindPoses", yamlList(bindPoses)}, {"boneBounds", yamlList(boneBounds)}});
}

} // namespace

std::vector<MorphTarget> UnityMesh::blendShapes() const {
    std::vector<MorphTarget> shapes;
    for (const LaidMesh& mesh : layout.meshes) {
        for (const MorphTarget& target : mesh.targets) {
            MorphTarget* shape = findBy(shapes, &MorphTarget::name, target.name);
            if (!shape)
                shape = &shapes.emplace_back(MorphTarget{target.name, {}, target.isMix});
            // A morph that spans two of the layout's meshes is listed in both.
            for (const Expression::Share& share : target.morphs)
                if (!findBy(shape->morphs, &Expression::Share::target, share.target))
                    shape->morphs.push_back(share);
        }
    }
    return shapes;
}

QByteArray UnityMesh::yaml(const QString& name) const {
    const QByteArray data = vertexData(*this);
    Fields fields{{"name", yamlString(name)},
                  {"vertexCount", QByteArray::number(std::ssize(verticesOf(*this)))},
                  {"channels", yamlList(channelsOf(isSkinned()))},
                  {"dataSize", QByteArray::number(data.size())},
                  {"data", data.toHex()},
                  {"bounds", yamlBounds(boundsOf(verticesOf(*this), model.indices))}};
    addTriangles(*this, fields);
    addBlendShapes(*this, fields);
    addJoints(*this, fields);
    return unityTemplate("templates/mesh.yaml", fields);
}

} // namespace toon

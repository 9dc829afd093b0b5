#include "core/assets/gltf/gltf_compression.h"

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/model_builder.h"
#include "core/base/files.h"
#include "core/base/lookup.h"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <meshoptimizer.h>

namespace toon {
namespace {

GltfAccessor unpacked(const draco::Mesh& mesh, const JsonReader& id, bool isNormalized) {
    static const std::map<draco::DataType, GltfComponent> components{
        {draco::DT_INT8, GltfComponent::Byte},          {draco::DT_UINT8, GltfComponent::UnsignedByte},
        {draco::DT_INT16, GltfComponent::Short},        {draco::DT_UINT16, GltfComponent::UnsignedShort},
        {draco::DT_UINT32, GltfComponent::UnsignedInt}, {draco::DT_FLOAT32, GltfComponent::Float}};
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(uint32_t(id.as<int>()));
    const GltfComponent* component = attribute ? findIn(components, attribute->data_type()) : nullptr;
    if (!component || attribute->num_components() == 0 || attribute->num_components() > 4)
        id.fail("the compressed mesh has no such attribute");
    const qsizetype size = attribute->byte_stride();
    QByteArray bytes(size * mesh.num_points(), Qt::Uninitialized);
    for (uint32_t point = 0; point < mesh.num_points(); ++point)
        attribute->GetMappedValue(draco::PointIndex(point), bytes.data() + size * point);
    return {bytes, *component, attribute->num_components(), isNormalized};
}

/// The library takes memory for the counts that a mesh claims before it finds that the data is not there.
bool claimsTooMuch(draco::DecoderBuffer buffer) {
    draco::DracoHeader header{};
    draco::GeometryMetadata metadata;
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok() ||
        ((header.flags & METADATA_FLAG_MASK) && !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)))
        return false;
    const bool isEdgebreaker = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING;
    buffer.Advance(isEdgebreaker ? 1 : 0);
    const auto count = [&] {
        uint32_t value = 0;
        if (header.version_major == 2 && header.version_minor == 2)
            draco::DecodeVarint(&value, &buffer);
        else
            buffer.Decode(&value);
        return value;
    };
    const std::array counts{count(), count()};
    const size_t faces = counts[isEdgebreaker ? 1 : 0];
    return faces > ModelBuilder::mostTriangles || counts[isEdgebreaker ? 0 : 1] > ModelBuilder::mostVertices;
}

} // namespace

DecodedPrimitive decodeDraco(const GltfFile& file, const JsonReader& primitive) {
    const JsonReader extension = primitive["extensions"][dracoExtension];
    const QByteArrayView bytes = file.view(extension["bufferView"].as<int>());
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), size_t(bytes.size()));
    if (claimsTooMuch(buffer))
        extension.fail("the compressed mesh is damaged, or has more than the limit of triangles");
    const auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!result.ok())
        extension.fail("the compressed mesh is damaged: " + QString::fromStdString(result.status().error_msg_string()));
    const draco::Mesh& mesh = *result.value();

    DecodedPrimitive decoded;
    for (const auto& [name, id] : extension["attributes"].members()) {
        const int accessor = primitive["attributes"][qUtf8Printable(name)].as<int>();
        decoded.attributes.emplace(name,
                                   unpacked(mesh, id, file.reader()["accessors"].at(accessor).get<bool>("normalized")));
    }
    for (uint32_t face = 0; face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(face)))
            decoded.triangles.push_back(corner.value());
    return decoded;
}

QByteArray decodeMeshopt(const JsonReader& extension, QByteArrayView compressed) {
    enum Mode { Attributes, Triangles, Indices };
    enum ViewFilter { None, Octahedral, Quaternion, Exponential };
    const auto mode = extension["mode"].choice<Mode>({"ATTRIBUTES", "TRIANGLES", "INDICES"});
    const auto filter = extension.choice<ViewFilter>("filter", {"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL"});
    const qsizetype count = extension["count"].as<int>();
    const qsizetype stride = extension["byteStride"].as<int>();
    // The library only asserts these.
    const bool fitsMode = mode == Attributes ? stride > 0 && stride <= 256 && stride % 4 == 0
                                             : (stride == 2 || stride == 4) && (mode == Indices || count % 3 == 0);
    const bool fitsFilter =
        filter == None ||
        (mode == Attributes && (filter == Exponential || stride == 8 || (filter == Octahedral && stride == 4)));
    if (!fitsMode || !fitsFilter || count < 0 || count * stride > binaryFileLimit)
        extension.fail("its count, stride, mode and filter do not go together");

    constexpr qsizetype bestRatio = 1024;
    if (count * stride > bestRatio * compressed.size())
        extension.fail("the compressed data is damaged");
    QByteArray bytes(count * stride, Qt::Uninitialized);
    using Decoder = int (*)(void*, size_t, size_t, const unsigned char*, size_t);
    const std::array<Decoder, 3> decode{meshopt_decodeVertexBuffer, meshopt_decodeIndexBuffer,
                                        meshopt_decodeIndexSequence};
    if (decode[mode](bytes.data(), size_t(count), size_t(stride),
                     reinterpret_cast<const unsigned char*>(compressed.data()), size_t(compressed.size())) != 0)
        extension.fail("the compressed data is damaged");
    if (filter != None)
        std::array{meshopt_decodeFilterOct, meshopt_decodeFilterQuat,
                   meshopt_decodeFilterExp}[filter - 1](bytes.data(), size_t(count), size_t(stride));
    return bytes;
}

} // namespace toon

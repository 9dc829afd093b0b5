#include "core/assets/gltf/gltf_materials.h"

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/gltf/mtoon_fields.h"
#include "core/assets/image_cache.h"
#include "core/assets/plain_material.h"
#include "core/assets/texture_finder.h"
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"

namespace toon {
namespace {

Sampling readSampling(const JsonReader& sampler) {
    const auto wrap = [&](const char* key) {
        return Wrap((std::ranges::find(gltfWraps, sampler.get<int>(key)) - gltfWraps.begin()) % gltfWraps.size());
    };
    Sampling sampling{wrap("wrapS"), wrap("wrapT")};
    if (sampler.get<int>("magFilter") == gltfFilters[int(Filter::None)][int(Filter::Nearest)])
        sampling.magnify = Filter::Nearest;
    for (const Filter mipmaps : {Filter::Linear, Filter::Nearest, Filter::None})
        for (const Filter minify : {Filter::Linear, Filter::Nearest})
            if (sampler.get<int>("minFilter") == gltfFilters[int(mipmaps)][int(minify)])
                std::tie(sampling.mipmaps, sampling.minify) = std::pair(mipmaps, minify);
    return sampling;
}

std::optional<JsonReader> findField(const JsonReader& material, const MtoonField& field) {
    std::optional<JsonReader> found = material;
    for (const QByteArray& key : QByteArray(field.place).split('/'))
        if (found && !key.isEmpty())
            found = key == "~" ? found->find({"extensions", mtoonExtension}) : found->find(key.constData());
    return found;
}

bool isBlack(const Value* value) {
    return !value || *value == Value(Color());
}

/// A file with only colours gets toon stand-ins, since that is what the artist came for. One with maps for a physical
/// look needs that look, and in a VRM or an export of ours a material that is not MToon is so by choice.
bool keepsPbr(const JsonReader& root) {
    return root.find({"extensions", "VRM"}) || root.find({"extensions", "VRMC_vrm"}) ||
           root["asset"].get<QString>("generator") == mtoonExporterName ||
           std::ranges::any_of(root.items("materials"), [](const JsonReader& material) {
               return material.find({"pbrMetallicRoughness", "metallicRoughnessTexture"}) ||
                      material.find("occlusionTexture") || material.find("emissiveTexture") ||
                      material.find("normalTexture");
           });
}

class MaterialReader {
public:
    explicit MaterialReader(const GltfFile& file)
        : m_file(file), m_root(file.reader()), m_finder(file.path()), m_keepsPbr(keepsPbr(m_root)) {}

    Material read(const JsonReader& material) {
        m_materialName = material.get("name", stemOf(m_file.path()));
        Parameters parameters;
        readFields(material, mtoonFields, parameters);
        const auto glossy = material.find({"extensions", "KHR_materials_pbrSpecularGlossiness"});
        if (const auto diffuse = glossy ? glossy->find("diffuseTexture") : std::nullopt)
            parameters.emplace("baseMap", readTexture(*diffuse));
        const auto baseColor = material.find({"pbrMetallicRoughness", "baseColorFactor"});
        readCore(material, baseColor || !glossy ? baseColor : glossy->find("diffuseFactor"), parameters);
        const bool isUnlit = material.find({"extensions", "KHR_materials_unlit"}).has_value();
        if (const auto mtoon = material.find({"extensions", mtoonExtension})) {
            readMtoon(*mtoon, parameters);
        } else if (isUnlit || !m_keepsPbr) {
            deriveShade(parameters, isUnlit);
        } else {
            readFields(material, pbrFields, parameters);
            parameters.emplace("metallic", glossy ? 0.0f : 1.0f);
            parameters.emplace("roughness", 1.0f);
            return {builtinReference("pbr"), std::move(parameters)};
        }
        return {builtinReference("mtoon"), std::move(parameters)};
    }

private:
    void readFields(const JsonReader& material, std::span<const MtoonField> fields, Parameters& parameters) {
        for (const MtoonField& field : fields)
            if (const auto found = findField(material, field))
                parameters.emplace(field.parameter, readField(*found, field.kind));
    }

    Value readField(const JsonReader& reader, MtoonField::Kind kind) {
        switch (kind) {
        case MtoonField::Number:
            return reader.as<float>();
        case MtoonField::Fraction:
            return std::clamp(reader.as<float>(), 0.0f, 1.0f);
        case MtoonField::Color:
            // Some exporters add an alpha.
            return tidyColor({reader.at(0).as<float>(), reader.at(1).as<float>(), reader.at(2).as<float>()});
        case MtoonField::Texture:
        case MtoonField::DataTexture:
            break;
        }
        return readTexture(reader);
    }

    static void readCore(const JsonReader& material, const std::optional<JsonReader>& baseColor,
                         Parameters& parameters) {
        if (baseColor) {
            const auto color = baseColor->as<glm::vec4>();
            parameters["litColor"] = tidyColor(color);
            if (color.a < 1.0f)
                parameters["opacity"] = std::max(color.a, 0.0f);
        }
        if (const auto mode = material.get<QString>("alphaMode").toLower(); mode == "mask" || mode == "blend")
            parameters["alphaMode"] = mode;
        // Left solid, a lens or a cornea would hide the eye behind it.
        if (const auto clear = material.find({"extensions", "KHR_materials_transmission", "transmissionFactor"});
            clear && clear->as<float>() > 0.0f)
            parameters.insert(
                {{"alphaMode", QString("blend")}, {"opacity", 1.0f - 0.8f * std::min(clear->as<float>(), 1.0f)}});
        if (const auto cutoff = material.find("alphaCutoff"))
            parameters["alphaCutoff"] = cutoff->as<float>();
        if (material.get<bool>("doubleSided"))
            parameters["doubleSided"] = true;

        if (isBlack(findIn(parameters, "emissionColor")))
            parameters.erase("emissionColor");
        else
            parameters["emission"] = true;
        for (const auto& [extension, key] : emissiveStrengthPlaces)
            if (const auto strength = material.find({"extensions", extension, key}))
                parameters.emplace("emissionIntensity", strength->as<float>());
    }

    static void readMtoon(const JsonReader& mtoon, Parameters& parameters) {
        // The schema says white, but three-vrm draws black.
        parameters.emplace("shadeColor", Color());
        if (mtoon.get<bool>("transparentWithZWrite"))
            parameters["depthWrite"] = true;
        if (!isBlack(findIn(parameters, "rimColor")) || parameters.contains("matcapMap"))
            parameters["rim"] = true;

        const auto outlineMode = mtoon.get<QString>("outlineWidthMode", "none");
        if (outlineMode != "none" && mtoon.get<float>("outlineWidthFactor") > 0.0f)
            parameters["outline"] = true;
        if (mtoon.get("outlineLightingMixFactor", 1.0f) <= 0.0f) {
            parameters.erase("outlineLighting");
            parameters["outlineTinted"] = false;
        }
        if (outlineMode == "screenCoordinates")
            parameters["outlineUnits"] = QString("screen");

        const glm::vec2 scroll(mtoon.get<float>("uvAnimationScrollXSpeedFactor"),
                               mtoon.get<float>("uvAnimationScrollYSpeedFactor"));
        if (scroll != glm::vec2(0.0f))
            parameters["uvScroll"] = scroll;
        if (scroll != glm::vec2(0.0f) || mtoon.get<float>("uvAnimationRotationSpeedFactor") != 0.0f)
            parameters["uvAnimation"] = true;
    }

    TextureRef readTexture(const JsonReader& info) {
        if (info["index"].as<int>() == -1) // UniVRM's way to say that there is none.
            return {};
        const JsonReader entry = m_root["textures"].at(info["index"].as<int>());
        auto source = entry.find("source");
        for (const char* extension : {"EXT_texture_webp", "MSFT_texture_dds"})
            source = source ? source : entry.find({"extensions", extension, "source"});
        if (!source)
            return {};
        TextureRef texture = image(source->as<int>());
        if (const int sampler = entry.get("sampler", -1); sampler != -1)
            texture.sampling = readSampling(m_root["samplers"].at(sampler));
        const auto transform = info.find({"extensions", "KHR_texture_transform"});
        texture.usesSecondUvs = (transform && transform->find("texCoord") ? *transform : info).get<int>("texCoord") > 0;
        if (transform)
            texture.transform = {transform->get("offset", glm::vec2(0.0f)), transform->get("scale", glm::vec2(1.0f)),
                                 transform->get<float>("rotation")};
        return texture;
    }

    const TextureRef& image(int index) {
        if (const TextureRef* known = findIn(m_images, index))
            return *known;
        const JsonReader entry = m_root["images"].at(index);
        const std::optional<QByteArray> bytes = m_file.embeddedImage(entry);
        if (bytes && (m_embeddedBytes += bytes->size()) > binaryFileLimit)
            entry.fail("the images are larger than the limit of 2 GiB");
        const auto name = entry.get<QString>("name");
        return m_images[index] = bytes ? embeddedTexture(*bytes, name.isEmpty() ? m_materialName : name,
                                                         entry.get<QString>("mimeType", "image/img").section('/', -1))
                                       : m_finder.find(entry["uri"].as<QString>());
    }

    const GltfFile& m_file;
    JsonReader m_root;
    TextureFinder m_finder;
    bool m_keepsPbr;
    std::map<int, TextureRef> m_images;
    qint64 m_embeddedBytes = 0; ///< Many images may name the same bytes.
    QString m_materialName;     ///< An image without a name is named after its first user.
};

/// Vertex colours multiply a core material, and are ignored by MToon.
void noteVertexColors(const JsonReader& root, std::vector<MaterialSlot>& slots) {
    for (const JsonReader& mesh : root.items("meshes"))
        for (const JsonReader& primitive : mesh.items("primitives"))
            if (const int index = primitive.get("material", -1); index != -1)
                if (!root["materials"].at(index).find({"extensions", mtoonExtension}) &&
                    primitive.find({"attributes", "COLOR_0"}))
                    slots[index].described.parameters["vertexColor"] = true;
}

} // namespace

std::vector<MaterialSlot> readGltfMaterials(const GltfFile& file) {
    MaterialReader reader(file);
    std::vector<MaterialSlot> slots;
    for (const JsonReader& material : file.reader().items("materials"))
        slots.push_back({material.get<QString>("name"), reader.read(material), int(slots.size())});
    noteVertexColors(file.reader(), slots);
    slots.push_back({"Default", {builtinReference("mtoon"), {{"vertexColor", true}}}});
    deriveShade(slots.back().described.parameters, false);
    return slots;
}

} // namespace toon

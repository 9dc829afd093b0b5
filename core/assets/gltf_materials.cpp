#include "core/assets/gltf_materials.h"

#include "core/assets/gltf_file.h"
#include "core/assets/image_cache.h"
#include "core/assets/mtoon_fields.h"
#include "core/assets/plain_material.h"
#include "core/assets/texture_finder.h"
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

class MaterialReader {
public:
    explicit MaterialReader(const GltfFile& file) : m_file(file), m_root(file.reader()), m_finder(file.path()) {}

    Material read(const JsonReader& material) {
        m_materialName = material.get("name", stemOf(m_file.path()));
        Parameters parameters;
        for (const MtoonField& field : mtoonFields)
            if (const auto found = findField(material, field))
                parameters.emplace(field.parameter, readField(*found, field.kind));
        readCore(material, parameters);
        if (const auto mtoon = material.find({"extensions", mtoonExtension}))
            readMtoon(*mtoon, parameters);
        else
            deriveShade(parameters, material.find({"extensions", "KHR_materials_unlit"}).has_value());
        return {builtinReference("mtoon"), std::move(parameters)};
    }

private:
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
            break;
        }
        return readTexture(reader);
    }

    static void readCore(const JsonReader& material, Parameters& parameters) {
        if (const auto factor = material.find({"pbrMetallicRoughness", "baseColorFactor"})) {
            const auto color = factor->as<glm::vec4>();
            parameters["litColor"] = tidyColor(color);
            if (color.a < 1.0f)
                parameters["opacity"] = std::max(color.a, 0.0f);
        }
        if (const auto mode = material.get<QString>("alphaMode").toLower(); mode == "mask" || mode == "blend")
            parameters["alphaMode"] = mode;
        if (const auto cutoff = material.find("alphaCutoff"))
            parameters["alphaCutoff"] = cutoff->as<float>();
        if (material.get<bool>("doubleSided"))
            parameters["doubleSided"] = true;

        if (isBlack(findIn(parameters, "emissionColor")))
            parameters.erase("emissionColor");
        else
            parameters["emission"] = true;
        if (const auto strength = material.find({"extensions", "KHR_materials_emissive_strength", "emissiveStrength"}))
            parameters["emissionIntensity"] = strength->as<float>();
        else if (const auto older =
                     material.find({"extensions", "VRMC_materials_hdr_emissiveMultiplier", "emissiveMultiplier"}))
            parameters["emissionIntensity"] = older->as<float>();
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
        const JsonReader entry = m_root["textures"].at(info["index"].as<int>());
        auto source = entry.find("source");
        source = source ? source : entry.find({"extensions", "EXT_texture_webp", "source"});
        if (!source)
            return {};
        TextureRef texture = image(source->as<int>());
        if (const auto sampler = entry.find("sampler"))
            texture.sampling = readSampling(m_root["samplers"].at(sampler->as<int>()));
        if (const auto transform = info.find({"extensions", "KHR_texture_transform"}))
            texture.transform = {transform->get("offset", glm::vec2(0.0f)), transform->get("scale", glm::vec2(1.0f)),
                                 transform->get<float>("rotation")};
        return texture;
    }

    const TextureRef& image(int index) {
        if (const TextureRef* known = findIn(m_images, index))
            return *known;
        const JsonReader entry = m_root["images"].at(index);
        const std::optional<QByteArray> bytes = m_file.embeddedImage(entry);
        const auto name = entry.get<QString>("name");
        return m_images[index] = bytes ? embeddedTexture(*bytes, name.isEmpty() ? m_materialName : name,
                                                         entry.get<QString>("mimeType", "image/img").section('/', -1))
                                       : m_finder.find(entry["uri"].as<QString>());
    }

    const GltfFile& m_file;
    JsonReader m_root;
    TextureFinder m_finder;
    std::map<int, TextureRef> m_images;
    QString m_materialName; ///< An image without a name is named after its first user.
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
    return slots;
}

} // namespace toon

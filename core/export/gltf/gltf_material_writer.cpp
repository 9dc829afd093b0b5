#include "core/export/gltf/gltf_material_writer.h"

#include "core/assets/gltf/material_pointer.h"
#include "core/assets/image.h"
#include "core/assets/image_cache.h"
#include "core/base/lookup.h"
#include "core/base/parallel.h"
#include "core/export/checked_image.h"
#include "core/export/exported_image.h"

namespace toon {
namespace {

template <typename T>
T valueOr(const Parameters& parameters, const char* name, T fallback) {
    const T* value = std::get_if<T>(findIn(parameters, name));
    return value ? *value : fallback;
}

void writeModes(const Parameters& mtoon, Json& extension) {
    extension["transparentWithZWrite"] = valueOr(mtoon, "depthWrite", false);
    extension["renderQueueOffsetNumber"] = std::lround(valueOr(mtoon, "queueOffset", 0.0f));
    const auto units = valueOr(mtoon, "outlineUnits", QString());
    extension["outlineWidthMode"] = units.isEmpty() ? QString("none") : units + "Coordinates";
    if (!valueOr(mtoon, "outlineTinted", true))
        extension["outlineLightingMixFactor"] = 0;
    if (const auto scroll = valueOr(mtoon, "uvScroll", glm::vec2(0.0f)); scroll != glm::vec2(0.0f)) {
        extension["uvAnimationScrollXSpeedFactor"] = toJson(scroll.x);
        extension["uvAnimationScrollYSpeedFactor"] = toJson(scroll.y);
    }
}

} // namespace

void GltfMaterialWriter::checkAhead(std::vector<TextureRef> textures) {
    QSet<QString> seen;
    std::erase_if(textures, [&](const TextureRef& each) {
        const bool isRepeat = seen.contains(each.path);
        seen << each.path;
        return isRepeat || !each.isSet() || isKnownToBeSound(each);
    });
    std::mutex mutex;
    parallelFor(int(textures.size()), [&](int index) {
        try {
            const QString& path = textures[index].path;
            if (const QByteArray bytes = readFile(path); !portableImageSuffix(bytes).isEmpty()) {
                checkedImage(bytes, path, ColorSpace::Srgb);
                const std::scoped_lock lock(mutex);
                m_checked << path;
            }
        } catch (const InputError&) {
            return; // Writing its material tells why.
        }
    });
}

/// What has just been baked, or been decoded for baking, is not decoded again.
bool GltfMaterialWriter::isKnownToBeSound(const TextureRef& texture) const {
    return texture.embedded || m_checked.contains(texture.path) || m_textures.hasDecoded(texture);
}

Json GltfMaterialWriter::write(const QString& name, ShadingModel model, const Parameters& parameters,
                               const ExportedMaterial& material) {
    Json json{{"name", name}, {"pbrMetallicRoughness", {{"metallicFactor", 0}}}};
    // Viewers without MToon fall back on the unlit extension.
    if (model != ShadingModel::Pbr)
        json["extensions"]["KHR_materials_unlit"] = Json::object();
    if (model == ShadingModel::Mtoon)
        json["extensions"][mtoonExtension] = {{"specVersion", "1.0"}};
    writeFields(mtoonFields, parameters, material, json);
    writeFields(pbrFields, parameters, material, json);
    if (model == ShadingModel::Mtoon)
        writeModes(parameters, json["extensions"][mtoonExtension]);
    writeCore(parameters, material, json);
    return json;
}

void GltfMaterialWriter::writeFields(std::span<const MtoonField> fields, const Parameters& parameters,
                                     const ExportedMaterial& material, Json& json) {
    for (const MtoonField& field : fields) {
        const Value* value = findIn(parameters, field.parameter);
        const Json::json_pointer place = materialPointer(field.place);
        // A texture's scale goes with the texture.
        if (!value || !json.contains(place.parent_pointer()))
            continue;
        const Json written =
            std::visit(Overloaded{[](const float& number) { return toJson(number); },
                                  [&](const Color& color) { return colorFactor(color, material); },
                                  [&](const TextureRef& texture) {
                                      return textureInfo(texture,
                                                         field.kind == MtoonField::DataTexture ? ColorSpace::Linear
                                                                                               : ColorSpace::Srgb,
                                                         material);
                                  },
                                  [](const auto&) { return Json(); }},
                       *value);
        if (!written.is_null())
            json[place] = written;
    }
}

void GltfMaterialWriter::writeCore(const Parameters& mtoon, const ExportedMaterial& material, Json& json) {
    Json& baseColor = json["pbrMetallicRoughness"]["baseColorFactor"];
    baseColor = colorFactor(valueOr(mtoon, "litColor", Color{glm::vec3(1.0f)}), material);
    baseColor.push_back(toJson(valueOr(mtoon, "opacity", 1.0f)));
    const QString alphaMode = valueOr(mtoon, "alphaMode", QString("opaque")).toUpper();
    json["alphaMode"] = alphaMode;
    if (alphaMode == "MASK")
        json["alphaCutoff"] = toJson(valueOr(mtoon, "alphaCutoff", 0.5f));
    json["doubleSided"] = valueOr(mtoon, "doubleSided", false);
    if (valueOr(mtoon, "emissionMap", TextureRef()).isSet() && !json.contains("emissiveTexture"))
        json.erase("emissiveFactor"); // Without its missing mask, the whole surface would glow.
    if (const float intensity = valueOr(mtoon, "emissionIntensity", 1.0f); intensity != 1.0f)
        json["extensions"]["KHR_materials_emissive_strength"] = {{"emissiveStrength", toJson(intensity)}};
}

Json GltfMaterialWriter::colorFactor(const Color& color, const ExportedMaterial& material) {
    const glm::vec3 clipped = glm::clamp(color.linear(), 0.0f, 1.0f);
    if (glm::distance(clipped, color.linear()) > 1e-4f)
        m_plan.lose(Loss::Approximated, "HDR colour", "glTF holds no colour brighter than white.", material.name);
    return toJson(clipped);
}

Json GltfMaterialWriter::textureInfo(const TextureRef& texture, ColorSpace readAs, const ExportedMaterial& material) {
    const std::optional<int> image = texture.isSet() ? addImage(texture, readAs, material) : std::nullopt;
    if (!image)
        return nullptr;
    const Sampling& how = texture.sampling;
    const int sampler = indexIn("samplers", {{"magFilter", gltfFilters[int(Filter::None)][int(how.magnify)]},
                                             {"minFilter", gltfFilters[int(how.mipmaps)][int(how.minify)]},
                                             {"wrapS", gltfWraps[int(how.wrapU)]},
                                             {"wrapT", gltfWraps[int(how.wrapV)]}});
    Json info{{"index", indexIn("textures", {{"sampler", sampler}, {"source", *image}})}};
    if (texture.usesSecondUvs)
        info["texCoord"] = 1;
    if (const UvTransform& transform = texture.transform; transform != UvTransform())
        info["extensions"]["KHR_texture_transform"] = {{"offset", toJson(transform.offset)},
                                                       {"rotation", toJson(transform.rotation)},
                                                       {"scale", toJson(transform.scale)}};
    return info;
}

std::optional<int> GltfMaterialWriter::addImage(const TextureRef& texture, ColorSpace readAs,
                                                const ExportedMaterial& material) {
    const std::pair key(texture.path, readAs);
    if (const int* known = findIn(m_images, key))
        return *known;
    const std::optional<QByteArray> bytes = portableBytes(texture, readAs, material);
    if (!bytes)
        return std::nullopt;
    if (const std::optional<int> own = findImage(*bytes))
        return m_images[key] = *own;
    return m_images[key] =
               indexIn("images", {{"name", stemWithoutDigest(texture.path)},
                                  {"bufferView", m_file.addView(*bytes)},
                                  {"mimeType", portableImageSuffix(*bytes) == "png" ? "image/png" : "image/jpeg"}});
}

/// As a PNG or a JPEG.
std::optional<QByteArray> GltfMaterialWriter::portableBytes(const TextureRef& texture, ColorSpace readAs,
                                                            const ExportedMaterial& material) {
    if (isKnownToBeSound(texture))
        if (const QByteArray bytes = readImageBytes(texture); !portableImageSuffix(bytes).isEmpty())
            return bytes;
    const std::optional<ExportedImage> image = exportedImage(texture, readAs, material, m_plan);
    return image ? std::optional(image->bytes) : std::nullopt;
}

std::optional<int> GltfMaterialWriter::findImage(const QByteArray& bytes) const {
    const std::vector<JsonReader> images = m_file.reader().items("images");
    for (size_t i = 0; i < images.size(); ++i)
        if (const auto view = images[i].find("bufferView"); view && m_file.view(view->as<int>()) == bytes)
            return int(i);
    return std::nullopt;
}

/// Of an entry in one of the file's top-level lists, to which it is added unless it is there.
int GltfMaterialWriter::indexIn(const char* list, const Json& entry) {
    Json& entries = m_file.json()[list];
    if (entries.is_null())
        entries = Json::array();
    const auto index = size_t(std::find(entries.begin(), entries.end(), entry) - entries.begin());
    if (index == entries.size())
        entries.push_back(entry);
    return int(index);
}

} // namespace toon

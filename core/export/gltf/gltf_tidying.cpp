#include "core/export/gltf/gltf_tidying.h"

#include "core/export/model/gltf_arrays.h"

namespace toon {
namespace {

/// Calls `visit(key, member)` for every member of every object. Extras are the application's own, and are passed over.
template <typename AnyJson, typename Visit>
void forEachMember(AnyJson& json, const Visit& visit) {
    for (auto member = json.begin(); json.is_structured() && member != json.end(); ++member) {
        if (json.is_object() && member.key() == "extras")
            continue;
        if (json.is_object())
            visit(member.key(), *member);
        forEachMember(*member, visit);
    }
}

/// By glTF's convention, which extensions follow too.
bool isTextureInfo(const std::string& key, const Json& member) {
    return key.ends_with("Texture") && member.is_object() && member.contains("index");
}

void addIfPresent(std::vector<Json*>& references, Json& json, const char* place) {
    if (const Json::json_pointer pointer(place); json.contains(pointer))
        references.push_back(&json[pointer]);
}

/// Keeps the entries of a top-level list that `references` hold the indices of.
void keepReferenced(Json& json, const char* list, std::vector<Json*> references) {
    if (!json.contains(list) || !json[list].is_array())
        return;
    Json& entries = json[list];
    std::erase_if(references, [&](const Json* each) {
        return !each->is_number_integer() || each->get<size_t>() >= entries.size();
    });
    std::map<size_t, size_t> renumbered;
    for (const Json* reference : references)
        renumbered[reference->get<size_t>()] = 0;
    Json kept = Json::array();
    for (auto& [before, after] : renumbered) {
        after = kept.size();
        kept.push_back(entries[before]);
    }
    for (Json* reference : references)
        *reference = renumbered[reference->get<size_t>()];
    entries = std::move(kept);
}

std::vector<Json*> textureReferences(Json& json) {
    std::vector<Json*> references;
    forEachMember(json, [&](const std::string& key, Json& member) {
        if (isTextureInfo(key, member))
            references.push_back(&member["index"]);
        if (key == "textureProperties" && member.is_object())
            for (Json& index : member)
                references.push_back(&index);
    });
    addIfPresent(references, json, "/extensions/VRM/meta/texture");
    return references;
}

/// The members of this name in the textures and their extensions.
std::vector<Json*> membersOfTextures(Json& json, const char* name) {
    std::vector<Json*> references;
    if (json.contains("textures"))
        forEachMember(json["textures"], [&](const std::string& key, Json& member) {
            if (key == name)
                references.push_back(&member);
        });
    return references;
}

void eraseSets(Json& attributes, const std::string& name) {
    for (auto each = attributes.begin(); each != attributes.end();)
        each = each.key() == name || each.key().starts_with(name + '_') ? attributes.erase(each) : std::next(each);
}

bool isKnownExtension(const std::string& name) {
    return name == "VRM" ||
           std::ranges::any_of(std::array{"KHR_", "VRMC_", "EXT_texture_", "EXT_mesh", "MSFT_texture_"},
                               [&](const char* prefix) { return name.starts_with(prefix); });
}

} // namespace

std::set<std::string> extensionsIn(const Json& json) {
    std::set<std::string> names;
    forEachMember(json, [&](const std::string& key, const Json& member) {
        if (key == "extensions" && member.is_object())
            for (const auto& extension : member.items())
                names.insert(extension.key());
    });
    return names;
}

void listExtensions(Json& json, const std::set<std::string>& before) {
    const std::set<std::string> present = extensionsIn(json);
    for (const std::string_view key : {"extensionsUsed", "extensionsRequired"}) {
        Json list = Json::array();
        for (const Json& name : json.value(key, Json::array()))
            if (name.is_string() && (present.contains(name) || !before.contains(name)))
                list.push_back(name);
        for (const std::string& name : present)
            if (key == "extensionsUsed" && std::find(list.begin(), list.end(), name) == list.end())
                list.push_back(name);
        if (list.empty())
            json.erase(key);
        else
            json[key] = std::move(list);
    }
}

void dropUnusedTextures(Json& json) {
    if (!std::ranges::all_of(extensionsIn(json), isKnownExtension))
        return;
    keepReferenced(json, "textures", textureReferences(json));
    keepReferenced(json, "samplers", membersOfTextures(json, "sampler"));
    std::vector<Json*> images = membersOfTextures(json, "source");
    addIfPresent(images, json, "/extensions/VRMC_vrm/meta/thumbnailImage");
    keepReferenced(json, "images", images);
    for (const char* list : {"textures", "samplers", "images"})
        if (json.contains(list) && json[list].empty())
            json.erase(list);
}

void dropAttribute(Json& json, size_t material, const char* name) {
    for (Json& mesh : json["meshes"]) {
        for (Json& primitive : mesh["primitives"]) {
            if (primitive.value("material", Json()) != material)
                continue;
            eraseSets(primitive["attributes"], name);
            if (const Json::json_pointer draco("/extensions/KHR_draco_mesh_compression/attributes");
                primitive.contains(draco))
                eraseSets(primitive[draco], name);
            for (size_t i = 0; primitive.contains("targets") && i < primitive["targets"].size(); ++i)
                eraseSets(primitive["targets"][i], name);
        }
    }
}

void addMissingUvs(GltfFile& file) {
    const size_t meshCount = file.reader().items("meshes").size();
    for (int mesh = 0; mesh < int(meshCount); ++mesh) {
        for (int index = 0; index < int(file.reader()["meshes"].at(mesh).items("primitives").size()); ++index) {
            const JsonReader root = file.reader();
            const JsonReader primitive = root["meshes"].at(mesh)["primitives"].at(index);
            const auto positions = primitive.find({"attributes", "POSITION"});
            const int material = primitive.get("material", -1);
            if (!positions || material < 0)
                continue;
            int sets = 0;
            forEachMember(root["materials"].at(material).json(), [&](const std::string& key, const Json& member) {
                if (isTextureInfo(key, member))
                    sets = std::max(sets, member.value("texCoord", Json(0)) == 0 ? 1 : 2);
            });
            int first = primitive["attributes"].get("TEXCOORD_0", -1);
            if (sets > 0 && first < 0) {
                const GltfAccessor places(file, *positions);
                first = addFloats(file, std::vector(places.size(), glm::vec2(0.0f)), GltfUse::Vertices);
            }
            for (int set = 0; set < sets; ++set)
                file.json()["meshes"][size_t(mesh)]["primitives"][size_t(index)]["attributes"].emplace(
                    "TEXCOORD_" + std::to_string(set), first);
        }
    }
}

} // namespace toon

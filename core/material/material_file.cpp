#include "core/material/material_file.h"

#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/base/versioned_file.h"
#include "core/material/value_json.h"

#include <QDir>
#include <QSet>

namespace toon {
namespace {

constexpr FileFormat format{"toonmat", 1};

Input readInput(const JsonReader& reader) {
    if (reader.isObject() && reader.json().size() == 1) {
        if (const auto parameter = reader.find("parameter"))
            return ParameterRef{parameter->as<QString>()};
        if (const auto link = reader.find("link"))
            return readLink(*link);
    }
    return readValue(reader);
}

Json inputToJson(const Input& input, const QString& folder) {
    return std::visit(Overloaded{[&](const Value& value) { return valueToJson(value, folder); },
                                 [](const ParameterRef& parameter) {
                                     return Json{{"parameter", parameter.name}};
                                 },
                                 [](const Link& link) {
                                     return Json{{"link", QString(link.node + '.' + link.output)}};
                                 }},
                      input);
}

Node readNode(const JsonReader& reader) {
    Node node{reader["id"].as<QString>(), reader["type"].as<QString>(), reader.get<QString>("title"),
              reader.get("position", glm::vec2(0.0f))};
    if (const auto inputs = reader.find("inputs"))
        for (const auto& [pin, input] : inputs->members())
            node.inputs.emplace(pin, readInput(input));
    node.unreadMembers = reader.membersOtherThan({"id", "type", "title", "position", "inputs"});
    return node;
}

Json nodeToJson(const Node& node, const QString& folder) {
    Json json{{"id", node.id}, {"type", node.type}};
    if (!node.title.isEmpty())
        json["title"] = node.title;
    if (node.position != glm::vec2(0.0f))
        json["position"] = toJson(node.position);
    for (const auto& [pin, input] : node.inputs)
        json["inputs"][pin.toStdString()] = inputToJson(input, folder);
    appendMembers(json, node.unreadMembers);
    return json;
}

std::vector<JsonReader> itemsUpTo(size_t limit, const JsonReader& root, const char* key) {
    std::vector<JsonReader> items = root.items(key);
    if (items.size() > limit)
        root.fail(QString("there are more than the limit of %1 %2").arg(limit).arg(key));
    return items;
}

Graph readGraph(const JsonReader& root) {
    constexpr size_t mostNodeFolders = 64;
    Graph graph;
    QSet<QString> ids;
    for (const JsonReader& reader : itemsUpTo(Graph::mostNodes, root, "nodes")) {
        const Node& node = graph.nodes.emplace_back(readNode(reader));
        if (ids.contains(node.id))
            reader.fail("another node has the id " + inQuotes(node.id));
        ids.insert(node.id);
    }
    for (const JsonReader& comment : itemsUpTo(Graph::mostNodes, root, "comments")) {
        comment.allowOnly({"text", "position", "size"});
        graph.comments.push_back(
            {comment["text"].as<QString>(), comment["position"].as<glm::vec2>(), comment["size"].as<glm::vec2>()});
    }
    for (const JsonReader& folder : itemsUpTo(mostNodeFolders, root, "nodeFolders"))
        graph.nodeFolders << folder.reference();
    return graph;
}

} // namespace

Material loadMaterial(const QString& reference) {
    if (isBuiltin(reference) && !builtinTemplates().contains(reference))
        throw InputError(reference, "no such template; there are " + builtinTemplates().join(", "));
    return readMaterial(readVersionedFile(materialPath(reference), format));
}

QByteArray serializeMaterial(const Material& material, const QString& path) {
    Json json{{format.name, format.version}};
    json.update(materialToJson(material, path));
    return formatJson(json);
}

Link readLink(const JsonReader& reader) {
    const auto target = reader.as<QString>();
    if (!target.contains('.'))
        reader.fail("expected \"node.output\", found " + inQuotes(target));
    return {target.section('.', 0, -2), target.section('.', -1)};
}

Material readMaterial(const JsonReader& root) {
    const auto parent = root.find("parent");
    if (parent.has_value() == root.find("nodes").has_value())
        root.fail("a material has either a \"parent\" or \"nodes\"");

    Material material;
    material.description = root.get<QString>("description");
    if (const auto parameters = root.find("parameters"))
        for (const auto& [name, value] : parameters->members())
            material.parameters.emplace(name, readValue(value));
    if (!parent)
        material.graph = readGraph(root);
    else if (material.parent = parent->reference(); material.parent.isEmpty())
        parent->fail("expected a template such as builtin:two-tone, or a .toonmat file");
    material.unreadMembers =
        root.membersOtherThan({format.name, "description", "parent", "parameters", "nodes", "comments", "nodeFolders"});
    return material;
}

Json materialToJson(const Material& material, const QString& path) {
    const QString folder = folderOf(path);
    Json json = Json::object();
    if (!material.description.isEmpty())
        json["description"] = material.description;
    if (material.isInstance())
        json["parent"] = relativeReference(material.parent, folder);
    for (const auto& [name, value] : material.parameters)
        json["parameters"][name.toStdString()] = valueToJson(value, folder);
    if (!material.isInstance()) {
        for (const QString& nodeFolder : material.graph.nodeFolders)
            if (nodeFolder != nodeFolderBeside(path))
                json["nodeFolders"].push_back(relativeReference(nodeFolder, folder));
        json["nodes"] = Json::array();
        for (const Node& node : material.graph.nodes)
            json["nodes"].push_back(nodeToJson(node, folder));
        for (const Comment& comment : material.graph.comments)
            json["comments"].push_back(
                {{"text", comment.text}, {"position", toJson(comment.position)}, {"size", toJson(comment.size)}});
    }
    appendMembers(json, material.unreadMembers);
    return json;
}

QString materialPath(const QString& reference) {
    return isBuiltin(reference) ? dataPath("resources/templates/" + builtinName(reference) + ".toonmat") : reference;
}

QStringList builtinTemplates() {
    QStringList references;
    for (const QString& file : QDir(dataPath("resources/templates")).entryList({"*.toonmat"}, QDir::Files, QDir::Name))
        references << builtinReference(stemOf(file));
    return references;
}

QString nodeFolderBeside(const QString& path) {
    return path.isEmpty() || isBuiltin(path) ? QString() : resolveReference("nodes", folderOf(path));
}

} // namespace toon

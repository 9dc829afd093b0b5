#include "widgets/graph/graph_editor.h"

#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/material/edits/material_edits.h"
#include "core/material/graph_order.h"
#include "core/material/material_file.h"
#include "core/material/nodes/node_group.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace toon {
namespace {

/// Clipboard text has no folder of its own, so its paths start at the root.
QString clipboardPath() {
    return QDir::rootPath() + "clipboard";
}

/// What this program last copied. Unlike its text, it holds images that are still inside a model.
struct Copied {
    QString text;
    Material fragment;
};

Copied& lastCopied() {
    static Copied copied;
    return copied;
}

} // namespace

GraphEditor::GraphEditor(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_document(session.document()), m_materialId(m_document.currentMaterial()) {
    connect(&m_document, &Document::changed, this, [this](Document::Changes changes) {
        if (!(changes & (Document::Materials | Document::Selection)))
            return;
        const bool isSame = std::exchange(m_materialId, m_document.currentMaterial()) == m_document.currentMaterial();
        const auto resolved = material();
        NodeIds left = isSame ? m_selection : NodeIds();
        std::erase_if(left, [&](const QString& id) { return !resolved->graph.find(id); });
        select(left, isSame && m_comment < int(resolved->graph.comments.size()) ? m_comment : std::nullopt);
    });
}

void GraphEditor::select(NodeIds ids, std::optional<int> comment) {
    if (ids == m_selection && comment == m_comment)
        return;
    m_selection = std::move(ids);
    m_comment = comment;
    Q_EMIT selectionChanged();
}

void GraphEditor::selectAll() {
    NodeIds all;
    for (const Node& node : material()->graph.nodes)
        all.insert(node.id);
    select(all);
}

bool GraphEditor::isLocked() const {
    const Material* own = m_document.material(m_materialId);
    return !own || (own->isInstance() && !isBuiltin(own->parent));
}

void GraphEditor::takeOwnCopy() {
    edits::changeMaterial(m_document, m_materialId, tr("Copy Graph from Parent"), copyGraphFromParent);
}

bool GraphEditor::change(const QString& text, const edits::MaterialChange& change) {
    if (isLocked())
        Q_EMIT m_session.remarked(tr("This graph belongs to the material's parent. Choose Make Own Copy to edit it."));
    else
        edits::changeGraph(m_document, m_materialId, text, change);
    return !isLocked();
}

void GraphEditor::add(const QString& type, glm::vec2 position, const std::optional<LooseEnd>& end) {
    const auto resolved = material();
    const NodeDefinition* definition = resolved->library->find(type);
    QString id;
    const auto addAndJoin = [&](Material& material, const ResolvedMaterial&) {
        id = addNode(material, type, position);
        if (const std::optional<QString> pin = end ? fittingPin(*definition, *end, *resolved) : std::nullopt)
            setLink(material, end->isOutput ? PinAddress{id, *pin} : PinAddress{end->node, end->pin},
                    end->isOutput ? Link{end->node, end->pin} : Link{id, *pin});
    };
    if (definition && change(tr("Add %1").arg(definition->title), addAndJoin) && material()->graph.find(id))
        select({id});
}

void GraphEditor::plug(const Link& from, const std::optional<PinAddress>& to, const std::optional<PinAddress>& lifted) {
    change(to ? tr("Link") : tr("Unlink"), [&](Material& material, const ResolvedMaterial&) {
        if (lifted)
            setLink(material, *lifted, std::nullopt);
        if (to)
            setLink(material, *to, from);
    });
}

void GraphEditor::move(const NodeIds& ids, std::optional<int> comment, glm::vec2 shift) {
    change(tr("Move Nodes"), [&](Material& material, const ResolvedMaterial&) {
        for (Node& node : material.graph.nodes)
            if (ids.contains(node.id))
                node.position += shift;
        if (comment)
            material.graph.comments.at(*comment).position += shift;
    });
}

void GraphEditor::removeSelection() {
    change(tr("Remove Nodes"), [this](Material& material, const ResolvedMaterial& resolved) {
        if (m_comment)
            material.graph.comments.erase(material.graph.comments.begin() + *m_comment);
        for (const QString& id : m_selection)
            if (const NodeDefinition* definition = resolved.definition(*resolved.graph.find(id));
                !definition || definition->role != NodeRole::SurfacePass)
                removeNode(material, resolved, id);
    });
    select({});
}

void GraphEditor::toggleSelection() {
    const auto toggle = [this](Material& material, const ResolvedMaterial& resolved) {
        for (const Node& node : resolved.graph.nodes) {
            const NodeDefinition* definition = resolved.definition(node);
            if (!m_selection.contains(node.id) || !definition || !definition->canSwitchOff())
                continue;
            const Value switched = !resolved.isEnabled(node);
            const bool isInherited = switched == resolved.inheritedValue(node, *findPin(*definition, enabledPin)) &&
                                     (node.parameter(enabledPin) || !material.isInstance());
            setPin(material, resolved, {node.id, enabledPin}, isInherited ? std::nullopt : std::optional(switched));
        }
    };
    edits::changeMaterial(m_document, m_materialId, tr("Switch Nodes"), toggle);
}

void GraphEditor::copy() const {
    const Material fragment = copyNodes(*material(), m_selection);
    if (fragment.graph.nodes.empty())
        return;
    lastCopied() = {serializeMaterial(fragment, clipboardPath()), fragment};
    QGuiApplication::clipboard()->setText(lastCopied().text);
}

void GraphEditor::paste(glm::vec2 position) {
    const QString text = QGuiApplication::clipboard()->text();
    try {
        pasteFragment(tr("Paste Nodes"),
                      text == lastCopied().text ? lastCopied().fragment
                                                : readMaterial(JsonReader::parse(text, clipboardPath())),
                      position);
    } catch (const InputError&) {
        Q_EMIT m_session.remarked(tr("There are no nodes on the clipboard."));
    }
}

void GraphEditor::duplicate() {
    const Material fragment = copyNodes(*material(), m_selection);
    if (!fragment.graph.nodes.empty())
        pasteFragment(tr("Duplicate Nodes"), fragment, topLeftOf(fragment.graph) + 30.0f);
}

void GraphEditor::pasteFragment(const QString& text, const Material& fragment, glm::vec2 position) {
    NodeIds pasted;
    change(text,
           [&](Material& material, const ResolvedMaterial&) { pasted = pasteNodes(material, fragment, position); });
    select(pasted);
}

void GraphEditor::align(Alignment edge, const NodeSizes& sizeOf) {
    change(tr("Align Nodes"),
           [&](Material& material, const ResolvedMaterial&) { alignNodes(material.graph, m_selection, edge, sizeOf); });
}

void GraphEditor::layOut(const NodeSizes& sizeOf) {
    change(tr("Tidy Up"), [&](Material& material, const ResolvedMaterial&) {
        NodeIds ids = m_selection;
        if (ids.size() < 2)
            for (const Node& node : material.graph.nodes)
                ids.insert(node.id);
        layOutNodes(material.graph, ids, sizeOf);
    });
}

void GraphEditor::addComment(const Comment& comment) {
    if (change(tr("Add Comment"),
               [&](Material& material, const ResolvedMaterial&) { material.graph.comments.push_back(comment); }))
        select({}, int(material()->graph.comments.size()) - 1);
}

void GraphEditor::groupSelection(const QString& path) {
    const auto resolved = material();
    NodeIds ids = m_selection;
    std::erase_if(ids, [&](const QString& id) {
        const Node& node = *resolved->graph.find(id);
        return !resolved->definition(node) || resolved->definition(node)->isPass() || node.type == stemOf(path);
    });
    Graph graph = resolved->graph;
    if (ids.empty())
        throw InputError(path, tr("select the nodes to group first; outputs cannot be grouped"));
    const QString id = graph.unusedId(stemOf(path));
    NodeGroup group = collapseIntoGroup(graph, *resolved, ids, stemOf(path), id);
    if (!signalOrder(graph).cycle.isEmpty())
        throw InputError(path, tr("a wire leaves these nodes and comes back to them; select the nodes in between too"));
    group.title = labelFor(stemOf(path));
    writeFile(path, serializeNodeGroup(group, path));
    m_document.reload({path, folderOf(path)});
    if (change(tr("Group Nodes"), [&](Material& material, const ResolvedMaterial&) {
            material.graph.nodes = graph.nodes;
            useNodeFolder(material, path);
        }))
        select({id});
}

void GraphEditor::addCustomNode(const QString& path, glm::vec2 position) {
    const QString type = wordsOf(stemOf(path)).join('-');
    if (type.isEmpty() || type.front().isDigit())
        throw InputError(path, tr("a node's name starts with a letter from A to Z"));
    writeFile(path, readFile(dataPath("resources/custom-node.glsl.in")).replace("@id", type.toUtf8()));
    m_document.reload({path, folderOf(path)});
    QString id;
    if (change(tr("Add Custom Node"), [&](Material& material, const ResolvedMaterial&) {
            id = addNode(material, type, position);
            useNodeFolder(material, path);
        }))
        select({id});
}

void GraphEditor::ungroupSelection() {
    NodeIds freed;
    change(tr("Ungroup"), [&](Material& material, const ResolvedMaterial& resolved) {
        Graph& graph = material.graph;
        const auto unusedId = [&](const QString& inner) {
            return uniqueName(inner, "-", [&](const QString& id) { return graph.find(id) || resolved.graph.find(id); });
        };
        for (const QString& id : m_selection)
            if (const NodeDefinition* definition = resolved.definition(*resolved.graph.find(id));
                definition && definition->group)
                freed.merge(expandGroup(graph, id, *definition->group, unusedId));
    });
    std::erase_if(freed, [this](const QString& id) { return !material()->graph.find(id); });
    if (!freed.empty())
        select(freed);
}

void GraphEditor::useNodeFolder(Material& material, const QString& file) const {
    const QString beside = nodeFolderBeside(m_document.contents().materialFiles.at(m_materialId).path);
    if (folderOf(file) != beside && !material.graph.nodeFolders.contains(folderOf(file)))
        material.graph.nodeFolders << folderOf(file);
}

std::optional<QString> fittingPin(const NodeDefinition& definition, const LooseEnd& end,
                                  const ResolvedMaterial& material) {
    const Node* node = material.graph.find(end.node);
    const InputPin* target = node && material.definition(*node) ? material.definition(*node)->input(end.pin) : nullptr;
    const int width = end.isOutput ? outputWidth(material, {end.node, end.pin}) : target ? widthOf(target->type) : 0;
    std::vector<std::pair<QString, int>> candidates;
    if (end.isOutput) {
        for (const InputPin& pin : definition.inputs)
            if (pin.acceptsLinks() && canConvert(width, widthOf(pin.type)))
                candidates.emplace_back(pin.name, widthOf(pin.type));
    } else if (!definition.isPass()) {
        for (const OutputPin& pin : definition.outputs)
            if (pin.type == ValueType::Number || canConvert(widthOf(pin.type), width))
                candidates.emplace_back(pin.name, widthOf(pin.type));
    }
    // A pin that needs no conversion is most likely the one meant.
    std::stable_partition(candidates.begin(), candidates.end(),
                          [&](const auto& each) { return each.second == width || each.second == 0; });
    return candidates.empty() ? std::nullopt : std::optional(candidates.front().first);
}

} // namespace toon

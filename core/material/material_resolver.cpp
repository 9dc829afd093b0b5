#include "core/material/material_resolver.h"

#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/base/versioned_file.h"
#include "core/material/material_file.h"
#include "core/material/nodes/node_group.h"
#include "core/material/ramps/ramp_file.h"
#include "core/material/validation.h"

namespace toon {
namespace {

constexpr size_t mostAncestors = 64;

/// A broken node file is an error only where it may be the node that the graph is missing, or replace one it uses.
Diagnostics libraryProblems(const ResolvedMaterial& material) {
    Diagnostics problems = material.library->problems;
    for (Diagnostic& problem : problems) {
        const bool matters = std::ranges::any_of(material.graph.nodes, [&](const Node& node) {
            return !material.definition(node) || node.type == stemOf(problem.file);
        });
        problem.severity = matters ? Severity::Error : Severity::Warning;
    }
    return problems;
}

void expandGroups(ResolvedMaterial& material) {
    try {
        material.expandedGraph = withGroupsExpanded(material);
        if (material.expandedGraph && !hasErrors(material.problems))
            merge(material.problems, validateGraph(material.expanded()));
    } catch (const InputError& error) {
        material.problems.push_back(error.diagnostic());
        material.expandedGraph.emplace();
    }
}

} // namespace

ResolvedMaterial MaterialResolver::resolve(const Material& material, const QString& path, const QString& name) {
    ResolvedMaterial resolved;
    resolved.graphFile = resolved.file = path.isEmpty() ? name : path;
    const std::vector<Ancestor> chain = ancestry(material, resolved);
    if (chain.empty()) {
        resolved.library = library();
        return resolved;
    }

    resolved.graph = chain.back().material->graph;
    resolved.graphFile = chain.back().file;
    const QString beside = nodeFolderBeside(material.isInstance() ? resolved.graphFile : path);
    if (!beside.isEmpty() && !resolved.graph.nodeFolders.contains(beside))
        resolved.graph.nodeFolders << beside;
    resolved.library = library(resolved.graph.nodeFolders);

    // Inserting never replaces, so the nearest ancestor wins.
    for (size_t i = 1; i < chain.size(); ++i)
        resolved.inherited.insert(chain[i].material->parameters.begin(), chain[i].material->parameters.end());
    resolved.parameters = material.parameters;
    resolved.parameters.insert(resolved.inherited.begin(), resolved.inherited.end());

    merge(resolved.problems, libraryProblems(resolved));
    merge(resolved.problems, validateGraph(resolved));
    for (const Ancestor& ancestor : chain) {
        merge(resolved.problems, warnOfUnreadMembers(ancestor.material->unreadMembers, ancestor.file));
        merge(resolved.problems, validateParameters(ancestor.material->parameters, ancestor.file, resolved));
    }
    expandGroups(resolved);
    readReferences(resolved);
    return resolved;
}

std::shared_ptr<const NodeLibrary> MaterialResolver::library(const QStringList& nodeFolders) {
    if (const auto* loaded = findIn(m_libraries, nodeFolders))
        return *loaded;
    NodeLibrary loaded = nodeFolders.isEmpty() ? loadBuiltinNodes() : *library();
    for (const QString& folder : nodeFolders)
        loaded.addFolder(folder);
    return m_libraries[nodeFolders] = std::make_shared<const NodeLibrary>(std::move(loaded));
}

void MaterialResolver::forget(const QSet<QString>& paths) {
    std::erase_if(m_materials, [&](const auto& entry) { return paths.contains(materialPath(entry.first)); });
    std::erase_if(m_ramps, [&](const auto& entry) { return paths.contains(entry.first); });
    std::erase_if(m_libraries, [&](const auto& entry) { return entry.second->sources.intersects(paths); });
}

/// The material, then its parents up to the one with the graph. Empty, with the problem reported, if there is none.
std::vector<MaterialResolver::Ancestor> MaterialResolver::ancestry(const Material& material,
                                                                   ResolvedMaterial& resolved) {
    std::vector<Ancestor> chain{{resolved.file, &material}};
    QStringList names{fileNameOf(resolved.file)};
    const auto giveUp = [&](const QString& file, const QString& message) {
        resolved.problems.push_back({Severity::Error, file, message});
        return std::vector<Ancestor>();
    };
    while (chain.back().material->isInstance()) {
        const QString parent = chain.back().material->parent;
        names << fileNameOf(parent);
        if (findBy(chain, &Ancestor::file, parent))
            return giveUp(resolved.file, "the parents form a cycle: " + names.join(" -> "));
        if (chain.size() > mostAncestors)
            return giveUp(resolved.file, QString("has more than the limit of %1 ancestors").arg(mostAncestors));
        if (!isBuiltin(parent))
            resolved.sources.insert(parent);
        try {
            chain.push_back({parent, &parentMaterial(parent)});
        } catch (const InputError& error) {
            const Diagnostic& cause = error.diagnostic();
            const QString line = cause.line > 0 ? ':' + QString::number(cause.line) : QString();
            return giveUp(chain.back().file, "its parent " + cause.file + line + ": " + cause.message);
        }
    }
    if (isBuiltin(chain.back().file))
        resolved.sources.insert(materialPath(chain.back().file));
    return chain;
}

const Material& MaterialResolver::parentMaterial(const QString& reference) {
    if (const Material* open = m_openFiles.material ? m_openFiles.material(reference) : nullptr)
        return *open;
    if (const Material* loaded = findIn(m_materials, reference))
        return *loaded;
    return m_materials.emplace(reference, loadMaterial(reference)).first->second;
}

void MaterialResolver::readReferences(ResolvedMaterial& resolved) {
    const auto readRamp = [&](const QString& path) {
        resolved.sources.insert(path);
        const Ramp* ramp = m_openFiles.ramp ? m_openFiles.ramp(path) : nullptr;
        ramp = ramp ? ramp : findIn(m_ramps, path);
        try {
            resolved.sharedRamps[path] = ramp ? *ramp : m_ramps.emplace(path, loadRamp(path)).first->second;
        } catch (const InputError& error) {
            merge(resolved.problems, {error.diagnostic()});
        }
    };
    for (const Node& node : (resolved.expandedGraph ? *resolved.expandedGraph : resolved.graph).nodes) {
        const NodeDefinition* definition = resolved.definition(node);
        if (!definition)
            continue;
        for (const InputPin& pin : definition->inputs) {
            if (pin.type == ValueType::Ramp) {
                if (const QString path = std::get<RampValue>(resolved.value(node, pin)).path; !path.isEmpty())
                    readRamp(path);
            } else if (pin.type == ValueType::Texture) {
                if (const auto texture = std::get<TextureRef>(resolved.value(node, pin));
                    texture.isSet() && !texture.embedded)
                    resolved.sources.insert(texture.path);
            }
        }
    }
}

} // namespace toon

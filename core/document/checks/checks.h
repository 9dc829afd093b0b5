#pragma once

#include "core/document/checks/checker.h"
#include "core/material/edits/material_edits.h"
#include "core/material/node_view.h"

/// The checks that runChecks() runs, and what they share. docs/baking.md says what each finds.
namespace toon::checks {

Findings colorSpaces(const CheckSubject& subject);
Findings shadeTextures(const CheckSubject& subject);
Findings textureCounts(const CheckSubject& subject);
Findings faceChannels(const CheckSubject& subject);

// These need the subject to have a model.
Findings faceLayouts(const CheckSubject& subject, MeshMeasures::Known& known);
Findings splitOutlines(const CheckSubject& subject, MeshMeasures::Known& known);
Findings sortConflicts(const CheckSubject& subject, MeshMeasures::Known& known, Progress& progress);

/// Calls `visit(material, node)` for each node of that type that takes effect; with no type, for all that do.
template <typename Visit>
void forEachNode(const CheckSubject& subject, const QString& type, const Visit& visit) {
    for (const CheckedMaterial& material : subject.materials)
        for (const Node& node : material.resolved->graph.nodes)
            if ((type.isEmpty() || node.type == type) && material.resolved->isActive(node))
                visit(material, node);
}

template <typename T>
T valueOf(const CheckedMaterial& material, const Node& node, const QString& pin) {
    return NodeView{*material.resolved, &node}.get<T>(pin);
}

/// `message` goes on from the material's name.
inline Finding finding(const CheckedMaterial& material, const Node& node, const QString& message,
                       std::optional<Fix> fix = {}) {
    return {{Severity::Warning, material.resolved->file, inQuotes(material.name) + ' ' + message, 0, node.id},
            material.id,
            std::move(fix)};
}

inline Fix settingPin(const QString& title, const PinAddress& address, const Value& value) {
    return {title,
            [=](Material& material, const ResolvedMaterial& resolved) { setPin(material, resolved, address, value); }};
}

} // namespace toon::checks

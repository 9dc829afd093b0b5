#include "core/assets/mesh_basis.h"
#include "core/document/checks/checks.h"
#include "core/material/graph_edits.h"

namespace toon::checks {
namespace {

/// Of 30 degrees. A hull whose sides each lean this far from the smooth normal gapes by the line's own width.
constexpr float creaseCosine = 0.866f;
/// A buckle on a coat is not worth a warning.
constexpr float toleratedShare = 0.05f;

float shareOnCreases(const Model& model, const std::vector<VertexBasis>& basis, const std::set<int>& slots) {
    size_t corners = 0;
    size_t creased = 0;
    for (const MeshPart& part : model.parts) {
        if (!slots.contains(part.slot))
            continue;
        corners += part.indexCount;
        for (const uint32_t vertex : model.indicesOf(part))
            creased += glm::dot(model.vertices[vertex].normal, basis[vertex].smoothNormal) < creaseCosine;
    }
    return float(creased) / float(corners);
}

/// MToon's outline has no direction to choose, so the Outline node takes its place, with the same look.
Fix replacingMtoonOutline(const QString& id) {
    return {Document::tr("Use an Outline with Smoothed Normals"),
            [id](Material& material, const ResolvedMaterial& resolved) {
                const Node* old = resolved.graph.find(id);
                if (!old || old->type != "mtoon-outline" || !resolved.isActive(*old))
                    return;
                const Parameters converted = convertedOutline(resolved);
                copyGraphFromParent(material, resolved);
                Node& node = *material.graph.find(id);
                node.type = "outline";
                node.inputs.erase("lighting");
                for (const auto& [pin, parameter] : std::map<QString, QString>{{"width", "lineWidth"},
                                                                               {"units", "lineUnits"},
                                                                               {"tint", "outlineTint"},
                                                                               {"tinted", "outlineTinted"},
                                                                               {"lineColor", "outlineColor"}}) {
                    if (node.link(pin))
                        continue;
                    node.inputs[pin] = ParameterRef{parameter};
                    material.parameters[parameter] = converted.at(parameter);
                }
                dropUnusedParameters(material);
            }};
}

} // namespace

Findings splitOutlines(const CheckSubject& subject) {
    Findings findings;
    std::vector<VertexBasis> basis;
    forEachNode(subject, {}, [&](const CheckedMaterial& material, const Node& node) {
        const bool isMtoon = node.type == "mtoon-outline";
        const bool followsMesh =
            isMtoon || (node.type == "outline" && valueOf<QString>(material, node, "method") == "hull" &&
                        valueOf<QString>(material, node, "direction") == "meshNormal");
        if (!subject.model || !followsMesh || valueOf<float>(material, node, "width") <= 0.0f)
            return;
        if (basis.empty())
            basis = meshBasis(subject.model->vertices, subject.model->indices);
        if (const float share = shareOnCreases(*subject.model, basis, material.slots); share > toleratedShare)
            findings.push_back(finding(material, node,
                                       QString("has an outline that splits at creases, where %1% of its corners lie")
                                           .arg(std::lround(100.0f * share)),
                                       isMtoon ? replacingMtoonOutline(node.id)
                                               : settingPin(Document::tr("Use Smoothed Normals"),
                                                            {node.id, "direction"}, QString("smoothNormal"))));
    });
    return findings;
}

} // namespace toon::checks

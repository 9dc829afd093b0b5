#include "core/assets/mesh_basis.h"
#include "core/document/checks/checks.h"
#include "core/material/edits/graph_edits.h"

namespace toon::checks {
namespace {

/// Of 30 degrees. A hull whose sides each lean this far from the smooth normal gapes by the line's own width.
constexpr float creaseCosine = 0.866f;
/// A buckle on a coat is not worth a warning.
constexpr float toleratedShare = 0.05f;

/// By part.
std::vector<size_t> countCreasedCorners(const Model& model) {
    const std::vector<VertexBasis> basis = meshBasis(model.vertices, model.indices);
    std::vector<size_t> counts;
    for (const MeshPart& part : model.parts)
        counts.push_back(std::ranges::count_if(model.indicesOf(part), [&](uint32_t vertex) {
            return glm::dot(model.vertices[vertex].normal, basis[vertex].smoothNormal) < creaseCosine;
        }));
    return counts;
}

float shareOnCreases(const Model& model, const std::set<int>& slots, MeshMeasures::Known& known) {
    if (known.creasedCorners.empty())
        known.creasedCorners = countCreasedCorners(model);
    size_t corners = 0;
    size_t creased = 0;
    for (size_t part = 0; part < model.parts.size(); ++part) {
        if (slots.contains(model.parts[part].slot)) {
            corners += model.parts[part].indexCount;
            creased += known.creasedCorners[part];
        }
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

Findings splitOutlines(const CheckSubject& subject, MeshMeasures::Known& known) {
    Findings findings;
    forEachNode(subject, {}, [&](const CheckedMaterial& material, const Node& node) {
        const bool isMtoon = node.type == "mtoon-outline";
        const bool followsMesh =
            isMtoon || (node.type == "outline" && valueOf<QString>(material, node, "method") == "hull" &&
                        valueOf<QString>(material, node, "direction") == "meshNormal");
        if (!followsMesh || valueOf<float>(material, node, "width") <= 0.0f)
            return;
        if (const float share = shareOnCreases(*subject.model, material.slots, known); share > toleratedShare)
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

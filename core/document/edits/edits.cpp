#include "core/document/edits/edits.h"

#include "core/base/paths.h"
#include "core/material/edits/effect_wiring.h"
#include "core/material/edits/material_edits.h"
#include "core/material/graph_order.h"
#include "core/material/material_file.h"

namespace toon::edits {
namespace {

const InputPin* pinAt(const ResolvedMaterial& material, const PinAddress& address) {
    const Node* node = material.graph.find(address.node);
    const NodeDefinition* definition = node ? material.definition(*node) : nullptr;
    return definition ? findPin(*definition, address.pin) : nullptr;
}

std::set<MaterialId> selectedMaterials(const Document& document) {
    std::set<MaterialId> ids;
    for (const int slot : document.selectedSlots())
        ids.insert(document.state().slots[slot]);
    return ids;
}

std::map<MaterialId, PinAddress> counterparts(const Document& document, const PinAddress& address) {
    const auto current = document.resolved(document.currentMaterial());
    if (!pinAt(*current, address))
        return {};
    const Node& node = *current->graph.find(address.node);
    const ParameterRef* parameter = node.parameter(address.pin);
    std::map<MaterialId, PinAddress> found{{document.currentMaterial(), address}};
    for (const MaterialId id : selectedMaterials(document)) {
        const auto other = document.resolved(id);
        const Node* twin = other->graph.find(address.node);
        if (const auto bound = parameter ? other->findParameter(parameter->name) : std::nullopt)
            found.emplace(id, PinAddress{bound->node->id, bound->pin->name});
        else if (twin && twin->type == node.type && !twin->link(address.pin) && pinAt(*other, address))
            found.emplace(id, address);
    }
    return found;
}

/// A change to how a texture is read leaves each material its own image.
Value keepingOwnImage(Value value, const Value& before, const Value& own) {
    auto* texture = std::get_if<TextureRef>(&value);
    if (!texture || !texture->isSet() || texture->path != std::get<TextureRef>(before).path)
        return value;
    const auto& image = std::get<TextureRef>(own);
    std::tie(texture->path, texture->embedded, texture->mayBeMissing) =
        std::tie(image.path, image.embedded, image.mayBeMissing);
    return image.isSet() ? value : own;
}

// These are parts of an edit, so that one of many materials is still a single change to the document.

void changeIn(EditState& state, const Document& document, MaterialId id, const MaterialChange& change) {
    if (!document.material(id))
        return;
    Material material = *document.material(id);
    change(material, *document.resolved(id));
    if (material != *document.material(id))
        state.materials[id] = std::move(material);
}

void setPinIn(EditState& state, const Document& document, MaterialId id, const PinAddress& address,
              const std::optional<Value>& value) {
    changeIn(state, document, id, [&](Material& material, const ResolvedMaterial& resolved) {
        const Node& node = *resolved.graph.find(address.node);
        const InputPin& pin = *pinAt(resolved, address);
        // Back at the inherited value, the pin follows its parent again, and a drag that returns there leaves no trace.
        const bool isInherited = value == resolved.inheritedValue(node, pin) && pin.sourceName().isEmpty() &&
                                 (node.parameter(address.pin) || !material.isInstance());
        toon::setPin(material, resolved, address, isInherited ? std::nullopt : value);
    });
}

void setRampIn(EditState& state, Document& document, MaterialId id, const PinAddress& address, const Ramp& ramp) {
    const auto resolved = document.resolved(id);
    const std::optional<Value> value = pinValue(*resolved, address);
    const auto* current = value ? std::get_if<RampValue>(&*value) : nullptr;
    if (!current || current->ramp == ramp)
        return;
    const QString& path = current->path;
    if (!resolved->sharedRamps.contains(path))
        return setPinIn(state, document, id, address, RampValue{ramp});

    state.ramps[path] = ramp;
    if (current->isUnsaved())
        return;
    const OpenRamp& file =
        document.contentsForOpening()
            .rampFiles.try_emplace(path, OpenRamp{{stemOf(path), path, current->ramp}, current->ramp})
            .first->second;
    if (ramp == *file.original)
        state.ramps.erase(path);
}

/// For the Edit menu. Empty if there is no such pin.
QString textOfSetting(const ResolvedMaterial& material, const PinAddress& address, bool isReset) {
    const InputPin* pin = pinAt(material, address);
    if (!pin)
        return {};
    const bool isSwitch = pin->name == enabledPin;
    const QString verb = isReset    ? Document::tr("Reset %1")
                         : isSwitch ? Document::tr("Switch %1")
                                    : Document::tr("Change %1");
    return verb.arg(isSwitch ? material.title(*material.graph.find(address.node)) : pin->label);
}

} // namespace

void changeMaterial(Document& document, MaterialId id, const QString& text, const MaterialChange& change,
                    Gesture gesture) {
    document.edit(
        text, [&](EditState& state) { changeIn(state, document, id, change); }, gesture);
}

void changeGraph(Document& document, MaterialId id, const QString& text, const MaterialChange& change,
                 Gesture gesture) {
    changeMaterial(
        document, id, text,
        [&](Material& material, const ResolvedMaterial& resolved) {
            Material own = material;
            copyGraphFromParent(own, resolved);
            Material edited = own;
            change(edited, resolved);
            if (edited != own && edited.graph.nodes.size() <= Graph::mostNodes)
                material = std::move(edited);
        },
        gesture);
}

void setPin(Document& document, MaterialId id, const PinAddress& address, const std::optional<Value>& value,
            Gesture gesture) {
    if (const QString text = textOfSetting(*document.resolved(id), address, !value); !text.isEmpty())
        document.edit(
            text, [&](EditState& state) { setPinIn(state, document, id, address, value); }, gesture);
}

void setRamp(Document& document, MaterialId id, const PinAddress& address, const Ramp& ramp, const QString& text,
             Gesture gesture) {
    document.edit(
        text, [&](EditState& state) { setRampIn(state, document, id, address, ramp); }, gesture);
}

void setPinOfSelection(Document& document, const PinAddress& address, const std::optional<Value>& value,
                       Gesture gesture) {
    const auto current = document.resolved(document.currentMaterial());
    const std::optional<Value> before = pinValue(*current, address);
    const auto setAll = [&](EditState& state) {
        for (const auto& [id, counterpart] : counterparts(document, address)) {
            if (value && !objectionToValue(*value, *pinAt(*document.resolved(id), counterpart)).isEmpty())
                continue;
            const Value own = *pinValue(*document.resolved(id), counterpart);
            setPinIn(state, document, id, counterpart, value ? keepingOwnImage(*value, *before, own) : value);
        }
    };
    document.edit(textOfSetting(*current, address, !value), setAll, gesture);
}

void setRampOfSelection(Document& document, const PinAddress& address, const Ramp& ramp, const QString& text,
                        Gesture gesture) {
    const auto setAll = [&](EditState& state) {
        for (const auto& [id, counterpart] : counterparts(document, address))
            setRampIn(state, document, id, counterpart, ramp);
    };
    document.edit(text, setAll, gesture);
}

QString addEffectToSelection(Document& document, const QString& nodeType) {
    QString addedToCurrent;
    const auto addToAll = [&](EditState& state) {
        for (const MaterialId id : selectedMaterials(document)) {
            changeIn(state, document, id, [&](Material& material, const ResolvedMaterial& resolved) {
                const NodeDefinition* effect = resolved.library->find(nodeType);
                const QString added = effect ? addEffect(material, resolved, *effect) : QString();
                if (id == document.currentMaterial())
                    addedToCurrent = added;
            });
        }
    };
    const QString title = document.resolved(document.currentMaterial())->title({.type = nodeType});
    document.edit(Document::tr("Add %1").arg(title), addToAll);
    return addedToCurrent;
}

void removeNode(Document& document, MaterialId id, const QString& node) {
    const auto resolved = document.resolved(id);
    if (const Node* removed = resolved->graph.find(node))
        changeMaterial(
            document, id, Document::tr("Remove %1").arg(resolved->title(*removed)),
            [&](Material& material, const ResolvedMaterial& before) { toon::removeNode(material, before, node); });
}

void applyTemplate(Document& document, const std::set<int>& slots, const QString& reference, Gesture gesture) {
    const ResolvedMaterial parent = document.resolver().resolve({reference}, {});
    document.edit(
        Document::tr("Use %1").arg(stemOf(reference)),
        [&](EditState& state) {
            for (const int slot : slots) {
                const MaterialId id = state.slots.at(slot);
                const Material* before = document.material(id);
                if (before && before->parent == reference)
                    continue;
                const Material material{reference, carriedParameters(*document.resolved(id), parent)};
                // A file that we could not read is left alone, for its owner to mend.
                if (before)
                    state.materials[id] = material;
                else
                    state.slots[slot] =
                        document.contentsForOpening().addMaterial(document.model().slots[slot].name, material, state);
            }
        },
        gesture);
}

void assignMaterial(Document& document, const std::set<int>& slots, const QString& path) {
    loadMaterial(path); // Only to refuse an unreadable file before anything changes.
    document.edit(Document::tr("Assign %1").arg(stemOf(path)), [&](EditState& state) {
        for (const int slot : slots)
            state.slots.at(slot) =
                document.contentsForOpening().addMaterialFrom(path, document.model().slots[slot].name, state);
    });
}

void setLighting(Document& document, const Lighting& lighting, const QString& text, Gesture gesture) {
    document.edit(
        text, [&](EditState& state) { state.lighting = lighting; }, gesture);
}

std::vector<PinAddress> rampPins(const ResolvedMaterial& material) {
    std::vector<PinAddress> pins;
    for (const Node* node : signalOrder(material.graph).nodes)
        if (const NodeDefinition* definition = material.definition(*node))
            for (const InputPin& pin : definition->inputs)
                if (pin.type == ValueType::Ramp)
                    pins.push_back({node->id, pin.name});
    return pins;
}

std::optional<Value> pinValue(const ResolvedMaterial& material, const PinAddress& address) {
    const InputPin* pin = pinAt(material, address);
    return pin ? std::optional(material.value(*material.graph.find(address.node), *pin)) : std::nullopt;
}

} // namespace toon::edits

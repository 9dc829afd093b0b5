#pragma once

#include "core/document/document.h"

/// What the user can do to a document, each as one undo step.
namespace toon::edits {

using MaterialChange = std::function<void(Material& material, const ResolvedMaterial& resolved)>;

/// Does nothing to a material whose file could not be read.
void changeMaterial(Document& document, MaterialId id, const QString& text, const MaterialChange& change,
                    Gesture gesture = Gesture::None);

/// Like changeMaterial(), but an instance first takes a copy of its parent's graph, unless nothing then changes.
void changeGraph(Document& document, MaterialId id, const QString& text, const MaterialChange& change,
                 Gesture gesture = Gesture::None);

/// No value resets the pin.
void setPin(Document& document, MaterialId id, const PinAddress& address, const std::optional<Value>& value,
            Gesture gesture = Gesture::None);
/// Changes the ramp that a pin reads, be it the material's own or a shared file.
void setRamp(Document& document, MaterialId id, const PinAddress& address, const Ramp& ramp, const QString& text,
             Gesture gesture = Gesture::None);

/// Sets a pin of the current material, and its counterpart in each other selected one: the pin that is bound to the
/// same parameter, or else the same pin of the same node.
void setPinOfSelection(Document& document, const PinAddress& address, const std::optional<Value>& value,
                       Gesture gesture = Gesture::None);
void setRampOfSelection(Document& document, const PinAddress& address, const Ramp& ramp, const QString& text,
                        Gesture gesture = Gesture::None);
/// Returns the id of the new node in the current material.
QString addEffectToSelection(Document& document, const QString& nodeType);
void removeNode(Document& document, MaterialId id, const QString& node);

/// Makes the slots' materials instances of a template, keeping their textures and colours.
void applyTemplate(Document& document, const std::set<int>& slots, const QString& reference,
                   Gesture gesture = Gesture::None);
/// Gives slots of a look a .toonmat. Throws InputError if it cannot be read.
void assignMaterial(Document& document, const std::set<int>& slots, const QString& path);

void setLighting(Document& document, const Lighting& lighting, const QString& text, Gesture gesture = Gesture::None);

/// The pins of a material that hold ramps, in signal order.
std::vector<PinAddress> rampPins(const ResolvedMaterial& material);
/// Nothing if there is no such pin.
std::optional<Value> pinValue(const ResolvedMaterial& material, const PinAddress& address);

} // namespace toon::edits

#pragma once

#include "core/document/document.h"

#include <set>

/// What the user can do to a document's model, each as one undo step.
namespace toon::edits {

void setPose(Document& document, const Pose& pose, const QString& text, Gesture gesture = Gesture::None);
void turnBone(Document& document, const QString& bone, glm::vec3 degrees, Gesture gesture = Gesture::None);
void setPhysics(Document& document, const Physics& physics, const QString& text, Gesture gesture = Gesture::None);
/// A head that was set by hand moves with the model.
void setPlacement(Document& document, const Placement& placement, Gesture gesture = Gesture::None);

/// In the rest pose. With no frame, it is found in the model again.
void setHead(Document& document, const std::optional<HeadFrame>& head, const QString& text,
             Gesture gesture = Gesture::None);
/// Makes `head` follow a bone, or none. If that bone is somewhere else, the head goes around what the bone moves.
void attachHead(Document& document, HeadFrame head, const QString& bone);

/// For a document of a single material.
void setPreviewModel(Document& document, const std::shared_ptr<const Model>& model);

/// Takes in a new version of the model. Slots keep their materials by name, or through a plain rename; a material
/// that was neither edited nor saved follows the file. That of a slot which has gone waits for its return.
void replaceModel(Document& document, const std::shared_ptr<const Model>& model);

/// The image files that the slots' materials name and that are not there.
std::set<QString> missingTextures(const Document& document);
/// Points every use of `missing` at `found`, and looks around that file for the other missing ones.
void relinkTexture(Document& document, const QString& missing, const QString& found);

} // namespace toon::edits

#pragma once

#include "core/bake/face_shape.h"
#include "core/document/document.h"

namespace toon {

/// What can be painted. Each is one channel of a map.
enum class PaintLayer { FaceShadow, Occlusion, Threshold, SpecularMask, MaterialId, LineWidth };
constexpr int paintLayerCount = 6;

/// The type of the node whose map holds the layer.
QString nodeTypeOf(PaintLayer layer);
bool hasLayer(const ResolvedMaterial& material, PaintLayer layer);

/// The map that holds a layer of the current material, and everything that reads it.
struct PaintTarget {
    PaintLayer layer = PaintLayer::FaceShadow;
    TextureRef texture;         ///< Unset while there is no map.
    glm::vec4 unsetColor{1.0f}; ///< What the material reads until there is.
    Channel channel = Channel::Red;
    bool isGrey = false; ///< The map has no other channels to keep.
    /// The pins of the current material, and of each other that has the same image in the same role.
    std::vector<std::pair<MaterialId, PinAddress>> pins;
    std::set<int> slots; ///< Of those materials.

    // The Face Shadow node's settings.
    FaceLayout layout = FaceLayout::Uvs;
    bool isLitFromRight = false;
    float offset = 0.0f;

    /// The material id of each of the ramp's rows, with the row's name if it has one.
    std::vector<std::pair<float, QString>> rows;

    /// A name for the map's files.
    QString stem() const;
    /// Where vertices lie in the map. `head` is in their pose.
    MapPlacing placing(const HeadFrame& head) const;
    /// A map that shades as having none does.
    QImage blankMap() const;
    /// As a PNG that lives in the document. Any thread may call it.
    TextureRef embed(const QImage& map) const;
    bool operator==(const PaintTarget&) const = default;
};

/// Nothing if the current material has no such node switched on.
std::optional<PaintTarget> findPaintTarget(const Document& document, PaintLayer layer);

namespace edits {

/// Gives all of the target's pins this image. Each keeps its way of reading it.
void setPaintedMap(Document& document, const PaintTarget& target, const TextureRef& image, const QString& text,
                   Gesture gesture = Gesture::None);

} // namespace edits
} // namespace toon

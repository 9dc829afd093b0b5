#pragma once

#include <QByteArray>
#include <QString>
#include <glm/mat3x2.hpp>
#include <glm/vec2.hpp>

#include <memory>
#include <optional>

namespace toon {

enum class ColorSpace { Srgb, Linear };
/// A single channel is read into all four.
enum class Channel { All, Red, Green, Blue, Alpha };
enum class Wrap { Repeat, Clamp, Mirror };
enum class Filter { Linear, Nearest, None };

struct Sampling {
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter magnify = Filter::Linear;
    Filter minify = Filter::Linear;
    Filter mipmaps = Filter::Linear;

    bool operator==(const Sampling&) const = default;
};

/// Rotates by radians, then scales, then offsets, as three-vrm reads KHR_texture_transform.
struct UvTransform {
    glm::vec2 offset{0.0f};
    glm::vec2 scale{1.0f};
    float rotation = 0.0f;

    /// From the tiling of a program whose V runs up the image.
    static UvTransform fromUpwardV(glm::vec2 offset, glm::vec2 scale) {
        return {{offset.x, 1.0f - scale.y - offset.y}, scale};
    }

    glm::mat3x2 matrix() const;
    bool operator==(const UvTransform&) const = default;
};

/// An image and how to read it. With no path, the texture is unset.
struct TextureRef {
    /// For an embedded image, a bare file name that is unique to its bytes.
    QString path;
    /// The image file's bytes, while they live inside a model. Saving the material writes them out.
    std::shared_ptr<const QByteArray> embedded;
    /// Overrides the pin's colour space.
    std::optional<ColorSpace> colorSpace;
    Channel channel = Channel::All;
    Sampling sampling;
    UvTransform transform;
    /// Where its node would read the mesh's first UV set, it reads the second.
    bool usesSecondUvs = false;
    /// Makes an absent file a warning. Importers set it where the model came without the file.
    bool mayBeMissing = false;

    bool isSet() const { return !path.isEmpty(); }
    bool operator==(const TextureRef&) const = default;
};

} // namespace toon

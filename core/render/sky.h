#pragma once

#include "core/render/lighting.h"

#include <QImage>
#include <glm/vec4.hpp>

#include <array>

namespace toon {

/// Ambient light by normal, as second-order spherical harmonics: the weights of 1, x, y, z, xy, yz, xz, x² - z² and
/// 3y² - 1. A white surface shows that colour.
using SkyHarmonics = std::array<glm::vec4, 9>;

/// In linear light: the horizon's colour, or what stands in for it where none is set.
glm::vec3 horizonOf(const Lighting& lighting);

/// Exactly the three colours, for a surface that faces up, sideways and down.
SkyHarmonics skyOfColors(const Lighting& lighting);

/// The middle of the image lies along -Z, and its top along +Y.
SkyHarmonics skyOfPanorama(const QImage& panorama);

} // namespace toon

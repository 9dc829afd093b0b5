#include "core/render/sky.h"

#include <glm/gtc/constants.hpp>

namespace toon {
namespace {

glm::vec3 meanOfPoles(const Lighting& lighting) {
    return 0.5f * (lighting.sky.linear() + lighting.ground.linear());
}

} // namespace

glm::vec3 horizonOf(const Lighting& lighting) {
    return lighting.horizon ? lighting.horizon->linear() : meanOfPoles(lighting);
}

SkyHarmonics skyOfColors(const Lighting& lighting) {
    const glm::vec3 horizon = horizonOf(lighting);
    SkyHarmonics harmonics{};
    harmonics[2] = {0.5f * (lighting.sky.linear() - lighting.ground.linear()), 0.0f};
    harmonics[8] = {(meanOfPoles(lighting) - horizon) / 3.0f, 0.0f};
    harmonics[0] = glm::vec4(horizon, 0.0f) + harmonics[8];
    return harmonics;
}

SkyHarmonics skyOfPanorama(const QImage& panorama) {
    // Only a linear image can hold a sun, which skipping pixels could miss.
    const bool isLinear = panorama.format() == QImage::Format_RGBA16FPx4;
    const int stride = isLinear ? 1 : std::max(panorama.height() / 256, 1);
    std::vector<glm::dvec2> columns;
    for (int x = stride / 2; x < panorama.width(); x += stride) {
        const double around = glm::two_pi<double>() * ((x + 0.5) / panorama.width() - 0.5);
        columns.emplace_back(std::sin(around), -std::cos(around));
    }

    std::array<glm::dvec3, 9> sums{};
    double area = 0.0;
    for (int y = stride / 2; y < panorama.height(); y += stride) {
        const double down = glm::pi<double>() * (y + 0.5) / panorama.height();
        const double girth = std::sin(down);
        const double height = std::cos(down);
        const QImage row = panorama.copy(0, y, panorama.width(), 1).convertedTo(QImage::Format_RGBA32FPx4);
        const auto* texels = reinterpret_cast<const glm::vec4*>(row.constBits()) + stride / 2;
        for (size_t column = 0; column < columns.size(); ++column) {
            const glm::vec3 texel(texels[column * size_t(stride)]);
            const glm::dvec3 light = girth * glm::dvec3(isLinear ? glm::min(texel, 65504.0f) : Color{texel}.linear());
            const glm::dvec3 d(girth * columns[column].x, height, girth * columns[column].y);
            const std::array terms{
                1.0, d.x, d.y, d.z, d.x * d.y, d.y * d.z, d.x * d.z, d.x * d.x - d.z * d.z, 3.0 * d.y * d.y - 1.0};
            for (size_t i = 0; i < terms.size(); ++i)
                sums[i] += light * terms[i];
        }
        area += girth * double(columns.size());
    }

    // One over each term's mean square, times the cosine lobe's 1, 2/3 or 1/4 for its band: Ramamoorthi and Hanrahan,
    // "An Efficient Representation for Irradiance Environment Maps" (2001).
    constexpr std::array weights{1.0, 2.0, 2.0, 2.0, 3.75, 3.75, 3.75, 0.9375, 0.3125};
    SkyHarmonics harmonics{};
    for (size_t i = 0; i < harmonics.size(); ++i)
        harmonics[i] = {sums[i] * weights[i] / area, 0.0};
    return harmonics;
}

} // namespace toon

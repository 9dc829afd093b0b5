#include "core/assets/ramp_import.h"

#include "core/assets/image.h"
#include "core/base/diagnostic.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/material/ramps/gimp_files.h"
#include "core/material/ramps/ramp_file.h"
#include "core/material/ramps/ramp_fit.h"

#include <QTransform>
#include <glm/glm.hpp>

#include <numeric>

namespace toon {
namespace {

constexpr float imageTolerance = 2.001f / 255.0f;

glm::vec4 colorAt(const QImage& image, int x, int y) {
    if (image.format() == QImage::Format_RGBA64)
        return glm::vec4(reinterpret_cast<const glm::u16vec4*>(image.constScanLine(y))[x]) / 65535.0f;
    const QRgb pixel = image.pixel(x, y);
    return glm::vec4(qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)) / 255.0f;
}

float rowDifference(const QImage& image, int a, int b) {
    glm::vec4 largest(0.0f);
    for (int x = 0; x < image.width(); ++x)
        largest = glm::max(largest, glm::abs(colorAt(image, x, a) - colorAt(image, x, b)));
    return std::max({largest.r, largest.g, largest.b, largest.a});
}

struct Band {
    int top;
    float spread = 0.0f; ///< How far its pixel rows stray from its top one, as dithered ones do.
};

/// Stops early once there are too many.
std::vector<Band> bandsOf(const QImage& image) {
    std::vector<Band> bands{{0}};
    for (int y = 1; y < image.height() && bands.size() <= Ramp::mostRows; ++y) {
        if (const float difference = rowDifference(image, y, bands.back().top); difference > imageTolerance)
            bands.push_back({y});
        else
            bands.back().spread = std::max(bands.back().spread, difference);
    }
    return bands;
}

Gradient fitRow(const QImage& image, const Band& band, const QString& file) {
    std::vector<RampSample> samples;
    for (int x = 0; x < image.width(); ++x)
        samples.push_back({(float(x) + 0.5f) / float(image.width()), colorAt(image, x, band.top)});
    Gradient gradient = fitGradient(samples, imageTolerance - band.spread, FitShape::BlendsAndSteps);
    if (gradient.size() > Ramp::mostStops)
        throw InputError(file,
                         QString("is too noisy for a ramp: it would take more than %1 stops").arg(Ramp::mostStops));
    return gradient;
}

Ramp warmAndCoolRamp(const QImage& image, const QString& file) {
    const int rows = image.height() / 2;
    Ramp ramp{{}};
    for (int y = 0; y < rows; ++y) {
        ramp.rows.push_back({{}, fitRow(image, {y}, file)});
        if (rowDifference(image, y, rows + y) > 0.0f)
            ramp.rows.back().cool = fitRow(image, {rows + y}, file);
    }
    return ramp;
}

} // namespace

Ramp importRamp(const QString& path) {
    const QString suffix = suffixOf(path);
    if (suffix == "toonramp")
        return loadRamp(path);
    if (suffix == "ggr" || suffix == "gpl")
        return suffix == "ggr" ? loadGimpGradient(path) : loadGimpPalette(path);
    return rampFromImage(encodedAs(decodeImage(readFile(path), path), ColorSpace::Srgb), path);
}

Ramp rampFromImage(const QImage& image, const QString& file) {
    if (!image.text(coolRowsKey).isEmpty() && image.height() % 2 == 0 && image.height() <= 2 * Ramp::mostRows)
        return warmAndCoolRamp(image, file);
    if (image.height() > image.width() && bandsOf(image).size() > 1)
        if (const QImage turned = image.transformed(QTransform().rotate(-90)); bandsOf(turned).size() == 1)
            return rampFromImage(turned, file);

    const std::vector<Band> bands = bandsOf(image);
    if (bands.size() > Ramp::mostRows)
        throw InputError(file, QString("has more than %1 different rows, so it is a picture and not a ramp; drag a "
                                       "line over it in the ramp editor instead")
                                   .arg(Ramp::mostRows));
    // In an atlas, a band twice as tall as the others is two equal rows, and later rows must keep their numbers.
    int rowHeight = image.height();
    for (const Band& band : bands)
        rowHeight = std::gcd(rowHeight, band.top);
    const bool isAtlas = image.height() / rowHeight <= Ramp::mostRows;

    Ramp ramp{{}};
    for (size_t i = 0; i < bands.size(); ++i) {
        const Gradient gradient = fitRow(image, bands[i], file);
        const int bottom = i + 1 < bands.size() ? bands[i + 1].top : image.height();
        ramp.rows.insert(ramp.rows.end(), isAtlas ? (bottom - bands[i].top) / rowHeight : 1, {{}, gradient});
    }
    return ramp;
}

Gradient gradientAlong(const QImage& picture, const QLineF& line, float tolerance) {
    const int count = std::clamp(int(line.length()), 2, 512);
    std::vector<RampSample> samples;
    for (int i = 0; i < count; ++i) {
        const float along = float(i) / float(count - 1);
        const QPointF point = line.pointAt(along);
        samples.push_back({along, colorAt(picture, std::clamp(int(point.x()), 0, picture.width() - 1),
                                          std::clamp(int(point.y()), 0, picture.height() - 1))});
    }
    return fitGradient(samples, tolerance, FitShape::BlendsAndSteps);
}

} // namespace toon

#include "core/material/ramps/gimp_files.h"

#include "core/base/diagnostic.h"
#include "core/base/files.h"
#include "core/material/ramps/ramp_fit.h"

#include <QRegularExpression>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

namespace toon {
namespace {

struct Line {
    int number;
    QString text;
};

struct GimpFile {
    QString name;
    std::vector<Line> lines; ///< Without the header, comments and blanks.
};

GimpFile readGimpFile(const QString& path, const QString& signature) {
    static const QRegularExpression lineBreak("\r\n|\r|\n");
    GimpFile file;
    bool hasSignature = false;
    int number = 0;
    for (const QString& raw : readTextFile(path).split(lineBreak)) {
        const QString text = raw.simplified();
        ++number;
        if (text.isEmpty() || text.startsWith('#') || text.startsWith("Columns:"))
            continue;
        if (!hasSignature && text != signature)
            break;
        if (text.startsWith("Name:"))
            file.name = text.mid(5).trimmed();
        else if (std::exchange(hasSignature, true))
            file.lines.push_back({number, text});
    }
    if (!hasSignature)
        throw InputError(path, "does not start with " + inQuotes(signature));
    return file;
}

std::vector<float> leadingNumbers(const Line& line, int count, const QString& path) {
    const QStringList words = line.text.split(' ');
    std::vector<float> numbers;
    for (int i = 0; i < count; ++i) {
        bool isNumber = false;
        numbers.push_back(words.value(i).toFloat(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            throw InputError(path, QString("expected %1 numbers, found ").arg(count) + inQuotes(line.text.left(60)),
                             line.number);
    }
    return numbers;
}

struct Segment {
    enum Shape { Linear, Curved, Sine, SphereIncreasing, SphereDecreasing, Step };
    enum Model { Rgb, HsvCounterClockwise, HsvClockwise };

    float left, middle, right;
    glm::vec4 from, to;
    Shape shape;
    Model model;

    float midpoint() const { return std::clamp((middle - left) / (right - left), 1e-6f, 1.0f - 1e-6f); }

    float blendAt(float along) const {
        const float linear =
            along <= midpoint() ? 0.5f * along / midpoint() : 0.5f + 0.5f * (along - midpoint()) / (1.0f - midpoint());
        switch (shape) {
        case Curved:
            return std::pow(along, std::log(0.5f) / std::log(midpoint()));
        case Sine:
            return 0.5f - 0.5f * std::cos(glm::pi<float>() * linear);
        case SphereIncreasing:
            return std::sqrt(std::max(1.0f - (linear - 1.0f) * (linear - 1.0f), 0.0f));
        case SphereDecreasing:
            return 1.0f - std::sqrt(std::max(1.0f - linear * linear, 0.0f));
        default:
            return linear;
        }
    }

    glm::vec4 colorAt(float along) const {
        const float blend = blendAt(along);
        const glm::vec4 mixed = glm::mix(from, to, blend);
        if (model == Rgb)
            return mixed;
        const glm::vec3 first = rgbToHsv(from);
        glm::vec3 last = rgbToHsv(to);
        // Equal hues go once all the way round.
        if (model == HsvCounterClockwise ? last.x <= first.x : last.x >= first.x)
            last.x += model == HsvCounterClockwise ? 1.0f : -1.0f;
        return {hsvToRgb(glm::mix(first, last, blend)), mixed.a};
    }
};

Segment readSegment(const Line& line, const QString& path) {
    const std::vector<float> n = leadingNumbers(line, 13, path);
    if (n[11] < 0.0f || n[11] > float(Segment::Step) || n[12] < 0.0f || n[12] > float(Segment::HsvClockwise))
        throw InputError(path, "this blend or colour mode is not one of GIMP's", line.number);
    const auto unit = [](auto value) { return glm::clamp(value, 0.0f, 1.0f); };
    return {unit(n[0]),
            unit(n[1]),
            unit(n[2]),
            unit(glm::vec4(n[3], n[4], n[5], n[6])),
            unit(glm::vec4(n[7], n[8], n[9], n[10])),
            Segment::Shape(n[11]),
            Segment::Model(n[12])};
}

Gradient stopsOf(const Segment& segment) {
    const auto stop = [](float position, glm::vec4 color, Interpolation interpolation) {
        return RampStop{position, {color}, color.a, interpolation};
    };
    if (segment.shape == Segment::Step)
        return {stop(segment.left, segment.from, Interpolation::Constant),
                stop(std::clamp(segment.middle, segment.left, segment.right), segment.to, Interpolation::Constant)};
    if (segment.shape == Segment::Linear && segment.model == Segment::Rgb &&
        std::abs(segment.midpoint() - 0.5f) <= 0.499f) {
        Gradient stops{stop(segment.left, segment.from, Interpolation::Linear),
                       stop(segment.right, segment.to, Interpolation::Linear)};
        stops.front().midpoint = std::abs(segment.midpoint() - 0.5f) < 1e-4f ? 0.5f : segment.midpoint();
        return stops;
    }
    // Sampled more closely toward the ends, where the curved and spherical shapes are steepest.
    constexpr int steps = 1024;
    std::vector<RampSample> samples;
    for (int i = 0; i <= steps; ++i) {
        const float along = 0.5f - 0.5f * std::cos(glm::pi<float>() * float(i) / steps);
        const float position = std::clamp(glm::mix(segment.left, segment.right, along), segment.left, segment.right);
        if (samples.empty() || position > samples.back().position)
            samples.push_back({position, segment.colorAt(along)});
    }
    return fitGradient(samples, 0.4f / 255.0f, FitShape::Blends);
}

Ramp rampOf(const QString& name, Gradient gradient, const QString& path) {
    if (gradient.empty() || gradient.size() > Ramp::mostStops)
        throw InputError(path, QString("makes %1 stops; a ramp has 1 to %2").arg(gradient.size()).arg(Ramp::mostStops));
    return {{{name, std::move(gradient)}}};
}

} // namespace

Ramp loadGimpGradient(const QString& path) {
    const GimpFile file = readGimpFile(path, "GIMP Gradient");
    const size_t count = file.lines.empty() ? 0 : file.lines.size() - 1;
    if (file.lines.empty() || leadingNumbers(file.lines.front(), 1, path).front() != float(count))
        throw InputError(
            path, QString("has %1 segments, which is not the number that it states; it may be cut off").arg(count));

    Gradient gradient;
    for (size_t i = 1; i <= count && gradient.size() <= Ramp::mostStops; ++i) {
        Segment segment = readSegment(file.lines[i], path);
        if (!gradient.empty() && segment.left < gradient.back().position - 1e-4f)
            throw InputError(path, "this segment starts before the last one ends", file.lines[i].number);
        segment.left = std::max(segment.left, gradient.empty() ? 0.0f : gradient.back().position);
        if (segment.right <= segment.left)
            continue;
        const Gradient stops = stopsOf(segment);
        if (!gradient.empty() && gradient.back().position == segment.left &&
            gradient.back().color == stops.front().color && gradient.back().alpha == stops.front().alpha)
            gradient.pop_back();
        gradient.insert(gradient.end(), stops.begin(), stops.end());
    }
    return rampOf(file.name, std::move(gradient), path);
}

Ramp loadGimpPalette(const QString& path) {
    const GimpFile file = readGimpFile(path, "GIMP Palette");
    Gradient gradient;
    for (const Line& line : file.lines) {
        const std::vector<float> rgb = leadingNumbers(line, 3, path);
        gradient.push_back({float(gradient.size()) / float(file.lines.size()),
                            {glm::clamp(glm::vec3(rgb[0], rgb[1], rgb[2]), 0.0f, 255.0f) / 255.0f},
                            1.0f,
                            Interpolation::Constant});
    }
    return rampOf(file.name, std::move(gradient), path);
}

} // namespace toon

#include "core/bake/face_masks.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"
#include "core/bake/distance_field.h"
#include "core/bake/map_image.h"
#include "core/base/files.h"
#include "core/base/parallel.h"

#include <numbers>
#include <numeric>

namespace toon {
namespace {

/// The share of a map that may be out of place by accident.
constexpr double strayShare = 0.005;

/// `step` counts masks from 0, and may fall between two.
float thresholdAt(float step, size_t count) {
    return 65535.0f * 0.5f * (1.0f - std::cos(std::numbers::pi_v<float> * step / float(count - 1)));
}

/// No less than the greatest distance among the lit or the dark texels. No texel is farther from the edge than its
/// neighbour by more than 1, so a few rows tell.
float farthest(const Mask& mask, const DistanceField& field, bool amongLit) {
    const int stride = 1 + mask.size().height() / 256;
    std::vector<float> distances(mask.size().width());
    float most = 0.0f;
    for (int y = 0; y < mask.size().height(); y += stride) {
        for (int x = 0, end = 0; x < mask.size().width(); x = end) {
            end = mask.runEnd(x, y);
            if (const auto run = std::span(distances).first(end - x); mask.isLit(x, y) == amongLit) {
                field.measureRun(x, y, run);
                most = std::max(most, std::ranges::max(run));
            }
        }
    }
    return most + float(stride - 1);
}

/// The texels that one mask lights and the next does not, across which the shadow's edge moves between their angles.
class Band {
public:
    Band(const FaceMasks& masks, const std::vector<DistanceField>& fields, size_t index)
        : m_from(fields[index]), m_to(fields[index + 1]), m_index(index), m_count(masks.size()) {
        if (m_from.hasEdge() != m_to.hasEdge())
            m_width = m_from.hasEdge() ? farthest(masks[index], m_from, true) : farthest(masks[index + 1], m_to, false);
    }

    /// `scratch` is at least twice as long as `values`.
    void shade(int x, int y, std::span<quint16> values, std::span<float> scratch) const {
        const std::span<float> behind = scratch.first(values.size());
        const std::span<float> ahead = scratch.last(values.size());
        if (m_from.hasEdge())
            m_from.measureRun(x, y, behind);
        if (m_to.hasEdge())
            m_to.measureRun(x, y, ahead);
        const int least = leastLitAt(float(m_index), int(m_count));
        const int most = leastLitAt(float(m_index + 1), int(m_count)) - 1;
        for (size_t i = 0; i < values.size(); ++i) {
            // An edge lies half a texel short of the nearest texel beyond it.
            const float step = float(m_index) + shareCrossed(behind[i] - 0.5f, ahead[i] - 0.5f);
            values[i] = quint16(std::clamp(int(std::lrint(thresholdAt(step, m_count))), least, most));
        }
    }

private:
    /// An all-white or all-black mask has no edge, so the shadow starts or ends at the band's farthest texel.
    float shareCrossed(float behind, float ahead) const {
        if (m_from.hasEdge())
            return behind / (m_to.hasEdge() ? behind + ahead : m_width);
        return m_to.hasEdge() ? 1.0f - ahead / m_width : 0.5f;
    }

    const DistanceField& m_from;
    const DistanceField& m_to;
    size_t m_index;
    size_t m_count;
    float m_width = 0.0f; ///< Where only one of the masks has an edge.
};

/// Puts the change from lit to dark where most of the masks agree with it.
void repairTexel(FaceMasks& masks, int x, int y) {
    size_t litCount = 0;
    int agreement = 0;
    int best = 0;
    for (size_t i = 0; i < masks.size(); ++i) {
        agreement += masks[i].isLit(x, y) ? 1 : -1;
        if (agreement > best) {
            best = agreement;
            litCount = i + 1;
        }
    }
    for (size_t i = 0; i < masks.size(); ++i)
        masks[i].set(x, y, i < litCount);
}

} // namespace

FaceMaskFiles readFaceMasks(const QStringList& paths) {
    for (const QString& path : paths)
        checkReadable(path);
    if (paths.size() < 2 || paths.size() > mostFaceMasks)
        throw InputError(paths.value(0), QString("a face map takes from 2 to %1 masks, one per light angle, not %2")
                                             .arg(mostFaceMasks)
                                             .arg(paths.size()));
    FaceMasks masks(paths.size());
    std::vector<qint64> areas(masks.size());
    parallelFor(int(masks.size()), [&](int i) {
        masks[i] = readMask(paths[i]);
        areas[i] = masks[i].litArea();
    });
    for (size_t i = 1; i < masks.size(); ++i)
        checkSameSize(masks[i].size(), paths[i], masks[0].size(), paths[0]);
    std::vector<int> order(masks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int a, int b) { return std::tie(areas[b], masks[b]) < std::tie(areas[a], masks[a]); });
    FaceMaskFiles files;
    for (const int i : order) {
        files.masks.push_back(std::move(masks[i]));
        files.paths << paths[i];
    }
    return files;
}

QStringList maskNumbers(int count) {
    QStringList numbers;
    for (int mask = 1; mask <= count; ++mask)
        numbers << QString::number(mask).rightJustified(QString::number(count).size(), '0');
    return numbers;
}

std::vector<NestingFault> nestingFaults(const FaceMasks& masks) {
    std::vector<NestingFault> faults;
    for (size_t i = 1; i < masks.size(); ++i) {
        const QSize size = masks[i].size();
        if (const qint64 texels = masks[i].without(masks[i - 1]).litArea(); texels > 0)
            faults.push_back({int(i), texels, double(texels) > strayShare * size.width() * size.height()});
    }
    return faults;
}

Diagnostic describe(const NestingFault& fault, const QStringList& paths) {
    return {Severity::Warning, paths[fault.mask],
            QString("does not nest inside %1: it lights %2 %3 that the larger mask leaves dark")
                .arg(paths[fault.mask - 1], QString::number(fault.texels), fault.texels == 1 ? "texel" : "texels")};
}

void repairNesting(FaceMasks& masks) {
    Mask strays(masks.front().size());
    for (size_t i = 1; i < masks.size(); ++i)
        strays |= masks[i].without(masks[i - 1]);
    for (int y = 0; y < strays.size().height(); ++y) {
        for (int x = 0; x < strays.size().width();) {
            if (strays.isLit(x, y))
                repairTexel(masks, x++, y);
            else
                x = strays.runEnd(x, y);
        }
    }
}

int leastLitAt(float step, int maskCount) {
    return std::max(1, int(std::ceil(thresholdAt(step, maskCount))));
}

QImage bakeFaceMap(const FaceMasks& masks, Progress& progress) {
    return bakeFaceMap(masks, {{}, masks.front().size()}, progress);
}

QImage bakeFaceMap(const FaceMasks& masks, const QRect& area, Progress& progress) {
    std::vector<DistanceField> fields(masks.size());
    parallelFor(int(masks.size()), [&](int i) { fields[i] = DistanceField(masks[i]); });
    std::vector<Band> bands;
    for (size_t i = 0; i + 1 < masks.size(); ++i)
        bands.emplace_back(masks, fields, i);

    QImage map = makeImage(area.size(), QImage::Format_Grayscale16);
    uchar* const bits = map.bits();
    parallelFor(map.height(), [&](int line) {
        progress.report(float(line) / float(map.height()));
        const int y = area.top() + line;
        const int rowEnd = area.left() + area.width();
        const std::span row(reinterpret_cast<quint16*>(bits + line * map.bytesPerLine()), map.width());
        std::vector<float> scratch(2 * row.size());
        for (int x = area.left(), end = 0; x < rowEnd; x = end) {
            const auto firstDark = std::ranges::find_if(masks, [&](const Mask& mask) { return !mask.isLit(x, y); });
            const bool isEverLit = firstDark != masks.begin();
            const bool isEverDark = firstDark != masks.end();
            end = std::min({rowEnd, isEverLit ? firstDark[-1].runEnd(x, y) : rowEnd,
                            isEverDark ? firstDark->runEnd(x, y) : rowEnd});
            if (const std::span run = row.subspan(x - area.left(), end - x); isEverLit && isEverDark)
                bands[firstDark - masks.begin() - 1].shade(x, y, run, scratch);
            else
                std::ranges::fill(run, isEverLit ? 0xffff : 0);
        }
    });
    return map;
}

FaceMasks masksOfFaceMap(const QImage& map, Channel channel, int count) {
    // Values from bounds[n] up to bounds[n + 1] are lit in the first n masks.
    std::vector<int> bounds{0};
    for (int mask = 0; mask < count; ++mask)
        bounds.push_back(leastLitAt(float(mask), count));
    bounds.push_back(0x10000);

    const ChannelRows rows(map, channel);
    FaceMasks masks(count, Mask(map.size()));
    parallelFor(map.height(), [&](int y) {
        std::vector<quint16> values(map.width());
        rows.read(y, values);
        for (auto run = values.begin(), end = run; run != values.end(); run = end) {
            const auto above = std::ranges::upper_bound(bounds, *run);
            end = std::find_if(run, values.end(), [&](int value) { return value < above[-1] || value >= *above; });
            for (Mask& mask : std::span(masks).first(above - bounds.begin() - 1))
                mask.setRun(int(run - values.begin()), int(end - values.begin()), y, true);
        }
    });
    return masks;
}

} // namespace toon

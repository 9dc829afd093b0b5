#include "core/base/lookup.h"
#include "core/base/parallel.h"
#include "core/document/checks/checks.h"

namespace toon::checks {
namespace {

using Upper = MeshMeasures::Upper;

constexpr int surveySide = 48;
constexpr int lastDrawOrder = 9;
/// As a share of the model's radius: about 2 cm on a character. Farther apart, sorting by distance mostly works.
constexpr float filmGap = 0.02f;

/// A blended material.
struct Film {
    const CheckedMaterial* material;
    Bounds bounds;
    Coverage coverage;

    const RenderState& state() const { return material->prepared->program->state; }
};

/// Whether the renderer is left to order them by the distance to their centres, and that order shows.
bool areUnordered(const RenderState& a, const RenderState& b) {
    const bool bothAdd = a.blend && a.blend == b.blend && a.blend->destination == BlendFactor::One;
    return a.queueOffset == b.queueOffset && a.writesDepth == b.writesDepth && !bothAdd &&
           (a.layer == Layer::BehindFringe) == (b.layer == Layer::BehindFringe);
}

/// What is seen of a film inside `region`, from one end of an axis.
SurfaceTexels viewOf(const Model& model, const Film& film, const Bounds& region, int axis, float end) {
    const auto placing = [&](const Vertex& vertex) {
        const glm::vec3 place = (vertex.position - region.min) / (region.max - region.min);
        return glm::vec3(place[(axis + 1) % 3], place[(axis + 2) % 3], end * place[axis]);
    };
    return projectedTexels(model, film.material->slots, {surveySide, surveySide}, placing,
                           [&](int, const SurfacePoint& point) { return film.coverage.alphaAt(model, point) > 0.1f; });
}

/// Where they coincide it is the second, as in the file.
Upper upperOf(const Model& model, const Film& first, const Film& second) {
    const float gap = filmGap * model.bounds.radius();
    const Bounds region{glm::max(first.bounds.min, second.bounds.min) - 0.5f * gap,
                        glm::min(first.bounds.max, second.bounds.max) + 0.5f * gap};
    if (glm::any(glm::greaterThanEqual(region.min, region.max)))
        return Upper::Neither;
    int shared = 0;
    int firstAbove = 0;
    for (int view = 0; view < 6; ++view) {
        const SurfaceTexels one = viewOf(model, first, region, view / 2, view % 2 ? 1.0f : -1.0f);
        const SurfaceTexels other = viewOf(model, second, region, view / 2, view % 2 ? 1.0f : -1.0f);
        for (size_t i = 0; i < one.points.size(); ++i) {
            if (!one.points[i] || !other.points[i])
                continue;
            const auto read = [&](const SurfaceTexels& texels, glm::vec3 Vertex::*member) {
                return texels.points[i].read(model, member);
            };
            const glm::vec3 apart = read(one, &Vertex::position) - read(other, &Vertex::position);
            if (glm::length(apart) < gap && glm::dot(read(one, &Vertex::normal), read(other, &Vertex::normal)) > 0.5f) {
                ++shared;
                firstAbove += glm::dot(apart, read(other, &Vertex::normal)) > 1e-3f * gap;
            }
        }
    }
    // Fewer than this only meet along an edge.
    return shared < 2 * surveySide ? Upper::Neither : 2 * firstAbove > shared ? Upper::First : Upper::Second;
}

Finding conflictOf(const Film& upper, const Film& lower) {
    const Node& output = *upper.material->resolved->findRole(NodeRole::SurfacePass);
    const int order = upper.state().queueOffset + 1;
    return finding(*upper.material, output,
                   "lies over " + inQuotes(lower.material->name) +
                       ", and both are blended in the same draw order, so they swap as the view turns",
                   order > lastDrawOrder ? std::nullopt
                                         : std::optional(settingPin(Document::tr("Draw It Later"),
                                                                    {output.id, "queueOffset"}, float(order))));
}

std::vector<Film> filmsOf(const CheckSubject& subject) {
    std::vector<Film> films;
    for (const CheckedMaterial& material : subject.materials) {
        if (!material.prepared->program->state.isBlended() || !material.resolved->findRole(NodeRole::SurfacePass))
            continue;
        Film& film = films.emplace_back(Film{&material, {}, material.coverage});
        for (const MeshPart& part : subject.model->parts)
            if (material.slots.contains(part.slot))
                film.bounds.include(part.bounds);
    }
    return films;
}

void forgetChangedFilms(const std::vector<Film>& films, MeshMeasures::Known& known) {
    const auto before = std::exchange(known.films, {});
    std::set<MeshMeasures::Slots> unchanged;
    for (const Film& film : films) {
        known.films[film.material->slots] = film.coverage;
        if (const Coverage* former = findIn(before, film.material->slots); former && *former == film.coverage)
            unchanged.insert(film.material->slots);
    }
    std::erase_if(known.uppers, [&](const auto& entry) {
        return !unchanged.contains(entry.first.first) || !unchanged.contains(entry.first.second);
    });
}

/// Two films that nothing puts in order.
struct Pair {
    Film* first;
    Film* second;

    auto key() const { return std::pair(first->material->slots, second->material->slots); }
};

void measure(const Model& model, const std::vector<Pair>& pairs, MeshMeasures::Known& known, Progress& progress) {
    for (const Pair& pair : pairs) {
        pair.first->coverage.load();
        pair.second->coverage.load();
    }
    std::vector<Upper> uppers(pairs.size());
    parallelFor(int(pairs.size()), [&](int i) {
        progress.report(float(i) / float(pairs.size()));
        uppers[i] = upperOf(model, *pairs[i].first, *pairs[i].second);
    });
    for (size_t i = 0; i < pairs.size(); ++i)
        known.uppers[pairs[i].key()] = uppers[i];
}

} // namespace

Findings sortConflicts(const CheckSubject& subject, MeshMeasures::Known& known, Progress& progress) {
    std::vector<Film> films = filmsOf(subject);
    forgetChangedFilms(films, known);
    std::vector<Pair> pairs;
    for (size_t second = 0; second < films.size(); ++second)
        for (size_t first = 0; first < second; ++first)
            if (areUnordered(films[first].state(), films[second].state()))
                pairs.push_back({&films[first], &films[second]});
    std::vector<Pair> unknown = pairs;
    std::erase_if(unknown, [&](const Pair& pair) { return known.uppers.contains(pair.key()); });
    measure(*subject.model, unknown, known, progress);

    Findings findings;
    for (const Pair& pair : pairs) {
        if (const Upper upper = known.uppers.at(pair.key()); upper == Upper::First)
            findings.push_back(conflictOf(*pair.first, *pair.second));
        else if (upper == Upper::Second)
            findings.push_back(conflictOf(*pair.second, *pair.first));
    }
    return findings;
}

} // namespace toon::checks

#include "core/assets/model_builder.h"

#include "core/assets/motion/posture.h"
#include "core/base/lookup.h"

#include <QHash>
#include <QLocale>

namespace toon {
namespace {

/// Numbers what has no name, and all but the first of what shares one.
template <typename Item>
void nameUniquely(std::vector<Item>& items, const QString& unnamed) {
    QHash<QString, int> lastNumber;
    for (size_t i = 0; i < items.size(); ++i) {
        QString& name = items[i].name;
        const QString base = name.trimmed().isEmpty() ? unnamed + ' ' + QString::number(i + 1) : name;
        for (name = base; lastNumber.contains(name);)
            name = base + ' ' + QString::number(++lastNumber[base]);
        lastNumber.insert(name, 1);
    }
}

template <typename Vector>
Vector finiteOr(const Vector& vector, float fallback) {
    return isFinite(vector) ? vector : Vector(fallback);
}

template <typename T>
void append(std::vector<T>& all, std::vector<T>& more) {
    if (all.empty())
        all = std::move(more);
    else
        all.insert(all.end(), more.begin(), more.end());
}

} // namespace

void ModelBuilder::fail(const QString& cause) const {
    throw InputError(m_model.source, cause);
}

void ModelBuilder::warn(const QString& cause) {
    merge(m_model.warnings, {{Severity::Warning, m_model.source, cause}});
}

void ModelBuilder::checkCount(size_t count, size_t limit, const char* what) const {
    if (count > limit)
        fail("has more than the limit of " + QLocale(QLocale::English).toString(qulonglong(limit)) + ' ' + what);
}

void ModelBuilder::countBindings(size_t count) {
    checkCount(m_bindings += count, mostBindings, "effects of expressions and contacts of springs");
}

std::vector<int> ModelBuilder::setBones(std::vector<Bone> bones) {
    checkCount(bones.size(), mostBones, "nodes");
    const Rig given{std::move(bones)};
    const std::vector<std::vector<int>> children = given.children();
    std::vector<int> places(given.bones.size());
    std::vector<size_t> depths;
    std::vector<int> pending;
    for (int i = int(given.bones.size()) - 1; i >= 0; --i)
        if (given.bones[i].parent < 0)
            pending.push_back(i);
    while (!pending.empty()) {
        const int next = pending.back();
        pending.pop_back();
        places[next] = int(m_rig.bones.size());
        Bone& bone = m_rig.bones.emplace_back(given.bones[next]);
        bone.parent = bone.parent < 0 ? -1 : places[bone.parent];
        checkCount(depths.emplace_back(bone.parent < 0 ? 1 : depths[bone.parent] + 1), deepestBone,
                   "nodes within each other");
        pending.insert(pending.end(), children[next].rbegin(), children[next].rend());
    }
    if (m_rig.bones.size() < given.bones.size())
        fail("its bones or nodes are each other's parents, in a loop");
    return places;
}

uint32_t ModelBuilder::bind(int bone, const glm::mat4& inverseBind) {
    m_rig.bones[bone].isInSkeleton = true;
    return jointFor(bone, inverseBind);
}

uint32_t ModelBuilder::jointFor(int bone, const glm::mat4& inverseBind) {
    const glm::mat4 plain = inverseBind + 0.0f; // Makes -0 the same bytes as 0.
    const auto [entry, isNew] = m_joints.try_emplace(
        {bone, QByteArray(reinterpret_cast<const char*>(&plain), sizeof(plain))}, uint32_t(m_rig.joints.size()));
    if (isNew)
        m_rig.joints.push_back({bone, inverseBind});
    checkCount(m_rig.joints.size(), mostBones, "joints");
    return entry->second;
}

int ModelBuilder::addMorph(const QString& name, float restWeight) {
    checkCount(m_rig.morphs.size() + 1, mostBones, "morphs");
    const auto [slider, isNew] = m_slidersByName.emplace(name, m_rig.expressions.size());
    if (isNew)
        m_rig.expressions.push_back({name, "Morphs", restWeight});
    m_rig.expressions[slider->second].morphs.push_back({int(m_rig.morphs.size())});
    m_rig.morphs.push_back({restWeight});
    return int(m_rig.morphs.size()) - 1;
}

void ModelBuilder::addTrack(Clip& clip, Track track) {
    checkCount(m_keys += track.values.size(), mostKeys, "animation keys");
    const size_t width = track.blend == Track::Cubic ? 3 : 1;
    size_t kept = 0;
    for (size_t i = 0; i < track.times.size(); ++i) {
        const std::span values = std::span(track.values).subspan(i * width, width);
        if (!std::isfinite(track.times[i]) || (kept > 0 && track.times[i] < track.times[kept - 1]) ||
            !std::ranges::all_of(values, isFinite<4>))
            continue;
        track.times[kept] = track.times[i];
        std::ranges::move(values, track.values.begin() + std::ptrdiff_t(kept++ * width));
    }
    if (kept == 0)
        return;
    track.times.resize(kept);
    track.values.resize(kept * width);
    clip.duration = std::max(clip.duration, track.times.back());
    clip.tracks.push_back(std::move(track));
}

void ModelBuilder::addMesh(SourceMesh mesh) {
    const auto first = uint32_t(m_rig.bindVertices.size());
    checkCount(first + mesh.vertices.size(), mostVertices, "vertices");
    for (const SourceMesh::Part& part : mesh.parts) {
        const auto count = uint32_t(part.indices.size() / 3 * 3);
        checkCount((m_model.indices.size() + count) / 3, mostTriangles, "triangles");
        checkCount(m_model.parts.size() + 1, mostParts, "meshes");
        if (count > 0)
            m_model.parts.push_back({part.material, uint32_t(m_model.indices.size()), count});
        for (const uint32_t index : std::span(part.indices).first(count)) {
            if (index >= mesh.vertices.size())
                fail(QString("a triangle uses vertex %1 of a mesh that has %2").arg(index).arg(mesh.vertices.size()));
            m_model.indices.push_back(first + index);
        }
    }

    for (Vertex& vertex : mesh.vertices) {
        vertex.uv = finiteOr(vertex.uv, 0.0f);
        vertex.uv2 = finiteOr(vertex.uv2, 0.0f);
        vertex.color = finiteOr(vertex.color, 1.0f);
    }
    mesh.influences.resize(mesh.vertices.size());
    std::optional<Influence> rigid;
    for (Influence& influence : mesh.influences) {
        if (const float sum = glm::dot(influence.weights, glm::vec4(1.0f)); sum > 0.0f && std::isfinite(sum))
            influence.weights /= sum;
        else
            influence = rigid ? *rigid
                              : rigid.emplace(Influence{{jointFor(mesh.bone, glm::mat4(1.0f)), 0, 0, 0}, {1, 0, 0, 0}});
    }

    for (auto& [morph, deltas] : mesh.morphs) {
        checkCount(m_morphDeltas += deltas.size(), mostMorphDeltas, "morphed vertices");
        for (MorphDelta& delta : deltas) {
            if (delta.vertex >= mesh.vertices.size() || !isFinite(delta.position))
                fail("a morph moves a vertex that is not there, or by no finite amount");
            delta.vertex += first;
            delta.normal = finiteOr(delta.normal, 0.0f);
            delta.uv = finiteOr(delta.uv, 0.0f);
        }
        append(m_rig.morphs[morph].deltas, deltas);
    }
    append(m_rig.bindVertices, mesh.vertices);
    append(m_rig.influences, mesh.influences);
}

Model ModelBuilder::finish(const std::vector<MaterialSlot>& materials, const glm::mat4& toWorld) && {
    if (m_model.parts.empty())
        fail("the model has no triangles");
    m_loading.reach(0.9f);
    m_model.rigToWorld = toWorld;
    assignSlots(materials);
    nameUniquely(m_rig.bones, "Bone");
    nameUniquely(m_rig.clips, "Animation");
    nameUniquely(m_rig.expressions, "Morph");
    bakeRestPose(m_rig.skeletonSize() > 0 || !m_rig.clips.empty() || !m_rig.morphs.empty() ||
                 !m_rig.springs.springs.empty());
    m_model.rig = std::make_shared<const Rig>(std::move(m_rig));
    m_loading.reach(1.0f);
    return std::move(m_model);
}

void ModelBuilder::assignSlots(const std::vector<MaterialSlot>& materials) {
    std::map<int, int> slotOf;
    for (const MeshPart& part : m_model.parts)
        slotOf[part.slot] = 0;
    for (auto& [material, slot] : slotOf) {
        slot = int(m_model.slots.size());
        m_model.slots.push_back(materials.at(material));
    }
    nameUniquely(m_model.slots, "Material");
    for (MeshPart& part : m_model.parts)
        part.slot = slotOf[part.slot];
    for (Expression& expression : m_rig.expressions)
        for (Expression::MaterialChange& change : expression.materials)
            change.slot = slotOf.contains(change.slot) ? slotOf[change.slot] : -1;
}

void ModelBuilder::boundJoints() {
    const auto include = [&](const Influence& influence, glm::vec3 position) {
        for (int i = 0; i < 4 && influence.weights[i] > 0.0f; ++i) {
            Joint& joint = m_rig.joints[influence.joints[i]];
            joint.bounds.include(joint.inverseBind * glm::vec4(position, 1.0f));
        }
    };
    for (size_t i = 0; i < m_rig.bindVertices.size(); ++i)
        include(m_rig.influences[i], m_rig.bindVertices[i].position);
    for (const Morph& morph : m_rig.morphs)
        for (const MorphDelta& delta : morph.deltas)
            include(m_rig.influences[delta.vertex], m_rig.bindVertices[delta.vertex].position + delta.position);
}

void ModelBuilder::bakeRestPose(bool moves) {
    const Posture rest(m_rig, m_rig.boneMatrices(m_rig.restTransforms(), m_model.rigToWorld), m_rig.restWeights());
    for (const MeshPart& part : m_model.parts) {
        // A mirrored mesh would be inside out.
        if (glm::determinant(glm::mat3(rest.skinMatrix(m_rig.influences[m_model.indices[part.firstIndex]]))) < 0.0f)
            for (uint32_t i = part.firstIndex; i < part.firstIndex + part.indexCount; i += 3)
                std::swap(m_model.indices[i + 1], m_model.indices[i + 2]);
    }
    if (moves) {
        boundJoints();
        m_model.vertices = deformed(m_rig.bindVertices, m_rig, rest);
    } else {
        m_model.vertices = deformed(std::exchange(m_rig.bindVertices, {}), m_rig, rest);
        m_rig = {.expressions = std::move(m_rig.expressions)};
    }
    for (const Vertex& vertex : m_model.vertices)
        if (!std::isfinite(glm::dot(vertex.position, vertex.position)))
            fail("a vertex's position is not a finite number");
    m_model.measure();
}

} // namespace toon

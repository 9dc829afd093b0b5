#include "core/assets/motion/spring_solver.h"

namespace toon {
namespace {

constexpr float stepSeconds = 1.0f / SpringSolver::stepsPerSecond;
/// A breeze of 5 m/s bends a spring of stiffness 1 by about 30 degrees.
constexpr float pullPerWindSpeed = 0.12f;

glm::vec3 pointIn(const glm::mat4& space, glm::vec3 point) {
    return space * glm::vec4(point, 1.0f);
}

glm::mat4 centerOf(const Spring& spring, const std::vector<glm::mat4>& pose) {
    return spring.center < 0 ? glm::mat4(1.0f) : pose[spring.center];
}

glm::vec3 relativeToCenter(const Spring& spring, const std::vector<glm::mat4>& pose, glm::vec3 point) {
    return spring.center < 0 ? point : pointIn(glm::inverse(pose[spring.center]), point);
}

} // namespace

SpringSolver::SpringSolver(std::shared_ptr<const Rig> rig, Springs springs, const std::vector<glm::mat4>& pose)
    : m_rig(std::move(rig)), m_springs(std::move(springs)) {
    std::vector<int> springOf(m_rig->bones.size(), -1);
    for (const Spring& spring : m_springs.springs) {
        springOf[spring.bone] = int(m_states.size());
        const glm::vec3 tail = relativeToCenter(spring, pose, pointIn(pose[spring.bone], spring.tail));
        m_states.push_back({tail, tail});
    }
    std::vector<int> linkOf(m_rig->bones.size(), -1);
    for (int bone = 0; bone < int(m_rig->bones.size()); ++bone) {
        const int parent = m_rig->bones[bone].parent;
        const int parentLink = parent < 0 ? -1 : linkOf[parent];
        if (parentLink >= 0 || springOf[bone] >= 0) {
            linkOf[bone] = int(m_links.size());
            m_links.push_back({bone, parentLink, springOf[bone]});
        }
    }
}

template <typename Visit>
void SpringSolver::forEachLink(const std::vector<glm::mat4>& pose, const Visit& visit) const {
    // What the swings so far have done to each link's part of the world.
    std::vector<glm::mat4> moves(m_links.size());
    for (size_t i = 0; i < m_links.size(); ++i) {
        const Link& link = m_links[i];
        moves[i] = link.parentLink < 0 ? glm::mat4(1.0f) : moves[link.parentLink];
        const glm::mat4 after = visit(link, moves[i] * pose[link.bone]);
        // A bone that is scaled to nothing has no inverse, and nothing below it shows.
        if (link.spring >= 0 && glm::determinant(glm::mat3(after)) != 0.0f)
            moves[i] = after * glm::inverse(pose[link.bone]);
    }
}

void SpringSolver::step(const std::vector<glm::mat4>& pose, const Physics& physics, double time) {
    m_colliderEnds.clear();
    for (const Collider& collider : m_springs.colliders)
        m_colliderEnds.emplace_back(pointIn(pose[collider.bone], collider.from),
                                    pointIn(pose[collider.bone], collider.to));
    forEachLink(pose, [&](const Link& link, const glm::mat4& bone) {
        if (link.spring < 0)
            return bone;
        const glm::vec3 push = pullPerWindSpeed * gustingWind(physics.wind, bone[3], time);
        advance(link.spring, bone, pose, push - glm::vec3(0.0f, physics.gravity, 0.0f));
        return bone * glm::mat4_cast(m_states[link.spring].swing);
    });
}

void SpringSolver::advance(int index, const glm::mat4& bone, const std::vector<glm::mat4>& pose, glm::vec3 push) {
    const Spring& spring = m_springs.springs[index];
    State& state = m_states[index];
    const glm::vec3 head = bone[3];
    const glm::vec3 restArm = glm::mat3(bone) * spring.tail;
    const float length = glm::length(restArm);
    const glm::vec3 restDirection = directionOf(restArm);
    const auto withinReach = [&](glm::vec3 point) { return head + length * directionOf(point - head, restDirection); };

    const SpringSettings& settings = spring.settings;
    const glm::vec3 coasted = state.tail + (state.tail - state.tailBefore) * (1.0f - settings.drag);
    const glm::vec3 pull = restDirection * settings.stiffness + spring.gravityDirection * settings.gravity + push;
    glm::vec3 tail = withinReach(pointIn(centerOf(spring, pose), coasted) + pull * stepSeconds);

    if (const float angle = std::acos(std::clamp(glm::dot(tail - head, restDirection) / length, -1.0f, 1.0f));
        angle > spring.widestSwing)
        tail = head + partOf(turnBetween(restArm, tail - head), spring.widestSwing / angle) * restArm;
    for (const Spring::Contact& contact : spring.contacts) {
        const auto& [from, to] = m_colliderEnds[contact.collider];
        const glm::vec3 core = nearestOnSegment(tail, from, to);
        if (glm::distance(tail, core) < contact.distance)
            tail = withinReach(core + contact.distance * directionOf(tail - core, restDirection));
    }

    state.tailBefore = std::exchange(state.tail, relativeToCenter(spring, pose, tail));
    state.swing = turnBetween(spring.tail, glm::inverse(glm::mat3(bone)) * (tail - head));
}

std::vector<glm::mat4> SpringSolver::swung(std::vector<glm::mat4> pose) const {
    const std::vector<glm::mat4> unswung = pose;
    forEachLink(unswung, [&](const Link& link, const glm::mat4& bone) {
        return pose[link.bone] = link.spring < 0 ? bone : bone * glm::mat4_cast(m_states[link.spring].swing);
    });
    return pose;
}

glm::vec3 gustingWind(glm::vec3 wind, glm::vec3 place, double time) {
    const float speed = glm::length(wind);
    if (speed == 0.0f)
        return wind;
    // Waves of unrelated rates, whose lengths are near a character's parts, so that strands do not move as one.
    const auto wave = [&](double rate, glm::vec3 waveNumber) {
        return float(std::sin(rate * time - double(glm::dot(waveNumber, place))));
    };
    const float gust = 1.0f + 0.35f * wave(1.9, {1.0f, 0.5f, 1.0f}) + 0.25f * wave(4.7, {7.0f, -9.0f, 5.0f});
    const glm::vec3 flutter(wave(6.1, {-11.0f, -14.0f, 17.0f}), wave(7.3, {19.0f, -8.0f, 7.0f}),
                            wave(5.3, {15.0f, -16.0f, -12.0f}));
    return wind * gust + 0.2f * speed * flutter;
}

} // namespace toon

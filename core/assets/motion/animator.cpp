#include "core/assets/motion/animator.h"

#include "core/assets/motion/added_springs.h"
#include "core/assets/motion/bone_turns.h"
#include "core/assets/motion/constraints.h"
#include "core/base/lookup.h"

namespace toon {

std::shared_ptr<const Posture> Animator::posture(const std::shared_ptr<const Model>& model, const Pose& pose,
                                                 const Physics& physics, const Playhead& playhead) {
    if (Inputs inputs{model, pose, physics, playhead.clip}; inputs != m_inputs)
        adopt(std::move(inputs), playhead.isPlaying);
    const bool swings = physics.isOn && !m_springs.springs.empty() && playhead.time > 0.0;
    const double time = m_clip || swings ? playhead.time : 0.0;
    if (std::exchange(m_time, time) == time)
        return m_posture;
    if (model->rig->bindVertices.empty() || (!m_clip && !swings && pose == Pose()))
        return m_posture = nullptr;

    Unswung now = unswungAt(time);
    if (swings) {
        simulateUntil(time);
        now.bones = m_solver->swung(std::move(now.bones));
    }
    return m_posture = std::make_shared<const Posture>(*model->rig, std::move(now.bones), std::move(now.morphWeights));
}

void Animator::adopt(Inputs inputs, bool isPlaying) {
    const bool hasOtherSprings = inputs.model != m_inputs.model || inputs.physics.chains != m_inputs.physics.chains;
    const bool movesOtherwise =
        inputs.pose.turns != m_inputs.pose.turns || inputs.physics != m_inputs.physics || inputs.clip != m_inputs.clip;
    m_inputs = std::move(inputs);
    const Rig& rig = *m_inputs.model->rig;
    m_clip = findBy(rig.clips, &Clip::name, m_inputs.clip);
    m_turns = localTurns(*m_inputs.model, m_inputs.pose);
    const std::vector<float> before =
        std::exchange(m_expressionWeights, effectiveWeights(rig.expressions, m_inputs.pose.expressions));
    bool movesBones = movesOtherwise;
    for (size_t i = 0; i < before.size() && !hasOtherSprings; ++i)
        movesBones |= before[i] != m_expressionWeights[i] && !rig.expressions[i].bones.empty();

    if (hasOtherSprings)
        m_springs = springsOf(*m_inputs.model, m_inputs.physics);
    if (hasOtherSprings || (movesBones && !isPlaying))
        m_solver.reset();
    m_time.reset();
}

Animator::Unswung Animator::unswungAt(double time) const {
    const Rig& rig = *m_inputs.model->rig;
    std::vector<Transform> transforms = rig.restTransforms();
    std::vector<float> morphWeights = rig.restWeights();
    if (m_clip)
        m_clip->apply(time, transforms, morphWeights);
    for (size_t i = 0; i < rig.expressions.size(); ++i) {
        const float weight = m_expressionWeights[i];
        if (weight == 0.0f)
            continue;
        for (const Expression::Share& share : rig.expressions[i].morphs)
            morphWeights[share.target] += weight * share.weight;
        for (const Expression::BoneMove& move : rig.expressions[i].bones) {
            transforms[move.bone].translation += weight * move.translation;
            transforms[move.bone].rotation *= partOf(move.rotation, weight);
        }
    }
    for (const auto& [bone, turn] : m_turns)
        transforms[bone].rotation = turn * transforms[bone].rotation;
    applyConstraints(rig, transforms);
    return {rig.boneMatrices(transforms, m_inputs.model->rigToWorld), std::move(morphWeights)};
}

void Animator::simulateUntil(double time) {
    constexpr int64_t rememberedSteps = rememberedSeconds * SpringSolver::stepsPerSecond;
    const auto secondsAt = [](int64_t step) { return double(step) / SpringSolver::stepsPerSecond; };
    // The slack keeps a time such as 0.35, which a float holds a hair too low, from losing its last step.
    const auto last = int64_t(time * SpringSolver::stepsPerSecond + 1e-3);
    const bool startsOver = !m_solver || last < m_step || last - m_step > rememberedSteps;
    if (startsOver)
        m_step = std::max<int64_t>(last - rememberedSteps, 0);
    std::vector<glm::mat4> pose = unswungAt(secondsAt(m_step)).bones;
    if (startsOver)
        m_solver.emplace(m_inputs.model->rig, m_springs, pose);
    while (m_step < last) {
        ++m_step;
        if (m_clip)
            pose = unswungAt(secondsAt(m_step)).bones;
        m_solver->step(pose, m_inputs.physics, secondsAt(m_step));
    }
}

} // namespace toon

#include "core/assets/motion/rig.h"

#include "core/base/lookup.h"

namespace toon {

void Influence::add(uint32_t joint, float weight) {
    for (int i = 0; i < 4; ++i) {
        if (weight > weights[i]) {
            std::swap(weight, weights[i]);
            std::swap(joint, joints[i]);
        }
    }
}

int Rig::skeletonSize() const {
    return int(std::ranges::count_if(bones, &Bone::isInSkeleton));
}

int Rig::findBone(const QString& name) const {
    const Bone* bone = findBy(bones, &Bone::name, name);
    return bone ? int(bone - bones.data()) : -1;
}

std::vector<std::vector<int>> Rig::children() const {
    std::vector<std::vector<int>> lists(bones.size());
    for (size_t i = 0; i < bones.size(); ++i)
        if (bones[i].parent >= 0)
            lists[bones[i].parent].push_back(int(i));
    return lists;
}

QStringList Rig::skeletonNames() const {
    QStringList names;
    for (const Bone& bone : bones)
        if (bone.isInSkeleton)
            names << bone.name;
    return names;
}

QStringList Rig::expressionNames() const {
    return membersOf<QStringList>(expressions, &Expression::name);
}

QStringList Rig::clipNames() const {
    return membersOf<QStringList>(clips, &Clip::name);
}

std::vector<Transform> Rig::restTransforms() const {
    return membersOf<std::vector<Transform>>(bones, &Bone::rest);
}

std::vector<float> Rig::restWeights() const {
    return membersOf<std::vector<float>>(morphs, &Morph::restWeight);
}

std::vector<glm::mat4> Rig::boneMatrices(const std::vector<Transform>& transforms, const glm::mat4& rigToWorld) const {
    std::vector<glm::mat4> matrices(bones.size());
    for (size_t i = 0; i < bones.size(); ++i)
        matrices[i] = (bones[i].parent < 0 ? rigToWorld : matrices[bones[i].parent]) * transforms[i].matrix();
    return matrices;
}

} // namespace toon

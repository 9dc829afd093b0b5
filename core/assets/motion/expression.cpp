#include "core/assets/motion/expression.h"

#include "core/base/lookup.h"
#include "core/material/resolved_material.h"

namespace toon {
namespace {

/// Each change adds its share of the way from the material's own value to its target, as VRM 1.0 specifies.
class ParameterMixer {
public:
    explicit ParameterMixer(const ResolvedMaterial& material) : m_material(material) {}

    void add(const QString& name, float target, float weight) {
        if (const auto bound = m_material.findParameter(name); const auto own = m_material.parameter<float>(name)) {
            float& mixed = current(name, *own);
            mixed =
                std::clamp(mixed + (target - *own) * weight, bound->pin->limits.minimum, bound->pin->limits.maximum);
        }
    }

    void add(const QString& name, const Color& target, float weight) {
        if (const auto own = m_material.parameter<Color>(name)) {
            Color& mixed = current(name, *own);
            mixed = Color::fromLinear(glm::max(mixed.linear() + (target.linear() - own->linear()) * weight, 0.0f));
        }
    }

    void add(const QString&, const UvTransform& target, float weight) {
        for (const auto& [name, value] : m_material.parameters) {
            if (const auto* own = std::get_if<TextureRef>(&value); own && name != "matcapMap") {
                UvTransform& mixed = current(name, *own).transform;
                mixed.offset += (target.offset - own->transform.offset) * weight;
                mixed.scale += (target.scale - own->transform.scale) * weight;
            }
        }
    }

    Parameters changed;

private:
    template <typename T>
    T& current(const QString& name, const T& own) {
        return std::get<T>(changed.try_emplace(name, own).first->second);
    }

    const ResolvedMaterial& m_material;
};

} // namespace

std::vector<float> effectiveWeights(const std::vector<Expression>& expressions, const ExpressionWeights& sliders) {
    std::vector<float> own;
    std::array<float, Expression::Ungrouped + 1> room{1.0f, 1.0f, 1.0f, 1.0f};
    for (const Expression& expression : expressions) {
        const float* slider = findIn(sliders, expression.name);
        const float set = slider ? *slider - expression.restWeight : 0.0f;
        const float weight = own.emplace_back(expression.isBinary ? float(set > 0.5f) : set);
        for (size_t group = 0; group < expression.overrides.size(); ++group)
            if (weight > 0.0f && expression.overrides[group] != Expression::None && group != expression.group)
                room[group] -= expression.overrides[group] == Expression::Block ? 1.0f : weight;
    }
    std::vector<float> weights(own.size());
    for (size_t i = 0; i < expressions.size(); ++i) {
        const float left = std::max(room[expressions[i].group], 0.0f);
        const float weight = own[i] * (expressions[i].isBinary ? std::floor(left) : left);
        weights[i] += weight;
        for (const Expression::Share& included : expressions[i].expressions)
            weights[included.target] += weight * included.weight;
    }
    return weights;
}

Parameters expressedParameters(const std::vector<Expression>& expressions, const std::vector<float>& weights, int slot,
                               const ResolvedMaterial& material) {
    ParameterMixer mixer(material);
    for (size_t i = 0; i < expressions.size(); ++i)
        for (const Expression::MaterialChange& change : expressions[i].materials)
            if (change.slot == slot && weights[i] != 0.0f)
                std::visit([&](const auto& target) { mixer.add(change.parameter, target, weights[i]); }, change.target);
    return std::move(mixer.changed);
}

} // namespace toon

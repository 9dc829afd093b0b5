#include "core/export/engine_materials.h"

#include "core/assets/image.h"
#include "core/assets/image_cache.h"
#include "core/base/lookup.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"

namespace toon {

namespace {

/// Returns the factor that brings it back.
float dimToWhite(RampTexels& ramp) {
    if (!ramp.exceedsWhite())
        return 1.0f;
    float brightest = 1.0f;
    for (const glm::vec4& texel : ramp.texels)
        brightest = std::max(brightest, srgbToLinear(std::max({texel.r, texel.g, texel.b})));
    for (glm::vec4& texel : ramp.texels)
        texel = {Color::fromLinear(Color{texel}.linear() / brightest).srgb, texel.a};
    return brightest;
}

bool readSameFile(const Sampler& a, const Sampler& b) {
    return a.texture.path == b.texture.path && a.colorSpace == b.colorSpace && a.texture.sampling == b.texture.sampling;
}

/// Gives each image and ramp that the materials read its file.
class TextureGatherer {
public:
    TextureGatherer(EngineMaterials& all, ExportPlan& plan) : m_all(all), m_plan(plan) {}

    void gatherImages() {
        for (const EngineMaterial& material : m_all.materials)
            for (const Sampler& sampler : material.program.samplers)
                if (sampler.texture.isSet() && !imageOf(sampler))
                    m_images.push_back({sampler, {material.name, material.resolved}});
        parallelFor(int(m_images.size()), [&](int index) {
            Image& each = m_images[index];
            each.image = exportedImage(each.sampler.texture, each.sampler.colorSpace, each.user, each.findings);
        });
        for (Image& each : m_images) {
            merge(m_plan.problems, each.findings.problems);
            for (const Loss& loss : each.findings.losses)
                m_plan.lose(loss.kind, loss.feature, loss.consequence, each.user.name);
            // With the digest that ends an embedded image's name, each stroke of paint would make a new asset.
            if (each.image)
                each.index = add({stemWithoutDigest(each.sampler.texture.path), std::move(*each.image),
                                  each.sampler.colorSpace, each.sampler.texture.sampling});
        }
    }

    void assign(EngineMaterial& material, Ramps ramps) {
        for (int index = 0; index < int(material.program.samplers.size()); ++index) {
            Sampler& sampler = material.program.samplers[index];
            const Image* image = sampler.texture.isSet() ? imageOf(sampler) : nullptr;
            if (sampler.ramp && ramps == Ramps::AsImages)
                material.textures[index] = addRamp(sampler, material);
            else if (image && image->index >= 0)
                material.textures[index] = image->index;
            else if (image)
                std::tie(sampler.texture, sampler.unsetColor) = std::pair(TextureRef(), sampler.missingColor);
        }
    }

private:
    struct Image {
        Sampler sampler;
        ExportedMaterial user;
        ExportPlan findings;
        std::optional<ExportedImage> image;
        int index = -1;
    };

    const Image* imageOf(const Sampler& sampler) const {
        const auto found =
            std::ranges::find_if(m_images, [&](const Image& each) { return readSameFile(each.sampler, sampler); });
        return found == m_images.end() ? nullptr : &*found;
    }

    int add(EngineTexture texture) {
        texture.stem = m_stems.claim(texture.stem);
        m_all.textures.push_back(std::move(texture));
        return int(m_all.textures.size()) - 1;
    }

    /// Named after what it is, not what it holds, so that editing it replaces the same file.
    int addRamp(Sampler& sampler, EngineMaterial& material) {
        RampTexels baked = bakeRamp(*sampler.ramp);
        if (const float scale = dimToWhite(baked); scale != 1.0f) {
            sampler.uniforms.push_back(int(material.program.uniforms.size()));
            material.program.uniforms.push_back({sampler.name + " scale", scale});
        }
        const QImage pixels = rampImage(baked).convertToFormat(QImage::Format_RGBA8888);
        return add({material.stem + '-' + sampler.name,
                    {encodePng(pixels), "png", pixels.size(), false, isOpaque(pixels)},
                    ColorSpace::Srgb,
                    {Wrap::Clamp, Wrap::Clamp, Filter::Linear, Filter::Linear, Filter::None},
                    true});
    }

    EngineMaterials& m_all;
    ExportPlan& m_plan;
    std::vector<Image> m_images;
    FileNamer m_stems;
};

} // namespace

EngineMaterials engineMaterials(const ExportSource& source, std::vector<Program> programs, Ramps ramps,
                                ExportPlan& plan) {
    EngineMaterials all;
    FileNamer stems;
    for (size_t index = 0; index < programs.size(); ++index) {
        const ExportedMaterial& material = source.materials[index];
        all.materials.push_back(
            {material.name, stems.claim(material.name), material.resolved, std::move(programs[index])});
    }
    TextureGatherer gatherer(all, plan);
    gatherer.gatherImages();
    for (EngineMaterial& material : all.materials) {
        gatherer.assign(material, ramps);
        material.names = nameResources(material.program);
    }
    return all;
}

QStringList nodesReading(const EngineMaterial& material, const char* input) {
    const Program& program = material.program;
    const SceneInput* wanted = findSceneInput(input);
    const auto isWanted = [&](const Operand& operand) {
        return (operand.kind == Operand::Scene || operand.kind == Operand::EachLight) &&
               &sceneInputs[operand.index] == wanted;
    };
    QStringList titles;
    for (const int index : sliceOf(program, program.outputs()).steps)
        if (const Step& step = program.steps[index];
            std::ranges::any_of(step.arguments, isWanted) || program.calls(step, input))
            titles << nodeTitle(material, step.node);
    titles.removeDuplicates();
    return titles;
}

QString nodeTitle(const EngineMaterial& material, const QString& id) {
    const ResolvedMaterial& resolved = *material.resolved;
    const Node* node = (resolved.expandedGraph ? *resolved.expandedGraph : resolved.graph).find(id);
    return node ? resolved.title(*node) : id;
}

} // namespace toon

#include "app/cli/stage.h"
#include "core/base/paths.h"
#include "core/base/versioned_file.h"
#include "core/document/reloading.h"
#include "core/material/ramp_file.h"

#include <QFile>

namespace toon::cli {
namespace {

/// Shaders are checked by compiling them, so without OpenGL only the rest is.
class Checker {
public:
    Diagnostics check(const QString& input) {
        if (suffixOf(input) == "toonramp")
            return warnOfUnreadMembers(loadRamp(input).unreadMembers, input);
        const Document document(openInput(input));
        const Scene scene = m_builder.build(document);
        Diagnostics problems = fileProblems(document.contents());
        for (const auto& material : scene.materials) {
            merge(problems, material->problems);
            merge(problems, imageProblems(*material));
        }
        for (const MaterialId id : document.contents().usedMaterials())
            merge(problems, missingUnusedFiles(*document.resolved(id), problems));
        if (startGraphics(problems))
            merge(problems, m_graphics->renderer.render(scene, m_graphics->target));
        return problems;
    }

private:
    struct Graphics {
        HeadlessContext context;
        Renderer renderer;
        RenderTarget target{{1, 1}, 1};
    };

    static Diagnostics imageProblems(const SceneMaterial& material) {
        Diagnostics problems;
        for (size_t i = 0; i < material.images.size(); ++i) {
            if (const auto cause = material.images[i] ? material.images[i]->result().problem : std::nullopt) {
                const Sampler& sampler = material.program->samplers[i];
                problems.push_back(textureProblem(sampler.texture, *cause, material.program->file));
                problems.back().node = sampler.node;
            }
        }
        return problems;
    }

    /// Those of nodes that are off, which drawing never reads.
    static Diagnostics missingUnusedFiles(const ResolvedMaterial& material, const Diagnostics& known) {
        QStringList paths = material.sources.values();
        paths.sort();
        Diagnostics warnings;
        for (const QString& path : paths)
            if (!QFile::exists(path) &&
                std::ranges::none_of(known, [&](const Diagnostic& each) { return each.toString().contains(path); }))
                warnings.push_back({Severity::Warning, material.file, "unused texture " + path + ": file not found"});
        return warnings;
    }

    bool startGraphics(Diagnostics& problems) {
        try {
            if (!std::exchange(m_hasTriedGraphics, true))
                m_graphics = std::make_unique<Graphics>();
        } catch (const InputError& error) {
            problems.push_back({Severity::Warning, {}, "shaders were not compiled: " + error.diagnostic().message});
        }
        return m_graphics != nullptr;
    }

    SceneBuilder m_builder;
    std::unique_ptr<Graphics> m_graphics;
    bool m_hasTriedGraphics = false;
};

} // namespace

Diagnostics check(const QStringList& inputs) {
    Checker checker;
    Diagnostics problems;
    for (const QString& input : inputs) {
        Diagnostics found;
        try {
            found = checker.check(input);
        } catch (const InputError& error) {
            found = {error.diagnostic()};
        }
        if (!hasErrors(found))
            print(input + ": ok");
        merge(problems, found);
    }
    return problems;
}

} // namespace toon::cli

#include "app/cli/commands.h"
#include "core/assets/image.h"
#include "core/bake/face_masks.h"
#include "core/base/paths.h"
#include "core/base/versioned_file.h"
#include "core/document/checks/checker.h"
#include "core/document/files/reloading.h"
#include "core/material/ramps/ramp_file.h"
#include "core/render/headless_renderer.h"

#include <QFile>

namespace toon::cli {
namespace {

/// A material alone is drawn only to compile it, so on the least of meshes, and without a shadow map to fill.
Contents openForChecking(const QString& input) {
    Contents contents = openContents(absolutePath(input), builtinReference("plane"));
    if (contents.kind == Contents::SingleMaterial)
        contents.state.lighting.castsShadows = false;
    return contents;
}

/// Shaders are checked by compiling them, so without OpenGL only the rest is.
class Checker {
public:
    explicit Checker(bool fixes) : m_fixes(fixes) {}

    Diagnostics check(const QString& input) {
        if (suffixOf(input) == "toonramp")
            return warnOfUnreadMembers(loadRamp(input).unreadMembers, input);
        Document document(openForChecking(input));
        const Findings findings = m_fixes ? fix(document, input) : findingsOf(document);
        const Scene scene = m_builder.build(document);
        Diagnostics problems = fileProblems(document.contents());
        for (const auto& material : scene.materials) {
            merge(problems, material->problems);
            merge(problems, imageProblems(*material));
        }
        for (const MaterialId id : document.contents().usedMaterials())
            merge(problems, missingUnusedFiles(*document.resolved(id), problems));
        for (const Finding& finding : findings) {
            Diagnostic& problem = problems.emplace_back(finding.problem);
            problem.file = QFile::exists(problem.file) ? problem.file : input;
            if (finding.fix)
                problem.message += " (fix: " + finding.fix->title + ')';
        }
        if (startGraphics(problems))
            merge(problems, m_graphics->render(scene));
        return problems;
    }

private:
    Findings findingsOf(const Document& document) {
        Progress unwatched;
        return runChecks({document, m_builder}, m_measures, unwatched);
    }

    /// Returns what is left. One fix may settle another finding or bring one up, so each is followed by a fresh check.
    Findings fix(Document& document, const QString& input) {
        constexpr int mostFixes = 1000;
        if (document.path().isEmpty() || isBuiltin(input))
            throw InputError(input, "--fix saves a .toonmat or a .toonlook; import makes a look of a model");
        QStringList done;
        Findings findings = findingsOf(document);
        const auto isFixed = [&](const Finding& finding) {
            const int before = document.revision();
            applyFix(document, finding);
            return document.revision() != before;
        };
        for (auto fixed = findings.end();
             done.size() < mostFixes && (fixed = std::ranges::find_if(findings, isFixed)) != findings.end();) {
            done << input + ": fixed: " + fixed->problem.message + " (" + fixed->fix->title + ')';
            findings = findingsOf(document);
        }
        if (!done.isEmpty()) {
            document.save(document.path());
            print(done.join('\n'));
        }
        return findings;
    }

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
                m_graphics.emplace(QSize(1, 1), 1);
        } catch (const InputError& error) {
            problems.push_back({Severity::Warning, {}, "shaders were not compiled: " + error.diagnostic().message});
        }
        return m_graphics.has_value();
    }

    bool m_fixes;
    SceneBuilder m_builder;
    MeshMeasures m_measures;
    std::optional<HeadlessRenderer> m_graphics;
    bool m_hasTriedGraphics = false;
};

Diagnostics checkMasks(const QStringList& paths) {
    const FaceMaskFiles files = readFaceMasks(paths);
    Diagnostics problems;
    for (const NestingFault& fault : nestingFaults(files.masks))
        problems.push_back(describe(fault, files.paths));
    return problems;
}

} // namespace

Diagnostics check(const QStringList& inputs, bool fixes) {
    Diagnostics problems;
    const auto report = [&](const QString& subject, const std::function<Diagnostics()>& examine) {
        Diagnostics found;
        attempt(found, [&] { found = examine(); });
        if (!hasErrors(found))
            print(subject + ": ok");
        merge(problems, found);
    };
    Checker checker(fixes);
    QStringList masks;
    for (const QString& input : inputs) {
        if (imageSuffixes.contains(suffixOf(input)))
            masks << input;
        else
            report(input, [&] { return checker.check(input); });
    }
    if (!masks.isEmpty())
        report(QString("%1 masks").arg(masks.size()), [&] { return checkMasks(masks); });
    return problems;
}

} // namespace toon::cli

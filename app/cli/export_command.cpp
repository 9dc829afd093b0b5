#include "app/cli/commands.h"
#include "core/assets/model_loader.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/base/real_path.h"
#include "core/document/exporting/export_memory.h"
#include "core/document/exporting/export_source.h"
#include "core/export/export_folder.h"

#include <deque>
#include <future>

namespace toon::cli {
namespace {

struct Job {
    QString input;
    ExportSource source;
    const ExportTarget* target;
    QString folder;
};

/// Opens the inputs of one call. All stay open until the end, so those that have the same model share it.
class Opener {
public:
    /// Throws InputError.
    Contents open(const QString& input) {
        if (isSingleMaterial(input))
            return openMaterial(absolutePath(input), m_sphere);
        Contents contents = openContents(absolutePath(input), {});
        std::shared_ptr<const Model>& model = contents.state.model;
        if (const auto& first = m_models.emplace(model->source, model).first->second;
            first->placement == model->placement)
            model = first;
        return contents;
    }

private:
    std::shared_ptr<const Model> m_sphere = loadModel(builtinReference("sphere"));
    std::map<QString, std::shared_ptr<const Model>> m_models;
};

/// What earlier inputs of the same call have written, which not even --force may replace.
class Claims {
public:
    /// Throws InputError.
    void check(const ExportPlan& plan, const QString& input) const {
        for (const auto& [place, digest] : placesOf(plan))
            if (const Claim* earlier = findIn(m_claims, place); earlier && earlier->digest != digest)
                throw InputError(input, "would replace what " + earlier->input + " has just exported to " +
                                            plan.folder + "; rename one, or give each a folder of its own");
    }

    void add(const ExportPlan& plan, const QString& input) {
        for (const auto& [place, digest] : placesOf(plan))
            m_claims[place] = {input, digest};
    }

private:
    struct Claim {
        QString input;
        size_t digest;
    };

    /// Case is folded, as it is on Windows and macOS. The owner counts as a place too, since an export removes the
    /// files that its namesake wrote.
    static std::map<QString, size_t> placesOf(const ExportPlan& plan) {
        const QString folder = realPath(plan.folder);
        std::map<QString, size_t> places;
        size_t whole = 0;
        for (const PlannedFile& file : plan.files) {
            const size_t digest = qHash(file.bytes);
            places[(folder + '/' + file.path).toCaseFolded()] = digest;
            whole = qHashMulti(whole, digest);
        }
        places[plan.owner + " in " + folder] = whole;
        return places;
    }

    std::map<QString, Claim> m_claims;
};

void addRememberedJobs(Document& document, const QString& input, const ExportOptions& options, std::vector<Job>& jobs,
                       Diagnostics& problems) {
    const ExportMemory memory(document);
    const ExportSource source = exportSourceOf(document);
    bool hasTarget = false;
    for (const ExportTarget& target : exportTargets()) {
        const ExportDestination* destination = findIn(memory.destinations(), target.id);
        if (!destination || (!options.target.isEmpty() && options.target != target.id))
            continue;
        hasTarget = true;
        const QString& folder = destination->folder;
        if (options.within.isEmpty() ? memory.isAgreed(target.id, folder) : liesWithin(folder, options.within))
            jobs.push_back({input, source, &target, folder});
        else
            problems.push_back(
                {Severity::Error, input,
                 "its " + target.id + " folder is " + realPath(folder) +
                     (options.within.isEmpty() ? ", which you have not agreed to in the editor; --within DIR allows "
                                                 "the folders inside DIR"
                                               : ", which is not within " + options.within)});
    }
    if (!hasTarget)
        throw InputError(input, options.target.isEmpty() ? "remembers no export target; give --to and -o"
                                                         : "remembers no folder for " + options.target + "; give -o");
}

/// Writes the plans of one call. It keeps their folder open for as long as that stays the same.
class Writer {
public:
    Writer(QSet<QString> inputs, bool mayReplace, Diagnostics& problems)
        : m_inputs(std::move(inputs)), m_mayReplace(mayReplace), m_problems(problems) {}

    void write(const Job& job, const ExportPlan& plan) {
        attempt(m_problems, [&] { merge(m_problems, tryToWrite(job, plan)); });
    }

    void close() {
        if (m_folder)
            attempt(m_problems, [&] { m_folder->finish(); });
        m_folder.reset();
    }

private:
    Diagnostics tryToWrite(const Job& job, const ExportPlan& plan) {
        if (hasErrors(plan.problems))
            return plan.problems;
        m_claims.check(plan, job.input);
        if (!m_folder || m_folder->path() != plan.folder) {
            close();
            m_folder = std::make_unique<ExportFolder>(plan.folder, m_inputs, ExportFolder::Writing);
        }
        const std::vector<FileChange> changes = m_folder->changesBy(plan);
        if (Diagnostics errors = m_folder->foreignAmong(changes); !errors.empty() && !m_mayReplace) {
            for (Diagnostic& error : errors)
                error.message += "; choose another folder, or --force replaces it";
            errors.insert(errors.begin(), plan.problems.begin(), plan.problems.end());
            return errors;
        }
        m_folder->write(plan, changes);
        m_claims.add(plan, job.input);
        for (const PlannedFile& file : plan.files)
            print(job.folder + '/' + file.path);
        return plan.report(job.input);
    }

    QSet<QString> m_inputs;
    bool m_mayReplace;
    Diagnostics& m_problems;
    Claims m_claims;
    std::unique_ptr<ExportFolder> m_folder;
};

/// Plans a few jobs at once, since each plan holds all its files, and writes them in their order.
void runJobs(const std::vector<Job>& jobs, Writer& writer) {
    constexpr size_t mostPlans = 4;
    std::deque<std::future<ExportPlan>> plans;
    auto unplanned = jobs.begin();
    for (const Job& job : jobs) {
        for (; unplanned != jobs.end() && plans.size() < mostPlans; ++unplanned)
            plans.push_back(std::async(std::launch::async, [&next = *unplanned] {
                return planExport(next.source, *next.target, next.folder);
            }));
        writer.write(job, plans.front().get());
        plans.pop_front();
    }
    writer.close();
}

} // namespace

Diagnostics exportInputs(const QStringList& inputs, const ExportOptions& options) {
    Diagnostics problems;
    // All are opened first, so that none is exported over a file that a later one is made from.
    Opener opener;
    std::vector<Job> jobs;
    QSet<QString> sources;
    for (const QString& input : inputs) {
        sources << absolutePath(input);
        attempt(problems, [&] {
            Document document(opener.open(input));
            sources += filesBehind(document);
            if (options.folder.isEmpty())
                addRememberedJobs(document, input, options, jobs, problems);
            else
                jobs.push_back({input, exportSourceOf(document),
                                findBy(exportTargets(), &ExportTarget::id, options.target), options.folder});
        });
    }
    Writer writer(sources, options.mayReplace, problems);
    runJobs(jobs, writer);
    return problems;
}

} // namespace toon::cli

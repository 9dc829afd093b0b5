#include "core/material/nodes/node_library.h"

#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/material/nodes/node_group.h"

#include <QDirIterator>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <mutex>

namespace toon {
namespace {

constexpr qint64 shaderFileLimit = mebibyte;
constexpr int deepestIncludes = 16;
constexpr int mostFolderEntries = 20'000;

class IncludeLoader {
public:
    explicit IncludeLoader(QSet<QString>& sources) : m_sources(sources) {}

    void link(ShaderModule& module) {
        if (m_chain.size() > deepestIncludes)
            throw InputError(module.file,
                             QString("includes are nested deeper than the limit of %1").arg(deepestIncludes));
        m_chain << module.file;
        const auto leave = qScopeGuard([this] { m_chain.removeLast(); });
        for (ShaderModule::Include& include : module.includes)
            include.module = load(locate(include, module.file));
    }

private:
    QString locate(const ShaderModule::Include& include, const QString& includer) {
        for (const QString& folder : {folderOf(includer), dataPath("shaders/include")}) {
            QString path = resolveReference(include.name, folder);
            m_sources.insert(path);
            if (m_chain.contains(path) && path != includer)
                throw InputError(includer, inQuotes(include.name) + " ends up including itself", include.line);
            if (path != includer && suffixOf(path) == "glsl" && QFileInfo::exists(path))
                return path;
        }
        throw InputError(includer, "cannot find the .glsl file " + inQuotes(include.name), include.line);
    }

    std::shared_ptr<const ShaderModule> load(const QString& path) {
        if (const auto* loaded = findIn(m_modules, path))
            return *loaded;
        ShaderModule module = parseShaderModule(readTextFile(path, shaderFileLimit), path);
        link(module);
        return m_modules[path] = std::make_shared<const ShaderModule>(std::move(module));
    }

    QSet<QString>& m_sources;
    QStringList m_chain;
    std::map<QString, std::shared_ptr<const ShaderModule>> m_modules;
};

QStringList nodeFilesUnder(const QString& folder, NodeLibrary& library) {
    QStringList files;
    QSet<QString> seen;
    library.sources.insert(folder);
    QDirIterator entries(folder, {"*.glsl", "*.toongroup"}, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        seen.insert(entry.filePath());
        if (seen.size() > mostFolderEntries) {
            library.problems.push_back(
                {Severity::Error, folder,
                 QString("holds more than the limit of %1 node files and folders").arg(mostFolderEntries)});
            return {};
        }
        if (entry.isFile())
            files << entry.filePath();
    }
    library.sources += seen;
    files.sort();
    return files;
}

/// Groups may use each other, so each round adds those whose nodes are all known by then.
void addGroups(std::map<QString, NodeGroup> groups, NodeLibrary& library) {
    Diagnostics problems;
    const auto add = [&](const auto& entry) {
        try {
            library.nodes[stemOf(entry.first)] =
                std::make_shared<const NodeDefinition>(defineGroup(entry.second, entry.first, library));
            return true;
        } catch (const InputError& error) {
            problems.push_back(error.diagnostic());
            return false;
        }
    };
    while (std::erase_if(groups, add) > 0)
        problems.clear();
    merge(library.problems, problems);
}

using FileTime = std::filesystem::file_time_type;

std::vector<FileTime> timesOf(const QSet<QString>& paths) {
    std::vector<FileTime> times;
    std::error_code isAbsent;
    for (const QString& path : paths)
        times.push_back(std::filesystem::last_write_time(path.toStdU16String(), isAbsent));
    return times;
}

} // namespace

const NodeDefinition* NodeLibrary::find(const QString& id) const {
    const auto* found = findIn(nodes, id);
    return found ? found->get() : nullptr;
}

void NodeLibrary::addFolder(const QString& folder) {
    IncludeLoader includes(sources);
    std::map<QString, QString> filesById;
    std::map<QString, NodeGroup> groups;
    for (const QString& file : nodeFilesUnder(folder, *this)) {
        try {
            if (suffixOf(file) == "toongroup") {
                groups.emplace(file, loadNodeGroup(file));
                continue;
            }
            const QString source = readTextFile(file, shaderFileLimit);
            if (!isNodeSource(source))
                continue;
            auto node = std::make_shared<NodeDefinition>(parseNodeDefinition(source, file));
            includes.link(node->code);
            if (const auto [first, isNew] = filesById.emplace(node->id, file); !isNew)
                throw InputError(file, "the id " + inQuotes(node->id) + " is already used by " + first->second, 1);
            nodes[node->id] = node;
        } catch (const InputError& error) {
            merge(problems, {error.diagnostic()});
        }
    }
    addGroups(std::move(groups), *this);
}

// Every document needs them, and parsing them takes far longer than resolving a material, so it is done only when a
// file has changed.
NodeLibrary loadBuiltinNodes() {
    static std::mutex mutex;
    static NodeLibrary library;
    static std::optional<std::vector<FileTime>> times;
    const std::scoped_lock lock(mutex);
    if (times != timesOf(library.sources)) {
        // A file that was written just now may be written again without its time showing it.
        const FileTime justNow = FileTime::clock::now() - std::chrono::seconds(2);
        times.reset();
        library = {};
        library.addFolder(dataPath("shaders/nodes"));
        if (std::vector<FileTime> read = timesOf(library.sources); std::ranges::max(read) < justNow)
            times = std::move(read);
    }
    return library;
}

} // namespace toon

#include "core/shadergen/shader_files.h"

#include "core/base/files.h"
#include "core/base/log.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace toon {

ShaderFiles ShaderFiles::load() {
    ShaderFiles files;
    files.m_root = dataPath("shaders");
    for (const char* name : {"passes", "portable"}) {
        const QDir folder(files.m_root + '/' + name);
        files.m_sources.insert(folder.path());
        for (const QFileInfo& entry : folder.entryInfoList({"*.glsl", "*.vert", "*.frag", "*.hlsl", "*.gdshaderinc"})) {
            files.m_sources.insert(entry.filePath());
            try {
                files.m_files.emplace(entry.filePath(), readTextFile(entry.filePath()));
            } catch (const InputError& error) {
                log::debug(error.diagnostic().toString()); // expand() tells the user, if the file is needed.
            }
        }
    }
    return files;
}

void ShaderFiles::expand(const QString& name, ShaderText& text, const ShaderText& material) const {
    QSet<QString> included;
    expandPath(m_root + '/' + name, text, material, included);
}

void ShaderFiles::expandPath(const QString& path, ShaderText& text, const ShaderText& material,
                             QSet<QString>& included) const {
    static const QRegularExpression directive(R"re(^#include\s+(?:"([^"]+)"|<material>).*$)re",
                                              QRegularExpression::MultilineOption);
    const QString* source = findIn(m_files, path);
    if (!source)
        throw InputError(path, "this file of the shader library is missing or unreadable");
    included.insert(path);

    qsizetype copied = 0;
    int line = 1;
    for (const QRegularExpressionMatch& match : directive.globalMatch(*source)) {
        const QString before = source->mid(copied, match.capturedStart() - copied);
        text.add(before, path, line);
        line += int(before.count('\n'));
        copied = match.capturedEnd();
        const QString other = resolveReference(match.captured(1), folderOf(path));
        if (other.isEmpty())
            text.add(material);
        else if (!m_files.contains(other))
            throw InputError(path, "cannot find " + inQuotes(match.captured(1)), line);
        else if (!included.contains(other))
            expandPath(other, text, material, included);
    }
    text.add(source->mid(copied), path, line);
}

} // namespace toon

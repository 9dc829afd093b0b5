#pragma once

#include "core/material/resolved_material.h"

namespace toon {

/// Files that are open with edits, and so count in place of what is on disk. Each returns null for any other file.
struct OpenFiles {
    std::function<const Material*(const QString& path)> material;
    std::function<const Ramp*(const QString& path)> ramp;
};

/// Resolves materials, reading each parent, ramp and node file once.
class MaterialResolver {
public:
    explicit MaterialResolver(OpenFiles openFiles = {}) : m_openFiles(std::move(openFiles)) {}

    /// `path` is the material's file, or empty; `name` then stands for it in messages.
    ResolvedMaterial resolve(const Material& material, const QString& path, const QString& name = {});
    std::shared_ptr<const NodeLibrary> library(const QStringList& nodeFolders = {});

    /// Reads these files again when they are next needed.
    void forget(const QSet<QString>& paths);
    void forgetAll() { *this = MaterialResolver(m_openFiles); }

private:
    struct Ancestor {
        QString file;
        const Material* material;
    };

    std::vector<Ancestor> ancestry(const Material& material, ResolvedMaterial& resolved);
    const Material& parentMaterial(const QString& reference);
    void readReferences(ResolvedMaterial& resolved);

    OpenFiles m_openFiles;
    std::map<QString, Material> m_materials;
    std::map<QString, Ramp> m_ramps;
    std::map<QStringList, std::shared_ptr<const NodeLibrary>> m_libraries;
};

} // namespace toon

#pragma once

#include "core/assets/model_builder.h"
#include "core/assets/texture_finder.h"

#include <assimp/IOSystem.hpp>

namespace toon {

/// Serves Assimp a model's bytes, mended where it would trip over them, and finds the files that the model names as
/// textures are found.
class AssimpInput : public Assimp::IOSystem {
public:
    /// Throws InputError.
    explicit AssimpInput(ModelBuilder& builder);

    /// What to ask the importer for.
    const std::string& modelName() const { return m_modelName; }
    /// Where exporters sign their work.
    QByteArray header() const { return m_model.left(4096); }
    /// Warns of a material library that was asked for and never found.
    void reportMissingLibrary() const;

    bool Exists(const char* name) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    ModelBuilder& m_builder;
    mutable TextureFinder m_finder;
    std::string m_modelName;
    QByteArray m_model;
    QList<QByteArray> m_companions;
    QString m_firstMissing;
};

} // namespace toon

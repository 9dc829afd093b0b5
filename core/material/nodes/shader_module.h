#pragma once

#include "core/material/nodes/shader_tokens.h"

#include <QStringList>

#include <memory>

namespace toon {

/// A top-level function or constant.
struct ShaderDeclaration {
    struct Parameter {
        QString type;
        QString name;
    };

    QString type;
    QString name;
    bool isFunction = false;
    std::vector<Parameter> parameters;
    std::vector<ShaderToken> tokens;

    int line() const { return tokens.front().line; }
};

/// A node or include file, cut into declarations so that a shader takes only those that it needs.
struct ShaderModule {
    struct Include {
        QString name;
        int line;
        std::shared_ptr<const ShaderModule> module; ///< Filled in by the node library.
    };

    QString file;
    QString source;
    std::vector<Include> includes;
    std::vector<ShaderDeclaration> declarations;

    const ShaderDeclaration* find(const QString& name) const;
};

/// Throws InputError, with the line, on anything but includes, constants and functions in the portable subset.
ShaderModule parseShaderModule(const QString& source, const QString& file);

} // namespace toon

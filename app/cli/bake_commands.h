#pragma once

#include "core/base/diagnostic.h"
#include "core/material/texture_ref.h"

#include <QSize>
#include <QStringList>

#include <array>

namespace toon::cli {

/// A file's channel or, with no file, a constant.
struct ChannelOption {
    float constant = 0.0f;
    QString file;
    Channel channel = Channel::Red;
};

/// Everything that any baker takes.
struct BakeOptions {
    QString input;
    QStringList masks;
    QStringList slots;
    QString output;
    bool mayReplaceInputs = false;
    bool repairs = false;
    bool isPacked = false;
    int count = 9;
    int side = 1024;
    QSize size;
    std::optional<int> bits;
    std::optional<int> rays;
    std::optional<float> reach;
    std::string layout;
    std::string destination;
    std::array<ChannelOption, 4> channels{{{}, {}, {}, {1.0f}}};
};

namespace bake {

Diagnostics faceSdf(const BakeOptions& options);
Diagnostics faceMasks(const BakeOptions& options);
Diagnostics faceMap(const BakeOptions& options);
Diagnostics occlusion(const BakeOptions& options);
Diagnostics pack(const BakeOptions& options);
Diagnostics unpack(const BakeOptions& options);
Diagnostics outlineNormals(const BakeOptions& options);

} // namespace bake
} // namespace toon::cli

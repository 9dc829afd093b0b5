#pragma once

#include "core/assets/head_frame.h"
#include "core/base/files.h"
#include "core/material/resolved_material.h"

namespace toon {

struct ExportedMaterial {
    QString name;
    std::shared_ptr<const ResolvedMaterial> resolved;
};

struct ExportSource {
    QString name;
    std::shared_ptr<const Model> model;
    std::vector<ExportedMaterial> materials;
    std::vector<int> slotMaterials; ///< For each of the model's slots, an index into `materials`.
    HeadFrame head;                 ///< In the rest pose.
};

/// What a target would write, with paths relative to the export's folder. Planning touches no file.
struct ExportPlan {
    FilePlan files;
    /// Warnings say what the target loses or approximates. With any error, nothing may be written.
    Diagnostics report;

    void lose(const ResolvedMaterial& material, const QString& what) {
        merge(report, {{Severity::Warning, material.file, what}});
    }
};

/// An image as engines read it: its own bytes if it is a PNG or a JPEG, else a PNG.
struct ExportedImage {
    QByteArray bytes;
    QString suffix;
};

/// Nothing, with the cause in the report, where the file is missing or is no image.
std::optional<ExportedImage> exportedImage(const TextureRef& texture, ColorSpace readAs,
                                           const ResolvedMaterial& material, ExportPlan& plan);

} // namespace toon

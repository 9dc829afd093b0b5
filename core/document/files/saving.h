#pragma once

#include "core/base/files.h"
#include "core/document/contents.h"

namespace toon {

/// From the name of an embedded image or an unsaved ramp to the file that it has been written to.
using ExtractedFiles = std::map<QString, QString>;

/// The files of one save, and the contents as they will be once those are written.
struct SavePlan {
    FilePlan files;
    Contents after;
    ExtractedFiles extracted;
};

/// Plans saving to `path`. A look's materials that have no file get one in `materialFolder`, and so do all of them
/// when the look moves, so that the old look stays as it was. Only `path` and the document's own files are replaced.
SavePlan planSave(const Contents& contents, const QString& path, const QString& materialFolder);

/// "NAME-materials" beside a look.
QString defaultMaterialFolder(const QString& lookPath);

/// Points embedded textures and unsaved ramps at the files that they were written to.
void useExtractedFiles(EditState& state, const ExtractedFiles& extracted);

} // namespace toon

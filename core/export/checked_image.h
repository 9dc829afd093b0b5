#pragma once

#include "core/export/exported_image.h"

namespace toon {

struct CheckedImage {
    ExportedImage image;
    bool isClipped = false; ///< It held floats, which a PNG cannot.
};

/// Decodes a file's bytes, which keeps a material or a model from carrying off what is not an image. That is done once
/// for any number of exports. Throws InputError about `path`.
CheckedImage checkedImage(const QByteArray& bytes, const QString& path, ColorSpace readAs);

} // namespace toon

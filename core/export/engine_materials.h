#pragma once

#include "core/export/exported_image.h"
#include "core/shadergen/resource_names.h"

namespace toon {

/// One image file. Unity and Unreal keep these settings with the image, so one that is read in two ways comes twice.
struct EngineTexture {
    QString stem; ///< Legal as a file's name, and unique among the textures.
    ExportedImage image;
    ColorSpace colorSpace = ColorSpace::Srgb;
    Sampling sampling;
    bool isRamp = false;

    QString fileName() const { return stem + '.' + image.suffix; }
};

/// A material compiled for an engine that runs its shading code.
struct EngineMaterial {
    QString name; ///< As the user wrote it.
    QString stem; ///< Legal as a file's name, and unique among the materials.
    std::shared_ptr<const ResolvedMaterial> resolved;
    Program program;
    ResourceNames names;
    std::map<int, int> textures; ///< For each of `names.samplers` that has a file, an index into the textures.
};

struct EngineMaterials {
    std::vector<EngineMaterial> materials; ///< In the source's order.
    std::vector<EngineTexture> textures;
};

enum class Ramps {
    AsImages, ///< 8-bit sRGB. One that is brighter than white is dimmed, and gets a uniform that scales it back.
    AsTheyAre,
};

/// `programs` are those of the source's materials. A texture that cannot be read is a problem of the plan, and becomes
/// the colour that the viewport shows in its place.
EngineMaterials engineMaterials(const ExportSource& source, std::vector<Program> programs, Ramps ramps,
                                ExportPlan& plan);

/// The titles of the nodes whose own code uses this scene input or lookup, to name in a Loss.
QStringList nodesReading(const EngineMaterial& material, const char* input);
/// Of a node that the program names.
QString nodeTitle(const EngineMaterial& material, const QString& id);

} // namespace toon

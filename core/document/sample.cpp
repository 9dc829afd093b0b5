#include "core/document/sample.h"

#include "core/base/paths.h"
#include "core/material/ramps/ramp_file.h"

namespace toon {
namespace {

Material withOwnRamps(Material material) {
    material.forEachValue([](Value& value) {
        if (const auto* shared = std::get_if<RampValue>(&value); shared && !shared->path.isEmpty())
            value = RampValue{loadRamp(shared->path)};
    });
    return material;
}

} // namespace

Contents openSample() {
    return untitledCopy(openContents(dataPath("resources/samples/wren/wren.toonlook"), {}), "Wren");
}

Contents untitledCopy(Contents look, const QString& name) {
    for (auto& [id, material] : look.state.materials) {
        if (!material)
            continue;
        material = withOwnRamps(*material);
        look.materialFiles[id] = {look.materialFiles[id].name, {}, material};
    }
    look.lookFile = {name, {}, look.state};
    look.lookBytes.clear();
    return look;
}

} // namespace toon

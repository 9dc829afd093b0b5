toonsmith_layer(core/base
    LIBRARIES Qt6::Concurrent Qt6::Core glm::glm nlohmann_json::nlohmann_json
    PRIVATE_LIBRARIES spdlog::spdlog)
toonsmith_layer(core/material USES core/base)
toonsmith_layer(core/assets USES core/material
    LIBRARIES Qt6::Gui
    PRIVATE_LIBRARIES assimp::assimp draco::draco meshoptimizer::meshoptimizer OpenEXR::OpenEXR PkgConfig::stb)
toonsmith_layer(core/shadergen USES core/material)
toonsmith_layer(core/render USES core/assets core/shadergen PRIVATE_LIBRARIES PkgConfig::epoxy)
toonsmith_layer(core/bake USES core/assets)
toonsmith_layer(core/export USES core/bake core/render
    PRIVATE_LIBRARIES glslang::glslang glslang::glslang-default-resource-limits LibArchive::LibArchive ZLIB::ZLIB)
toonsmith_layer(core/document USES core/export)

foreach(layer material assets shadergen render document export bake)
    target_precompile_headers(toon_core_${layer} PRIVATE
        <QHash> <QObject> <QStringList> <glm/glm.hpp> <algorithm> <functional> <map> <memory> <optional> <set> <variant>)
endforeach()

add_executable(toonsmith-assimp assimp_main.cpp)
target_link_libraries(toonsmith-assimp PRIVATE toon_core_assets)

toonsmith_layer(app/cli USES core/document PRIVATE_LIBRARIES CLI11::CLI11)
add_executable(toonsmith-cli cli_main.cpp)
target_link_libraries(toonsmith-cli PRIVATE toon_app_cli)

toonsmith_layer(app/editor USES widgets)
target_precompile_headers(toon_app_editor REUSE_FROM toon_widgets)
add_executable(toonsmith WIN32 editor_main.cpp)
target_link_libraries(toonsmith PRIVATE toon_app_editor)

add_dependencies(toonsmith-cli toonsmith-assimp)
add_dependencies(toonsmith toonsmith-assimp)
install(TARGETS toonsmith toonsmith-cli toonsmith-assimp)

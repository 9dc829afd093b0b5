add_executable(window-bench window_bench.cpp)
target_link_libraries(window-bench PRIVATE toon_app_editor Qt6::Test)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(scaling-bench scaling_bench.cpp)
    target_link_libraries(scaling-bench PRIVATE toon_core_assets)
    add_dependencies(scaling-bench toonsmith-cli)
endif()

# Two binaries keep the build quick. Each *_test.cpp is one suite, which CTest runs on its own.

set(TOONSMITH_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH "Holds corpus/; tests that need it skip without it")

add_library(test_support STATIC support/export_fixtures.cpp support/fixtures.cpp support/model_fixtures.cpp support/suites.cpp)
target_link_libraries(test_support PUBLIC toon_core_document Qt6::Test)
target_compile_definitions(test_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" SHARED_DIR="${TOONSMITH_SHARED_DIR}")

function(toonsmith_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;LAUNCHER")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FILES})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE test_support)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

toonsmith_tests(core_tests FILES core/*.cpp app/*cli_test.cpp support/core_main.cpp support/pmx_sketch.cpp)
target_precompile_headers(core_tests PRIVATE <QtTest> <QImage> <glm/glm.hpp> <nlohmann/json.hpp>)
# The tests make their own compressed files, and ask the driver how a compressed texture reads.
target_link_libraries(core_tests PRIVATE draco::draco meshoptimizer::meshoptimizer OpenEXR::OpenEXR PkgConfig::epoxy)
add_dependencies(core_tests toonsmith-cli)

if(UNIX AND NOT APPLE)
    set(display sh ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display.sh)
endif()
toonsmith_tests(window_tests LAUNCHER ${display}
    FILES widgets/*.cpp app/editor_test.cpp support/editor_driver.cpp support/window_main.cpp)
target_link_libraries(window_tests PRIVATE toon_app_editor)
add_dependencies(window_tests toonsmith-assimp)
target_precompile_headers(window_tests PRIVATE <QtTest> <QtWidgets> <glm/glm.hpp>)

# Compiled in every build, so that it keeps up with the readers.
add_library(readers_fuzz OBJECT fuzz/readers_fuzz.cpp)
target_link_libraries(readers_fuzz PUBLIC toon_core_document)
if(TOONSMITH_FUZZ)
    add_executable(readers-fuzz)
    target_link_libraries(readers-fuzz PRIVATE readers_fuzz -fsanitize=fuzzer)
endif()

find_package(Python3 3.11 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME manual_test COMMAND Python3::Interpreter -B -m unittest tests/manual_test.py
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    add_test(NAME unreal_plugin_test COMMAND Python3::Interpreter -B -m unittest tests/unreal/plugin_test.py
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(unreal_plugin_test PROPERTIES ENVIRONMENT TOONSMITH_CLI=$<TARGET_FILE:toonsmith-cli>)
endif()

cmake_minimum_required(VERSION 3.21)
project(Toonsmith VERSION 0.1.0 LANGUAGES C CXX)

option(TOONSMITH_WERROR "Treat compiler warnings as errors" $ENV{TOONSMITH_WERROR})
option(TOONSMITH_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(TOONSMITH_TESTS "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui OpenGLWidgets Svg Test Widgets)
find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)
include(cmake/Data.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

if(TOONSMITH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

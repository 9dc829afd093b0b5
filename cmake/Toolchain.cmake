# Language level, warnings and everything that keeps the build quick.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Lets the layers compile side by side.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

# "slots" is a word of this domain, so Qt may not claim it as a macro.
add_compile_definitions(QT_NO_KEYWORDS TOONSMITH_VERSION="${PROJECT_VERSION}")

# What later versions would have us use in place of these does not exist in 6.4.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${TOONSMITH_WERROR}>:/WX>)
else()
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${TOONSMITH_WERROR}>:-Werror>)
    # GCC 12 reports these inside std::variant and std::string, wrongly.
    add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict>")
endif()

if(TOONSMITH_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-omit-frame-pointer -g1 -O1)
    add_link_options(-fsanitize=address,undefined)
    # glslang is built without the type information that this check links to.
    add_compile_options(-fno-sanitize=vptr)
    # An index past a vector's size is often still within its allocation, where AddressSanitizer sees nothing.
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()

if(TOONSMITH_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

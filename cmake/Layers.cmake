# toonsmith_layer(<folder> [USES <folder>...] [LIBRARIES <target>...] [PRIVATE_LIBRARIES <target>...])
#
# Makes the static library of one folder: core/base becomes toon_core_base. Configuring fails when a source includes
# a layer that the folder does not use, directly or through another, so dependencies can only run one way.
function(toonsmith_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES;PRIVATE_LIBRARIES")
    string(REPLACE "/" "_" target "toon_${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
         ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)

    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_LIBRARIES} PRIVATE ${arg_PRIVATE_LIBRARIES})

    set(visible ${folder})
    foreach(used IN LISTS arg_USES)
        string(REPLACE "/" "_" used_target "toon_${used}")
        target_link_libraries(${target} PUBLIC ${used_target})
        get_target_property(inherited ${used_target} TOONSMITH_VISIBLE_LAYERS)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES TOONSMITH_VISIBLE_LAYERS "${visible}")

    list(JOIN visible "|" allowed)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \"(app|core|widgets)/")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
        if(includes)
            message(FATAL_ERROR "${source} reaches outside the layers of ${folder}: ${includes}")
        endif()
    endforeach()
endfunction()

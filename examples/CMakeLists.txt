add_executable(embed-example embed/main.cpp)
target_link_libraries(embed-example PRIVATE toon_widgets)

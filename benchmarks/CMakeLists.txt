add_executable(window-bench window_bench.cpp)
target_link_libraries(window-bench PRIVATE toon_widgets)

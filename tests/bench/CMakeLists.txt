# What `run` needs beside the two programs. These are no tests.
# yaml-cpp is only a peer to measure against, so the programs build without it.
find_package(yaml-cpp QUIET)
if(NOT yaml-cpp_FOUND)
    return()
endif()
add_executable(bench_probe probe.cpp probe.h engineprobes.cpp windowprobes.cpp ../ui/windowfixture.cpp)
target_link_libraries(bench_probe PRIVATE claimboard_testsupport claimboard_translations claimboard_ui ${YAML_CPP_LIBRARIES})
add_executable(bench_empty_window emptywindow.cpp)
target_link_libraries(bench_empty_window PRIVATE Qt6::Widgets)

claimboard_configure_program(bench_probe)
set_target_properties(bench_probe bench_empty_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

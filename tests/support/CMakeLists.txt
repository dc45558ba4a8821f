claimboard_add_library(testsupport)
target_include_directories(claimboard_testsupport PUBLIC "${PROJECT_SOURCE_DIR}/tests")
set_source_files_properties(testrunner.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS CLAIMBOARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(claimboard_testsupport PUBLIC claimboard_manifest Qt6::Network Qt6::Test)
# Alone in its object file, so that the linker leaves it out of a program that has its own main().
set_source_files_properties(coremain.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

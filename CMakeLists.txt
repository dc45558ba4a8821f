cmake_minimum_required(VERSION 3.25)
project(Claimboard VERSION 2.0.0 DESCRIPTION "A dashboard for Kubernetes Dynamic Resource Allocation" LANGUAGES CXX)

option(CLAIMBOARD_GUI "Build the window as well as the kubectl plugin" ON)
option(CLAIMBOARD_TESTS "Build the tests" ON)
option(CLAIMBOARD_FUZZ "Build tests/fuzz for libFuzzer; see the fuzz preset" OFF)
option(CLAIMBOARD_WERROR "Treat compiler warnings as errors" ON)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
if(CLAIMBOARD_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
endif()

include(cmake/Translations.cmake)

add_subdirectory(models)
add_subdirectory(translations)
if(CLAIMBOARD_GUI)
    add_subdirectory(ui)
endif()
add_subdirectory(app)

if(CLAIMBOARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(TARGET kubectl-claimboard)
    include(cmake/Packaging.cmake)
endif()

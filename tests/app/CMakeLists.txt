claimboard_add_tests(app claimboard_cluster)
add_dependencies(test_app kubectl-claimboard)
target_compile_definitions(test_app PRIVATE CLAIMBOARD_CXX_FLAGS="${CMAKE_CXX_FLAGS}")

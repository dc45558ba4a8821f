if(NOT CLAIMBOARD_FUZZ)
    claimboard_add_tests(fuzz claimboard_cluster)
    return()
endif()

claimboard_find_sources(sources)
list(FILTER sources EXCLUDE REGEX "test\\.cpp$")
# Of the cluster's code only the readers are built, so that no input can reach a network or start a program.
set(readers config/kubeconfig config/kubeconfigentries config/kubecontext config/overrides config/serviceaccount
    http/proxy http/statuserror watch/jsonscanner watch/wire)
list(TRANSFORM readers REPLACE ".+" "${PROJECT_SOURCE_DIR}/models/cluster/remote/\\0.cpp")
add_executable(fuzzer ${sources} ${readers})
claimboard_configure_target(fuzzer)
target_link_libraries(fuzzer PRIVATE claimboard_authoring Qt6::Network)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

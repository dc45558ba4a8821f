if(NOT CLAIMBOARD_FUZZ)
    claimboard_add_tests(fuzz claimboard_views)
    return()
endif()

claimboard_find_sources(sources)
list(FILTER sources EXCLUDE REGEX "test\\.cpp$")
# Above `authoring` only the readers are built, so that no input can reach a network or start a program.
set(readers
    cluster/export/redaction cluster/export/urlcredentials cluster/logbuffer cluster/logtime cluster/table
    cluster/remote/auth/pluginpolicy cluster/remote/config/kubeconfig cluster/remote/config/kubeconfigentries
    cluster/remote/config/kubecontext cluster/remote/config/overrides cluster/remote/config/serviceaccount
    cluster/remote/http/proxy cluster/remote/http/statuserror cluster/remote/logwire cluster/remote/watch/tablewire
    cluster/remote/watch/wire cluster/scenario/podedits cluster/scenario/scenariofile cluster/secrets
    cluster/usage/dialects cluster/usage/promql cluster/usage/readings cluster/usage/series scheduler/wording
    simulation/change views/cells/wording views/logs/loglines)
list(TRANSFORM readers REPLACE ".+" "${PROJECT_SOURCE_DIR}/models/\\0.cpp")
add_executable(fuzzer ${sources} ${readers})
claimboard_configure_target(fuzzer)
qt_add_resources(fuzzer snapshot PREFIX /claimboard BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/snapshot/fields.yaml")
target_link_libraries(fuzzer PRIVATE claimboard_authoring Qt6::Network)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

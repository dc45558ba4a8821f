find_package(simdjson REQUIRED)
find_package(yaml-cpp REQUIRED)

claimboard_add_library(manifest)
target_include_directories(claimboard_manifest PUBLIC "${PROJECT_SOURCE_DIR}/models")
target_link_libraries(claimboard_manifest PUBLIC Qt6::Core PRIVATE simdjson::simdjson ${YAML_CPP_LIBRARIES})

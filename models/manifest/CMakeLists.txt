find_package(simdjson REQUIRED)
find_package(yaml-cpp REQUIRED)

claimboard_add_library(manifest)
target_link_libraries(claimboard_manifest PUBLIC claimboard_base PRIVATE simdjson::simdjson ${YAML_CPP_LIBRARIES})

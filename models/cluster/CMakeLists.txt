find_package(CURL 7.87 REQUIRED GLOBAL)

claimboard_add_library(cluster)
target_link_libraries(claimboard_cluster PUBLIC claimboard_authoring claimboard_report Qt6::Network PRIVATE CURL::libcurl)
target_compile_definitions(claimboard_cluster PRIVATE CLAIMBOARD_VERSION="${PROJECT_VERSION}")

qt_add_resources(claimboard_cluster snapshot PREFIX /claimboard BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/snapshot/fields.yaml")
file(GLOB demo_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/demo/*.yaml")
qt_add_resources(claimboard_cluster demo PREFIX /claimboard BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${demo_files})

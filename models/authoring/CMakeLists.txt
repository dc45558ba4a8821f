claimboard_add_library(authoring)
target_link_libraries(claimboard_authoring PUBLIC claimboard_api)
qt_add_resources(claimboard_authoring crd PREFIX /claimboard BASE "${PROJECT_SOURCE_DIR}/packaging"
    FILES "${PROJECT_SOURCE_DIR}/packaging/crd/podschedulingreadiness.yaml")
file(GLOB schema_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/schema/*.yaml")
qt_add_resources(claimboard_authoring schema PREFIX /claimboard BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${schema_files})

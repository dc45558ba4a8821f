claimboard_add_library(dra)
target_link_libraries(claimboard_dra PUBLIC claimboard_cel)
qt_add_resources(claimboard_dra crd PREFIX /claimboard BASE "${PROJECT_SOURCE_DIR}/packaging"
    FILES "${PROJECT_SOURCE_DIR}/packaging/crd/podschedulingreadiness.yaml")
file(GLOB schema_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/schema/*.yaml")
qt_add_resources(claimboard_dra schema PREFIX /claimboard BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${schema_files})

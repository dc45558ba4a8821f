claimboard_add_library(views)
target_link_libraries(claimboard_views PUBLIC claimboard_cluster)
target_compile_options(claimboard_views PRIVATE -Wno-array-bounds -Wno-stringop-overflow)

claimboard_add_library(base)
target_include_directories(claimboard_base PUBLIC "${PROJECT_SOURCE_DIR}/models")
target_link_libraries(claimboard_base PUBLIC Qt6::Core)

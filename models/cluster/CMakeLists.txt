find_package(CURL REQUIRED)

claimboard_add_library(cluster)
target_link_libraries(claimboard_cluster PUBLIC claimboard_allocation Qt6::Network PRIVATE CURL::libcurl)

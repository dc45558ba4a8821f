# Each folder links only those above it.
add_subdirectory(manifest)
add_subdirectory(cel)
add_subdirectory(dra)
add_subdirectory(allocation)
add_subdirectory(cluster)
add_subdirectory(views)

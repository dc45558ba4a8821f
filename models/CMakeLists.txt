# Each folder links only those above it.
add_subdirectory(manifest)

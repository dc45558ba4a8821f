find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1>=0.2.5)

claimboard_add_library(manifest)
target_link_libraries(claimboard_manifest PUBLIC claimboard_base PRIVATE simdjson::simdjson PkgConfig::libyaml)

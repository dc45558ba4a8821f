find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET GLOBAL re2)

claimboard_add_library(cel)
target_link_libraries(claimboard_cel PUBLIC claimboard_manifest PRIVATE PkgConfig::RE2)

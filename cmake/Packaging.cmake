# What `cmake --install` puts where, the Debian package and the portable archives. Include it after the programs.

include(GNUInstallDirs)
find_program(GZIP_PROGRAM gzip REQUIRED)

set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(share "${CMAKE_INSTALL_DATADIR}")
set(CMAKE_INSTALL_DOCDIR "${share}/doc/claimboard")

# A program with its man page and its completion for bash and zsh.
function(claimboard_install_program name)
    install(TARGETS ${name})
    set(page "${PROJECT_BINARY_DIR}/man/${name}.1")
    configure_file("${packaging}/man/${name}.1" "${page}" @ONLY)
    execute_process(COMMAND "${GZIP_PROGRAM}" -9nkf "${page}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${packaging}/completion/claimboard.bash" RENAME ${name}
        DESTINATION "${share}/bash-completion/completions")
endfunction()

claimboard_install_program(kubectl-claimboard)
install(PROGRAMS "${packaging}/completion/kubectl_complete-claimboard" TYPE BIN)
install(FILES "${packaging}/completion/claimboard.zsh" RENAME _claimboard DESTINATION "${share}/zsh/vendor-completions")
file(GLOB cluster_files CONFIGURE_DEPENDS "${packaging}/*/*.yaml")
foreach(file IN LISTS cluster_files)
    get_filename_component(folder "${file}" DIRECTORY)
    get_filename_component(folder "${folder}" NAME)
    install(FILES "${file}" DESTINATION "${share}/claimboard/${folder}")
endforeach()
install(DIRECTORY resources/demo/examples "${packaging}/schemas" DESTINATION "${share}/claimboard")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}" OPTIONAL)
install(FILES LICENSE RENAME copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")

if(TARGET claimboard)
    claimboard_install_program(claimboard)
    install(FILES "${packaging}/desktop/claimboard.desktop" DESTINATION "${share}/applications")
    install(FILES "${packaging}/desktop/dev.claimboard.claimboard.metainfo.xml" DESTINATION "${share}/metainfo")
    install(FILES "${packaging}/desktop/claimboard.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")
    install(FILES resources/icons/LICENSE RENAME copyright-icons DESTINATION "${CMAKE_INSTALL_DOCDIR}")

    set(CPACK_PACKAGE_NAME claimboard)
    # Loaded at run time, where dpkg-shlibdeps cannot see it.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-dejavu-core, fonts-inter, qt6-translations-l10n")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, kubectl, qt6-wayland")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS kubectl-claimboard)
else()
    set(CPACK_PACKAGE_NAME kubectl-claimboard)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS kubectl)
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS claimboard)
endif()

set(CLAIMBOARD_DOWNLOAD_URL "" CACHE STRING "The address of the folder that will have the archives, for the krew manifest")
set(CPACK_CLAIMBOARD_DOWNLOAD_URL "${CLAIMBOARD_DOWNLOAD_URL}")
set(CPACK_EXTERNAL_PACKAGE_SCRIPT "${CMAKE_CURRENT_LIST_DIR}/PortableArchives.cmake")
set(CPACK_EXTERNAL_ENABLE_STAGING ON)

set(CPACK_GENERATOR DEB External)
set(CPACK_PACKAGE_CONTACT "The Claimboard project")
set(CPACK_PACKAGE_DESCRIPTION "Claimboard shows every device in a Kubernetes cluster, says whether a claim
will fit before it is submitted, and says why a pod is stuck.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)

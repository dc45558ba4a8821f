# CPack's External generator runs this once it has installed the project into a folder.

execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND "${CMAKE_CURRENT_LIST_DIR}/../packaging/portable/make-archives" "${CPACK_TEMPORARY_DIRECTORY}"
        "${CPACK_PACKAGE_DIRECTORY}" "${CPACK_PACKAGE_VERSION}" "${CPACK_CLAIMBOARD_DOWNLOAD_URL}")

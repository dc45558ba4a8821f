# Qt Linguist's two programs are found directly: its CMake package would need all of Qt's other tools installed.

find_program(LRELEASE_PROGRAM lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
find_program(LUPDATE_PROGRAM lupdate HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)

# Compiles the named .ts files of the current folder into `target`, below :/translations, and adds the target
# update_translations, which brings them up to date with the sources.
function(claimboard_embed_translations target)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE catalogues)
    foreach(catalogue IN LISTS catalogues)
        get_filename_component(name "${catalogue}" NAME_WE)
        set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
        add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalogue}" VERBATIM
            COMMAND "${LRELEASE_PROGRAM}" -silent -nounfinished "${catalogue}" -qm "${compiled}")
        list(APPEND all_compiled "${compiled}")
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
        FILES ${all_compiled})

    add_custom_target(update_translations VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E env "LUPDATE=${LUPDATE_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/update" ${catalogues})
endfunction()

# What every target of the project has in common.

function(claimboard_configure_target target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow=local -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers $<$<BOOL:${CLAIMBOARD_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # g++ 12 raises these falsely inside std::string and std::variant when it optimises.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds
            -Wno-stringop-overflow)
        # In a unity build it takes each source for a header, and warns of every use of a private type.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
        if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
            # It suspects every function that takes a temporary and returns a reference.
            target_compile_options(${target} PRIVATE -Wno-dangling-reference)
        endif()
    else()
        target_compile_options(${target} PRIVATE -Wno-unknown-warning-option)
    endif()
    target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
        QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    # Qt 6.4's moc cannot parse <concepts>, so it is told that it has read it already.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_PATH_PREFIX ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    # moc runs for a file that is new to the target, and does not wait for the libraries that it links.
    get_target_property(sources ${target} SOURCES)
    set_target_properties(${target} PROPERTIES AUTOGEN_TARGET_DEPENDS "${sources}" AUTOGEN_ORIGIN_DEPENDS OFF)
    target_precompile_headers(${target} PRIVATE <algorithm> <functional> <map> <memory> <optional> <span> <string>
        <unordered_map> <variant> <vector> <QCoreApplication> <QDateTime> <QObject> <QString> <QStringList>)
endfunction()

# A program that holds whole clusters. mimalloc, where there is one, cuts the engine's time by a third.
function(claimboard_configure_program target)
    claimboard_configure_target(${target})
    find_library(MIMALLOC_LIBRARY mimalloc)
    if(MIMALLOC_LIBRARY AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        target_link_libraries(${target} PRIVATE ${MIMALLOC_LIBRARY})
    endif()
endfunction()

# Sets `variable` to the C++ files at and below the current folder.
macro(claimboard_find_sources variable)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS *.cpp *.h)
endmacro()

# The current folder as the library claimboard_<name>.
function(claimboard_add_library name)
    claimboard_find_sources(sources)
    add_library(claimboard_${name} STATIC ${sources})
    claimboard_configure_target(claimboard_${name})
endfunction()

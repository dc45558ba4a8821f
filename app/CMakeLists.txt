add_subdirectory(plugin)
if(CLAIMBOARD_GUI)
    add_subdirectory(window)
endif()

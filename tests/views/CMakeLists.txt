claimboard_add_tests(views claimboard_views)
target_compile_options(test_views PRIVATE -Wno-subobject-linkage)

claimboard_add_tests(ui claimboard_translations claimboard_ui)
target_precompile_headers(test_ui PRIVATE <QApplication> <QComboBox> <QLabel> <QLineEdit> <QPushButton> <QTableView>)
add_dependencies(test_ui claimboard kubectl-claimboard)

add_custom_target(screenshots VERBATIM DEPENDS test_ui
    COMMAND "${CMAKE_COMMAND}" -E env "CLAIMBOARD_SCREENSHOTS=${PROJECT_SOURCE_DIR}/docs/images"
        $<TARGET_FILE:test_ui> screenshotstest)

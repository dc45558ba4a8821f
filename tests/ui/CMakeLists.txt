claimboard_add_tests(ui claimboard_translations claimboard_ui)
target_precompile_headers(test_ui PRIVATE <QApplication> <QComboBox> <QLabel> <QLineEdit> <QPushButton> <QTableView>)
add_dependencies(test_ui claimboard)

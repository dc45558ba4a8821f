claimboard_add_library(ui)
target_include_directories(claimboard_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(claimboard_ui PUBLIC claimboard_views Qt6::Widgets PRIVATE claimboard_translations Qt6::Svg)
target_precompile_headers(claimboard_ui PRIVATE <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog>
    <QHeaderView> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPointer> <QPushButton> <QStyledItemDelegate> <QTableView>
    <QTimer> <QToolButton> <QtEvents>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(claimboard_ui icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/resources/icons" FILES ${icons})

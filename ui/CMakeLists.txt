claimboard_add_library(ui)
# Under a sanitizer, optimising the widgets takes longer than it saves in their tests.
target_compile_options(claimboard_ui PRIVATE $<$<CONFIG:Debug>:-O0>)
target_include_directories(claimboard_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(claimboard_ui PUBLIC claimboard_views Qt6::Widgets PRIVATE claimboard_translations Qt6::Svg)
target_precompile_headers(claimboard_ui PRIVATE <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog>
    <QHeaderView> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPointer> <QPushButton> <QStyledItemDelegate> <QTableView>
    <QTimer> <QToolButton> <QtEvents>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(claimboard_ui icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/resources/icons" FILES ${icons})
set(desktop "${PROJECT_SOURCE_DIR}/packaging/desktop")
qt_add_resources(claimboard_ui programicon PREFIX / BASE "${desktop}" FILES "${desktop}/claimboard.svg")

# Debian 12 has no KSyntaxHighlighting for Qt 6, so one of two files stands behind editor/highlighter.h.
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(claimboard_ui PRIVATE KF6::SyntaxHighlighting)
    set_source_files_properties(editor/plainhighlighter.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    set_source_files_properties(editor/kdehighlighter.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

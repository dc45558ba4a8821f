#pragma once

#include "ui/widgets/tableview.h"

#include <map>
#include <set>

namespace claimboard::views {
class ObjectListModel;
class Settings;
} // namespace claimboard::views

namespace claimboard::ui {

/// The table of a list. Its columns fit their content until the user drags one, and what the user does to them is
/// remembered. In a tree it draws and folds the headings.
class ObjectTable : public TableView
{
    Q_OBJECT

public:
    ObjectTable(views::ObjectListModel& model, views::Settings& settings, QWidget* parent = nullptr);

    /// Adds an entry for each column that can be hidden, and one to forget all choices.
    void fillColumnMenu(QMenu& menu);
    /// In order, without headings.
    std::vector<int> selectedObjectRows() const;

    int indentOf(const QModelIndex& index) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString memoryKey() const;
    void restoreColumns();
    void saveColumns();
    void sortBy(int column, Qt::SortOrder order);
    void noteResize(int column, int width);
    void fitColumns();
    void keepPlace();
    bool isHeading(int row) const;
    bool isCollapsed(int row) const;

    views::ObjectListModel& m_model;
    views::Settings& m_settings;
    std::vector<int> m_contentWidths; ///< They only grow, so that live rows do not make the columns jitter.
    std::map<int, int> m_draggedWidths;
    std::set<int> m_hiddenColumns;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QPersistentModelIndex m_topRow;
    QTimer m_saveDelay;
    bool m_isFitting = false;
};

} // namespace claimboard::ui

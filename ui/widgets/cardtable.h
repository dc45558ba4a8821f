#pragma once

#include "ui/widgets/tableview.h"

#include <vector>

namespace claimboard::ui {

/// A small table for a card: as tall as its rows up to a limit, with columns that share the width by their content.
///
/// Call setRows() whenever the data may have changed. It keeps the current cell and the scroll position, and does
/// nothing if the rows are the same. cellActivated() reports clicks on cells made by Cell::action() or Cell::button().
class CardTable : public TableView
{
    Q_OBJECT

public:
    /// Without `titles` it has no header.
    explicit CardTable(const QString& accessibleName, const QStringList& titles = {}, QWidget* parent = nullptr);

    void setTitles(const QStringList& titles);
    void setRows(std::vector<views::CellRow> rows);
    const std::vector<views::CellRow>& rows() const;
    /// Past this many it scrolls. 12 unless set.
    void setMaximumRows(int count);
    /// The column that gets spare width. Unless one is set, they all share it.
    void setStretchColumn(int column);
    /// For a column that a delegate of its own draws, in place of the width of its texts.
    void setNaturalWidth(int column, int width) { m_givenWidths[column] = width; }

    int indentOf(const QModelIndex& index) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// A cell made by Cell::link() was clicked. Context::followLinks() connects it.
    void linkActivated(const claimboard::api::ObjectRef& target);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void measureColumns();
    void fitColumns();

    Model* m_model;
    std::vector<int> m_naturalWidths;
    QHash<int, int> m_givenWidths;
    int m_maximumRows = 12;
    int m_stretchColumn = -1;
};

} // namespace claimboard::ui

#include "ui/details/contentcard.h"

#include "ui/shell/context.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/label.h"

#include <algorithm>

namespace claimboard::ui {

namespace {

void dropEmptyColumns(views::CardContent& content)
{
    for (qsizetype column = content.columns.size() - 1; column >= 0; --column) {
        const auto hasCell = [column](const views::CellRow& row) {
            return column < std::ssize(row) && !row[column].displayText().isEmpty();
        };
        if (std::ranges::any_of(content.rows, hasCell))
            continue;
        content.columns.removeAt(column);
        for (views::CellRow& row : content.rows) {
            if (column < std::ssize(row))
                row.erase(row.begin() + column);
        }
    }
}

} // namespace

ContentCard::ContentCard(Context& context, cluster::Cluster& cluster, QWidget* parent)
    : Card({}, parent)
    , m_table(new CardTable({}))
    , m_note(note()->selectable())
{
    m_table->setWordWrap(true);
    m_table->setMaximumRows(20);
    context.followLinks(m_table, cluster);
    add(m_table);
    add(m_note);
    layout()->setContentsMargins(space::l, space::l, space::l, space::m);
    hide();
}

void ContentCard::setContent(views::CardContent content)
{
    dropEmptyColumns(content);
    setTitle(content.title);
    setSubtitle(content.subtitle);
    m_note->setText(content.note);
    m_note->setHidden(content.note.isEmpty());
    m_table->setAccessibleName(content.title);
    m_table->setHidden(content.rows.empty());
    m_table->setTitles(content.columns);
    m_table->setStretchColumn(content.columns.isEmpty() ? 1 : -1);
    m_table->setRows(std::move(content.rows));
    setHidden(content.title.isEmpty());
}

} // namespace claimboard::ui

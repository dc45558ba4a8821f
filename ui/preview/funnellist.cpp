#include "ui/preview/funnellist.h"

#include "ui/widgets/cardtable.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"

namespace claimboard::ui {

FunnelList::FunnelList(QWidget* parent)
    : QWidget(parent)
{
    setLayout(column({}, space::l));
    hide();
}

void FunnelList::setFunnels(const std::vector<views::FunnelRows>& funnels)
{
    while (m_sections.size() > funnels.size()) {
        delete m_sections.back().whole;
        m_sections.pop_back();
    }
    while (m_sections.size() < funnels.size()) {
        Label* title = (new Label({}, Type::Heading))->elided();
        auto* table = new CardTable({});
        table->setStretchColumn(0);
        table->setWordWrap(true);
        // The same room for every count, so that the bars of all funnels line up.
        table->setNaturalWidth(2, QFontMetrics(Theme::font(Type::Strong)).horizontalAdvance(QStringLiteral("000,000")) +
                                      space::l);
        m_sections.push_back({widgetOf(column({column({title, hairline()}), table}, 0)), title, table});
        layout()->addWidget(m_sections.back().whole);
    }
    for (std::size_t index = 0; index < funnels.size(); ++index) {
        m_sections[index].title->setText(funnels[index].title);
        m_sections[index].table->setAccessibleName(funnels[index].title);
        m_sections[index].table->setRows(funnels[index].rows);
    }
    setHidden(funnels.empty());
}

void FunnelList::awaitCounts()
{
    for (const Section& section : m_sections) {
        std::vector<views::CellRow> rows = section.table->rows();
        for (views::CellRow& row : rows)
            row = {views::Cell::muted(row.front().text), views::Cell::bar(0), views::Cell::muted(QStringLiteral("…"))};
        section.table->setRows(std::move(rows));
    }
}

} // namespace claimboard::ui

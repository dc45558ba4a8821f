#include "ui/whatif/workloadcard.h"

#include "base/text.h"
#include "ui/devicemap/devicemap.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/cardtable.h"
#include "views/diagnosis/diagnosis.h"
#include "views/kinds/kindtable.h"

namespace claimboard::ui {

WorkloadCard::WorkloadCard(QWidget* parent)
    : Card({}, parent)
    , m_verdict(new Banner(this))
    , m_warnings(new Banner(this))
    , m_placements(new CardTable(tr("Placements"), {tr("Node"), tr("Replicas"), tr("Devices")}, this))
    , m_fixes(new CardTable(tr("What would make it fit"), {tr("What would make it fit"), QString()}, this))
    , m_nodes(new DeviceMap(tr("Nodes"), this))
{
    constexpr int mostLines = 6;
    m_placements->setMaximumRows(mostLines);
    m_fixes->setStretchColumn(0);
    m_fixes->setWordWrap(true);
    m_nodes->fitHeightToLines(2 * mostLines);
    add(column({m_verdict, m_warnings, m_placements, m_fixes, m_nodes}));
    connect(m_fixes, &CardTable::cellActivated, this,
            [this](const QModelIndex& index) { emit fixChosen(m_workload, m_shownFixes[index.row()]); });
}

void WorkloadCard::setWorkload(const views::Outcome::Workload& workload)
{
    const views::Answer& answer = workload.answer;
    setTitle(toQString(answer.workload.key().toString()));
    setSubtitle(views::kindName(answer.workload.kind));
    m_verdict->showMessage(views::toneOf(answer.verdict), answer.headline, answer.detail);
    m_warnings->showWarnings(answer.warnings);
    m_placements->setRows(workload.placements);
    m_placements->setHidden(workload.placements.empty());
    m_workload = answer.workload;
    m_shownFixes = workload.fixes;
    std::vector<views::CellRow> fixRows;
    fixRows.reserve(m_shownFixes.size());
    for (const engine::Fix& fix : m_shownFixes)
        fixRows.push_back(views::fixRow(fix, tr("Try it")));
    m_fixes->setRows(std::move(fixRows));
    m_fixes->setHidden(workload.fixes.empty());
    m_nodes->setRows(answer.nodes);
    m_nodes->setHidden(answer.nodes.empty());
}

} // namespace claimboard::ui

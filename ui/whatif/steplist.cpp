#include "ui/whatif/steplist.h"

#include "views/whatif/changeforms.h"

namespace claimboard::ui {

namespace {

enum class StepColumn { Text, Edit, Up, Down, Switch, Remove };

views::Cell stepAction(const QString& text, bool isEnabled = true)
{
    views::Cell cell = views::Cell::action(text);
    cell.isEnabled = isEnabled;
    return cell;
}

} // namespace

StepList::StepList(QWidget* parent)
    : CardTable(tr("Changes"), {}, parent)
{
    setStretchColumn(static_cast<int>(StepColumn::Text));
    setWordWrap(true);
    // The answer stands below, and a plan of many steps must leave it in view.
    setMaximumRows(7);
    connect(this, &CardTable::cellActivated, this, &StepList::act);
}

void StepList::setSteps(std::vector<engine::Step> steps)
{
    m_steps = std::move(steps);
    std::vector<views::CellRow> cells;
    for (const engine::Step& step : m_steps) {
        const std::size_t number = cells.size() + 1;
        const QString text = tr("%1. %2").arg(QString::number(number), describe(step).toString());
        cells.push_back({step.isEnabled ? views::Cell::plain(text) : views::Cell::muted(tr("%1 (off)").arg(text)),
                         stepAction(tr("Edit"), views::formOf(step).has_value()), stepAction(tr("Up"), number > 1),
                         stepAction(tr("Down"), number < m_steps.size()),
                         stepAction(step.isEnabled ? tr("Switch off") : tr("Switch on")), stepAction(tr("Remove"))});
    }
    setRows(std::move(cells));
    setHidden(m_steps.empty());
}

void StepList::act(const QModelIndex& index)
{
    std::vector<engine::Step> steps = m_steps;
    const auto step = steps.begin() + index.row();
    int row = index.row();
    switch (static_cast<StepColumn>(index.column())) {
    case StepColumn::Text:
    case StepColumn::Edit:
        emit editRequested(row);
        return;
    case StepColumn::Up:
        std::swap(*step, steps[--row]);
        break;
    case StepColumn::Down:
        std::swap(*step, steps[++row]);
        break;
    case StepColumn::Switch:
        step->isEnabled = !step->isEnabled;
        break;
    case StepColumn::Remove:
        steps.erase(step);
        break;
    }
    // The cursor goes with the step, so that the same key moves it further.
    setCurrentIndex(index.siblingAtRow(row));
    emit changeRequested(steps);
}

} // namespace claimboard::ui

#include "ui/usage/periodbox.h"

namespace claimboard::ui {

PeriodBox::PeriodBox(QWidget* parent)
    : QComboBox(parent)
{
    constexpr int day = 24;
    setAccessibleName(tr("Period"));
    addItem(tr("Last hour"), 1);
    addItem(tr("Last 24 hours"), day);
    addItem(tr("Last 7 days"), 7 * day);
    addItem(tr("Last 30 days"), 30 * day);
    setCurrentIndex(findData(day));
}

} // namespace claimboard::ui

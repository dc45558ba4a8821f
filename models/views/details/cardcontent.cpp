#include "views/details/cardcontent.h"

#include "base/text.h"
#include "views/kinds/kindtable.h"

namespace claimboard::views {

void CardContent::addFact(const QString& name, Cell value)
{
    if (!value.displayText().isEmpty())
        rows.push_back({Cell::muted(name), std::move(value)});
}

void CardContent::addFacts(const QString& name, const std::vector<Cell>& values)
{
    for (const Cell& value : values)
        addFact(&value == &values.front() ? name : QString(), value);
}

void CardContent::explainGaps(const api::Snapshot& snapshot, api::GroupKind kind, const QString& ifEmpty)
{
    if (snapshot.coverage(kind) == api::Coverage::Pending)
        note = tr("Loading…");
    else if (snapshot.mayLack(kind))
        note = tr("You cannot see all %1, so there may be more.").arg(findKind(kind)->plural());
    else if (rows.empty())
        note = ifEmpty;
}

Cell linkIfPresent(const api::Snapshot& snapshot, const api::ObjectRef& target)
{
    if (target.name.empty() || snapshot.mayLack(target.kind) || snapshot.find(target))
        return Cell::link(target);
    return {.text = CardContent::tr("%1 (not found)").arg(toQString(target.name)), .tone = Tone::Warning};
}

} // namespace claimboard::views

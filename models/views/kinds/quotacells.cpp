#include "views/kinds/quotacells.h"

#include "api/core/policies.h"
#include "base/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views::cells {

namespace {

/// A limit of zero leaves no room, and so is full.
double usedShareOf(const api::ResourceQuota& quota, Atom resource)
{
    return quota.hard[resource].isZero() ? 1 : quota.used[resource].toDouble() / quota.hard[resource].toDouble();
}

Atom fullestResourceOf(const api::ResourceQuota& quota)
{
    const auto fullest = std::ranges::max_element(
        quota.hard, {}, [&](const api::ResourceList::Entry& limit) { return usedShareOf(quota, limit.name); });
    return fullest != quota.hard.end() ? fullest->name : Atom();
}

} // namespace

Cell quotaShare(const api::ResourceQuota& quota, Atom resource)
{
    constexpr double nearlyFull = 0.8;
    if (!quota.used.find(resource))
        return Cell::muted(QCoreApplication::translate("States", "Unknown"));
    const double share = usedShareOf(quota, resource);
    return Cell::bar(share, share >= 1 ? Tone::Danger : share >= nearlyFull ? Tone::Warning : Tone::Accent);
}

Cell quotaUse(const api::ResourceQuota& quota, Atom resource)
{
    const Quantity* used = quota.used.find(resource);
    return Cell::plain(
        QCoreApplication::translate("States", "%1 of %2")
            .arg(used ? toQString(used->toString()) : QStringLiteral("?"), toQString(quota.hard[resource].toString())));
}

Cell fullestShare(const api::Object& object)
{
    const auto* quota = api::objectAs<api::ResourceQuota>(&object);
    return quota && !quota->hard.empty() ? quotaShare(*quota, fullestResourceOf(*quota)) : Cell();
}

Cell fullestLimit(const api::Object& object)
{
    const auto* quota = api::objectAs<api::ResourceQuota>(&object);
    if (!quota || quota->hard.empty())
        return {};
    const Atom resource = fullestResourceOf(*quota);
    return Cell::plain(QStringLiteral("%1 · %2").arg(quotaUse(*quota, resource).text, toQString(resource)));
}

} // namespace claimboard::views::cells

#include "inventory/devicefindings.h"

#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// The claims that use a device, and their names.
struct DeviceHolders {
    std::vector<api::ObjectRef> claims;
    std::vector<std::string> names;

    void add(const api::Pool& pool, Atom device)
    {
        for (const api::Hold& hold : pool.holdsOn(device)) {
            if (hold.result->hasAdminAccess || std::ranges::find(claims, hold.claim->ref()) != claims.end())
                continue;
            claims.push_back(hold.claim->ref());
            names.push_back(hold.claim->key().toString());
        }
    }
};

std::optional<Finding> sliceFinding(const PoolStock& stock)
{
    const api::Pool& pool = *stock.pool;
    if (pool.slices.empty() || (stock.condition == PoolCondition::Usable && !stock.units.empty()))
        return std::nullopt;
    const std::vector<const api::ResourceSlice*> slices = pool.currentSlices();
    const api::ResourceSlice& first = *slices.front();
    Finding finding{.subject = first.ref()};
    if (!first.reach.node.isEmpty()) {
        finding.related = {finding.subject};
        finding.subject = {api::kind::Node, {}, first.reach.node.string()};
    }
    switch (stock.condition) {
    case PoolCondition::Incomplete:
        finding.code = FindingCode::PoolIncomplete;
        finding.message = Phrase(QT_TRANSLATE_N_NOOP("Phrase", "Pool %1 has %n slice(s) and announces %2."),
                                 pool.id.toString(), first.sliceCount)
                              .withCount(std::ssize(slices));
        finding.details.emplace_back(QT_TRANSLATE_NOOP(
            "Phrase", "If that lasts, its driver stopped halfway through an update. The driver's log may say why."));
        break;
    case PoolCondition::Invalid:
        finding.code = FindingCode::PoolInvalid;
        finding.message =
            Phrase(pool.hasCounterFault()
                       ? QT_TRANSLATE_NOOP("Phrase",
                                           "Pool %1 repeats a counter set, or uses a counter that it does not declare.")
                       : QT_TRANSLATE_NOOP("Phrase", "Pool %1 lists a device twice."),
                   pool.id.toString());
        break;
    case PoolCondition::Usable:
        finding.code = FindingCode::SliceEmpty;
        finding.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Driver %1 publishes pool %2 without any device."),
                                 pool.id.driver, pool.id.name);
        finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The driver's log may say why it found none."));
        break;
    }
    return finding;
}

Finding overbookedFinding(const api::Pool& pool, Atom name)
{
    DeviceHolders holders;
    holders.add(pool, name);
    const api::DeviceId id{pool.id.driver, pool.id.name, name};
    const bool isByShares = std::ranges::none_of(pool.holdsOn(name), &api::Hold::isExclusive);
    return {.code = FindingCode::DeviceAllocatedTwice,
            .subject = holders.claims.front(),
            .message =
                Phrase(isByShares ? QT_TRANSLATE_NOOP("Phrase", "The shares of device %1 exceed its capacity: %2.")
                                  : QT_TRANSLATE_NOOP("Phrase", "Device %1 is allocated more than once: %2."),
                       id.toString(), listOf(holders.names)),
            .related = {holders.claims.begin() + 1, holders.claims.end()},
            .device = id};
}

std::optional<Finding> unpublishedFinding(const PoolStock& stock)
{
    DeviceHolders holders;
    std::vector<std::string> devices;
    std::optional<api::DeviceId> first;
    for (const Unit& unit : stock.units) {
        if (unit.state != UnitState::Unpublished)
            continue;
        holders.add(*stock.pool, unit.id.name);
        devices.push_back(unit.id.name.string());
        first = first.value_or(unit.id);
    }
    // The slices that an incomplete pool lacks may well list them.
    if (!first || (!stock.pool->slices.empty() && !stock.pool->isComplete()))
        return std::nullopt;
    return Finding{
        .code = FindingCode::DeviceUnpublished,
        .subject = holders.claims.front(),
        .message = Phrase(QT_TRANSLATE_N_NOOP("Phrase",
                                              "%n device(s) of pool %1 (is|are) allocated, no longer published: %2."),
                          stock.pool->id.toString(), listOf(devices))
                       .withCount(std::ssize(devices)),
        .details = {Phrase(QT_TRANSLATE_NOOP(
            "Phrase", "Some drivers withdraw a device while a pod has it. If the pod works, nothing needs doing."))},
        .related = {holders.claims.begin() + 1, holders.claims.end()},
        .device = first};
}

Finding ailmentFinding(Atom node, const HealthReport& report)
{
    Finding finding{.code = FindingCode::DeviceUnhealthy,
                    .subject = report.pod->ref(),
                    .message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Its device %1 on %2 is unhealthy."),
                                      report.device ? report.device->name.string() : report.health->resourceId, node),
                    .device = report.device};
    if (!report.health->message.empty())
        finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The driver says: %1"), report.health->message);
    return finding;
}

Finding withheldFinding(Atom node, const PluginStock& plugin)
{
    return {.code = FindingCode::DeviceUnhealthy,
            .subject = {api::kind::Node, {}, node.string()},
            .message = Phrase(QT_TRANSLATE_NOOP("Phrase", "The kubelet holds back %1 of the %2 of %3 as unhealthy."),
                              plugin.unhealthy, plugin.capacity, plugin.accelerator.resource),
            .details = {Phrase(QT_TRANSLATE_NOOP("Phrase", "The device plugin's log may say why."))}};
}

} // namespace

void auditPool(const PoolStock& stock, std::vector<Finding>& findings)
{
    if (std::optional<Finding> finding = sliceFinding(stock))
        findings.push_back(std::move(*finding));
    for (const Atom device : stock.overbooked)
        findings.push_back(overbookedFinding(*stock.pool, device));
    if (std::optional<Finding> finding = unpublishedFinding(stock))
        findings.push_back(std::move(*finding));
}

void auditNode(const api::Snapshot& snapshot, const NodeStock& node, std::vector<Finding>& findings)
{
    for (auto report = node.ailments.begin(); report != node.ailments.end(); ++report) {
        // Each container that has the device reports it.
        if (std::none_of(node.ailments.begin(), report, [&](const HealthReport& earlier) {
                return earlier.pod == report->pod && earlier.health->resourceId == report->health->resourceId;
            }))
            findings.push_back(ailmentFinding(node.name, *report));
    }

    for (const PluginStockPtr& plugin : node.plugins) {
        if (plugin->unhealthy > 0)
            findings.push_back(withheldFinding(node.name, *plugin));
    }

    const api::NodeEntry* entry = snapshot.findNode(node.name);
    if (!entry || !entry->node)
        return;
    for (const api::ResourceList::Entry& offered : entry->node->allocatable) {
        if (offered.amount.sign() <= 0 || !api::isExtendedResource(offered.name))
            continue;
        const Unit* twin = publishedTwin(snapshot, offered.name, node.units);
        if (!twin)
            continue;
        findings.push_back(
            {.code = FindingCode::OfferedTwice,
             .subject = entry->node->ref(),
             .message = Phrase(QT_TRANSLATE_NOOP("Phrase", "It offers its devices both in slices of %1 and as %2."),
                               twin->id.driver, offered.name),
             .details = {Phrase(QT_TRANSLATE_NOOP(
                 "Phrase", "The device plugin and the DRA driver can each hand out the same device. Run only one."))}});
    }
}

} // namespace claimboard::engine

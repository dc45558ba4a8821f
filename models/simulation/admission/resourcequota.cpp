#include "simulation/admission/resourcequota.h"

#include "simulation/admission/quotausage.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

api::ResourceList countUsage(const api::ResourceQuota& quota, api::GroupKind furtherKind, const api::Snapshot& snapshot)
{
    api::ResourceList used;
    for (const api::GroupKind kind :
         std::set{api::kind::Pod, api::kind::ResourceClaim, api::kind::PersistentVolumeClaim, furtherKind}) {
        for (const api::Object* object : snapshot.allIn<api::Object>(quota.ns, kind))
            used += usageOf(*object, quota, snapshot);
    }
    return used;
}

/// The largest count for which `each` that many times is within `left`.
std::int64_t timesWithin(Quantity each, Quantity left)
{
    constexpr double plenty = 1e15;
    auto count = static_cast<std::int64_t>(std::clamp(left.toDouble() / each.toDouble() + 1, 0.0, plenty));
    while (count > 0 && each * Quantity(count) > left)
        --count;
    return count;
}

void narrow(Headroom& room, const api::ResourceQuota& quota, const api::ResourceList& used,
            const api::ResourceList& each)
{
    for (const auto& [name, hard] : quota.hard) {
        const std::int64_t count = each[name].sign() > 0 ? timesWithin(each[name], hard - used[name]) : room.count;
        if (count >= room.count)
            continue;
        const Quantity taken = used[name] + each[name] * Quantity(count);
        room = {count,
                {ReasonCode::QuotaExceeded,
                 Phrase(QT_TRANSLATE_NOOP(
                            "Phrase", "Quota %1 allows %2 of %3, of which %4 would be in use, and this needs %5 more."),
                        quota.name, hard.toString(), name, taken.toString(), each[name].toString()),
                 {},
                 {quota.ref()}}};
    }
}

/// A quota on CPU or memory admits no container that leaves them open.
std::optional<Reason> checkSpecified(const api::Pod& pod, const api::ResourceQuota& quota)
{
    if (!pod.spec.podRequests.empty() || !pod.spec.podLimits.empty() || !isInScope(pod, quota))
        return std::nullopt;
    for (const api::ResourceList::Entry& entry : quota.hard) {
        const std::string_view name = entry.name;
        const Atom resource(name.substr(name.find('.') + 1));
        if (resource != api::resource::cpu && resource != api::resource::memory)
            continue;
        for (const api::Container& container : pod.spec.containers) {
            if (!(name.starts_with("limits.") ? container.limits : container.requests).find(resource))
                return Reason{ReasonCode::QuotaExceeded,
                              Phrase(QT_TRANSLATE_NOOP("Phrase", "Quota %1 counts %2, so container %3 must set it."),
                                     quota.name, name, container.name),
                              {},
                              {quota.ref()}};
        }
    }
    return std::nullopt;
}

} // namespace

QuotaEvaluator::QuotaEvaluator(api::SnapshotPtr start)
    : m_start(std::move(start))
{
}

api::ResourceList QuotaEvaluator::usedOf(const api::ResourceQuota& quota, api::GroupKind furtherKind,
                                         const api::Snapshot& now) const
{
    api::ResourceList used = countUsage(quota, furtherKind, now);
    const bool hasStatus = !quota.used.empty() && m_start->find(quota.ref()).get() == &quota;
    const api::ResourceList atStart = hasStatus ? countUsage(quota, furtherKind, *m_start) : api::ResourceList();
    for (const auto& [name, reported] : hasStatus ? quota.used : api::ResourceList())
        used.edit(name) += reported - atStart[name];
    return used;
}

Headroom QuotaEvaluator::roomFor(const api::Pod& pod, const api::Snapshot& now,
                                 const std::vector<UnlistedPods>& unlisted) const
{
    Headroom room;
    for (const api::ResourceQuota* quota : now.allIn<api::ResourceQuota>(pod.ns)) {
        if (std::optional<Reason> unspecified = checkSpecified(pod, *quota))
            return {0, std::move(*unspecified)};
        api::ResourceList used = usedOf(*quota, api::kind::Pod, now);
        for (const UnlistedPods& others : unlisted) {
            for (const auto& [name, amount] :
                 others.pod->ns == pod.ns ? usageOfNewPod(*others.pod, *quota, now) : api::ResourceList())
                used.edit(name) += amount * Quantity(others.count);
        }
        narrow(room, *quota, used, usageOfNewPod(pod, *quota, now));
    }
    return room;
}

Headroom QuotaEvaluator::roomForClaimsOf(const api::Pod& pod, const api::Snapshot& now) const
{
    Headroom room;
    for (const api::ResourceQuota* quota : now.allIn<api::ResourceQuota>(pod.ns)) {
        api::ResourceList usage = usageOfNewPod(pod, *quota, now);
        usage -= usageOf(pod, *quota, now);
        if (std::ranges::any_of(usage, [](const api::ResourceList::Entry& entry) { return !entry.amount.isZero(); }))
            narrow(room, *quota, usedOf(*quota, api::kind::Pod, now), usage);
    }
    return room;
}

Headroom QuotaEvaluator::roomForObject(const api::Object& object, const api::Snapshot& now) const
{
    Headroom room;
    for (const api::ResourceQuota* quota : now.allIn<api::ResourceQuota>(object.ns)) {
        api::ResourceList used = usedOf(*quota, object.kind, now);
        if (const api::ObjectPtr replaced = now.find(object.ref()))
            used -= usageOf(*replaced, *quota, now);
        narrow(room, *quota, used, usageOf(object, *quota, now));
    }
    return room;
}

} // namespace claimboard::engine

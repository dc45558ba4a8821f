#include "cluster/usage/gpuhours.h"

#include "api/ownership.h"

#include <algorithm>
#include <set>

namespace claimboard::cluster {

namespace {

double hoursBetween(api::Time from, api::Time to)
{
    return std::chrono::duration<double, std::ratio<3600>>(std::chrono::seconds(std::max<api::Time>(to - from, 0)))
        .count();
}

api::ObjectRef topOwnerOf(const api::Object& object, const api::Snapshot& snapshot)
{
    const std::vector<api::ObjectRef> controllers = api::controllersOf(object, snapshot);
    return controllers.empty() ? object.ref() : controllers.back();
}

/// Most pods of a period have gone, so their names have to do: controllers name pods after themselves.
api::ObjectRef ownerByName(const api::ObjectKey& pods, const api::Snapshot& snapshot)
{
    const api::Snapshot::Table& table = snapshot.table(api::kind::Pod);
    if (const auto* pod = snapshot.find<api::Pod>(pods.ns, pods.name))
        return topOwnerOf(*pod, snapshot);
    for (std::string name = pods.name; !name.empty();
         name.resize(name.rfind('-') == std::string::npos ? 0 : name.rfind('-'))) {
        for (const api::WorkloadKind& kind : api::workloadKinds()) {
            if (const api::ObjectPtr workload = snapshot.find({kind.kind, pods.ns, name}))
                return topOwnerOf(*workload, snapshot);
        }
    }
    // The workload may be of a kind that is not followed, or a pod's own name may have looked generated.
    const auto next = table.lowerBound({pods.ns, pods.name + "-"});
    if (next != table.end() && next->first.ns == pods.ns && next->first.name.starts_with(pods.name + "-")) {
        const api::ObjectRef owner = topOwnerOf(*next->second, snapshot);
        constexpr std::size_t generatedEnding = 6;
        if (pods.name.starts_with(owner.name) || next->first.name.size() == pods.name.size() + generatedEnding)
            return owner;
    }
    const std::size_t stem = pods.name.find_last_not_of("0123456789");
    return {{}, pods.ns, stem != std::string::npos && pods.name[stem] == '-' ? pods.name.substr(0, stem) : pods.name};
}

void addMeans(GpuHours& hours, const Curve& means, api::Time length, api::Time from, double part)
{
    for (const Point& mean : means) {
        const double overlap = part * hoursBetween(std::max(mean.time - length, from), mean.time);
        hours.measured += overlap;
        hours.used += overlap * std::clamp(mean.value, 0.0, 1.0);
    }
}

std::vector<GpuHours> largestFirst(const std::map<api::ObjectRef, GpuHours>& byHolder)
{
    std::vector<GpuHours> list;
    for (const auto& [holder, hours] : byHolder)
        list.emplace_back(hours).holder = holder;
    std::ranges::stable_sort(list, std::greater(), &GpuHours::held);
    return list;
}

} // namespace

UsageQuery periodQuery(const Usage& usage, const UsageSource& source, std::chrono::seconds period)
{
    return {.topic = UsageQuery::Topic::Period,
            .source = source,
            .end = usage.time,
            .period = period,
            .devices = std::ssize(usage.devices),
            .includesUnlabelled = std::ranges::any_of(usage.devices, [](const DeviceUsage& device) {
                return !device.holders.empty() && device.reading && device.reading->pods.empty();
            })};
}

UsageTotals totalsOf(const Usage& usage, const UsageAnswer& answer, std::chrono::seconds period)
{
    const api::Snapshot& snapshot = *usage.inventory->snapshot;
    std::map<api::ObjectRef, GpuHours> workloads;
    for (const Tenure& tenure : answer.tenures) {
        GpuHours& hours = workloads[ownerByName(tenure.pods, snapshot)];
        hours.held += tenure.heldHours;
        hours.measured += tenure.heldHours;
        hours.used += tenure.usedHours;
    }
    std::set<api::ObjectRef> labelled;
    for (const auto& entry : workloads)
        labelled.insert(entry.first);

    for (const DeviceUsage& device : usage.devices) {
        const auto curve = device.reading ? answer.use.find(device.reading->meter) : answer.use.end();
        for (const Holder& holder : device.holders) {
            // A series that has ended may have named its holder while it lasted.
            if (device.reading && labelled.contains(holder.owner) && (!device.reading->pods.empty() || !device.use))
                continue;
            const double part = device.share / static_cast<double>(device.holders.size());
            const api::Time from = std::clamp(holder.since, usage.time - period.count(), usage.time);
            GpuHours& hours = workloads[holder.owner];
            hours.held += part * hoursBetween(from, usage.time);
            if (curve != answer.use.end())
                addMeans(hours, curve->second, period.count() / partsOfPeriod, from, part);
        }
    }

    std::map<api::ObjectRef, GpuHours> namespaces;
    for (const auto& [owner, hours] : workloads) {
        GpuHours& sum = namespaces[{{}, owner.ns, {}}];
        sum.held += hours.held;
        sum.measured += hours.measured;
        sum.used += hours.used;
    }
    return {largestFirst(namespaces), largestFirst(workloads)};
}

} // namespace claimboard::cluster

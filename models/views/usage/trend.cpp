#include "views/usage/trend.h"

#include <algorithm>

namespace claimboard::views {

namespace {

struct SumAtTime {
    double plain = 0;
    double weighted = 0;
    double shares = 0;
};

std::map<api::Time, SumAtTime> sumsOverTime(const TrendMeters& meters,
                                            const std::map<cluster::Meter, cluster::Curve>& curves)
{
    std::map<api::Time, SumAtTime> sums;
    for (const auto& [meter, curve] : curves) {
        const auto part = meters.parts.find(meter);
        if (part == meters.parts.end())
            continue;
        for (const cluster::Point& point : curve) {
            if (point.time < part->second.since)
                continue;
            SumAtTime& sum = sums[point.time];
            sum.plain += point.value;
            sum.weighted += point.value * part->second.share;
            sum.shares += part->second.share;
        }
    }
    return sums;
}

} // namespace

TrendMeters TrendMeters::of(const cluster::Usage& usage, const TrendSubject& subject)
{
    // Their names have to fit into a URL.
    constexpr std::size_t mostMeters = 64;
    const auto* object = std::get_if<api::ObjectRef>(&subject);
    std::vector<const cluster::DeviceUsage*> devices;
    if (object) {
        for (const cluster::DeviceUsage& device : usage.devices) {
            if (device.concerns(*object, *usage.inventory->snapshot))
                devices.push_back(&device);
        }
    } else {
        devices = usage.devicesOf(std::get<api::DeviceId>(subject));
    }

    TrendMeters meters{.devices = devices.size()};
    const bool isHolder = object && object->kind != api::kind::Node;
    for (const cluster::DeviceUsage* device : devices) {
        if (!device->reading || meters.parts.size() == mostMeters)
            continue;
        meters.parts[device->reading->meter] = {device->share, isHolder ? device->heldSince() : 0};
        if (std::ranges::count(meters.nodes, device->node) == 0)
            meters.nodes.push_back(device->node);
    }
    return meters;
}

cluster::UsageQuery TrendMeters::query(const cluster::UsageSource& source, api::Time end,
                                       std::chrono::seconds period) const
{
    cluster::UsageQuery query{
        .topic = cluster::UsageQuery::Topic::Trend, .source = source, .end = end, .period = period, .nodes = nodes};
    for (const auto& entry : parts)
        query.meters.push_back(entry.first);
    return query;
}

Trend Trend::of(const TrendMeters& meters, const cluster::UsageAnswer& answer)
{
    Trend trend;
    for (const auto& [time, sum] : sumsOverTime(meters, answer.use))
        trend.use.push_back({time, std::clamp(sum.weighted / sum.shares, 0.0, 1.0)});
    for (const auto& [time, sum] : sumsOverTime(meters, answer.memory))
        trend.memory.push_back({time, std::max(sum.plain, 0.0)});
    return trend;
}

} // namespace claimboard::views

#include "cluster/sandbox/demousage.h"

#include "base/text.h"
#include "cluster/usage/join.h"
#include "inventory/inventorybuilder.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace claimboard::cluster {

namespace {

constexpr api::Time demoHour = 3600;
constexpr api::Time demoDay = 24 * demoHour;

/// Services follow the day and jobs run flat out. Most notebooks were left some hours ago, and the ablation study
/// has hung since one of its GPUs failed.
class MadeUpWork
{
public:
    MadeUpWork(const Holder& holder, bool isRunning, api::Time now)
        : m_luck(qChecksum(QByteArrayView(holder.owner.name)) / 65535.0)
        , m_since(std::max(holder.since, now - demoDay))
        , m_isService(holder.owner.kind == api::kind::Deployment)
    {
        const bool isAbandoned = holder.owner.name == "notebook" || holder.owner.name == "ablation";
        if (!isRunning)
            m_stopsAt = m_since;
        else if (isAbandoned && now - m_since > 4 * demoHour)
            m_stopsAt =
                std::max<api::Time>(m_since, now / demoHour * demoHour - std::llround((2 + 9 * m_luck) * demoHour));
    }

    api::Time stopsAt() const { return m_stopsAt; }

    double at(api::Time time) const
    {
        if (m_stopsAt != 0 && time >= m_stopsAt)
            return 0;
        const double angle = 2 * std::numbers::pi * static_cast<double>(time % demoDay) / demoDay;
        const double ripple = 0.04 * std::sin(7 * angle + 9 * m_luck) + 0.02 * std::sin(19 * angle);
        return ripple + (m_isService ? 0.25 + 0.3 * m_luck + 0.15 * std::sin(angle + m_luck) : 0.7 + 0.2 * m_luck);
    }

    Curve curve(const UsageQuery& query) const
    {
        Curve points;
        const api::Time step = stepOf(query);
        for (api::Time time = query.end - (stepsOfTrend - 1) * step; time <= query.end; time += step) {
            if (time >= m_since)
                points.push_back({time, at(time)});
        }
        return points;
    }

    static api::Time stepOf(const UsageQuery& query)
    {
        return std::max<api::Time>(query.period.count() / stepsOfTrend, 1);
    }

private:
    double m_luck;
    api::Time m_since;
    bool m_isService;
    api::Time m_stopsAt = 0;
};

Reading madeUpReading(const DeviceUsage& device, const Meter& meter, const MadeUpWork& work, api::Time now)
{
    Reading reading{.meter = meter,
                    .model = device.model,
                    .device = device.id,
                    .share = device.share,
                    .use = work.at(now),
                    .seenAt = now,
                    .quietSince = work.stopsAt() != 0 ? work.stopsAt() : now};
    for (const Holder& holder : device.holders) {
        if (!holder.pod.name.empty())
            reading.pods.push_back(holder.pod);
    }
    return reading;
}

void addMadeUpTenures(UsageAnswer& answer, const DeviceUsage& device, const Curve& use, const UsageQuery& query)
{
    const double hours = device.share * static_cast<double>(MadeUpWork::stepOf(query)) / demoHour /
                         static_cast<double>(device.holders.size());
    Tenure tenure;
    for (const Point& point : use) {
        tenure.heldHours += hours;
        tenure.usedHours += hours * point.value;
    }
    for (const Holder& holder : device.holders) {
        if (!holder.pod.name.empty())
            answer.tenures.emplace_back(tenure).pods = holder.pod;
    }
}

} // namespace

UsageAnswer demoUsage(const api::SnapshotPtr& snapshot, const UsageQuery& query)
{
    const auto inventory = std::make_shared<const engine::Inventory>(engine::InventoryBuilder().take(snapshot));
    const Usage held = joinUsage(inventory, {}, query.end);
    UsageAnswer answer{{UsageSource::Kind::Demo}};
    std::map<std::string, int> serials;
    for (const DeviceUsage& device : held.devices) {
        const Holder& holder = device.holders.front();
        const auto* pod = snapshot->find<api::Pod>(holder.pod.ns, holder.pod.name);
        const MadeUpWork work(holder, pod && pod->isRunning(), query.end);
        const int serial = serials[device.node.string()]++;
        const Meter meter{
            Vendor::Nvidia,
            {concat(device.node, "/", device.name), device.id.name.isEmpty() ? std::to_string(serial) : ""}};
        const Curve use = work.curve(query);
        if (query.topic == UsageQuery::Topic::Present) {
            answer.readings.push_back(madeUpReading(device, meter, work, query.end));
            answer.readings.back().index = std::to_string(serial);
            const engine::NodeStock* node = inventory->findNodeOf(device.id);
            if (node && node->isUnhealthy(*node->findUnit(device.id))) {
                constexpr int doubleBitError = 48;
                answer.readings.back().xid = doubleBitError;
                answer.readings.back().isXidNew = true;
            }
        } else if (query.topic == UsageQuery::Topic::Period) {
            addMadeUpTenures(answer, device, use, query);
        } else if (std::ranges::count(query.meters, meter) > 0) {
            constexpr double bytesOfGpu = 40.0 * (1 << 30);
            answer.use[meter] = answer.memory[meter] = use;
            for (Point& point : answer.memory[meter])
                point.value = bytesOfGpu * device.share * (0.55 + 0.3 * point.value);
        }
    }
    return answer;
}

} // namespace claimboard::cluster

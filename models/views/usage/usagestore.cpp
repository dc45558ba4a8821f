#include "views/usage/usagestore.h"

#include "cluster/usage/join.h"
#include "views/cells/wording.h"
#include "views/clusters/inventorycache.h"
#include "views/usage/usagecards.h"

#include <algorithm>

namespace claimboard::views {

void carryOver(const std::vector<cluster::Reading>& earlier, std::vector<cluster::Reading>& readings)
{
    std::map<cluster::Meter, const cluster::Reading*> byMeter;
    for (const cluster::Reading& reading : earlier)
        byMeter[reading.meter] = &reading;
    for (cluster::Reading& reading : readings) {
        const auto found = byMeter.find(reading.meter);
        if (found == byMeter.end())
            continue;
        const cluster::Reading& last = *found->second;
        if (last.use.value_or(1) <= cluster::idleUse && reading.seenAt - last.seenAt <= cluster::freshFor)
            reading.quietSince = last.quietSince;
        reading.isXidNew = reading.xid != 0 && (last.isXidNew || last.xid != reading.xid);
    }
}

UsageStore& UsageStore::of(cluster::Cluster& cluster)
{
    auto* store = cluster.findChild<UsageStore*>(QString(), Qt::FindDirectChildrenOnly);
    return store ? *store : *new UsageStore(cluster);
}

UsageStore::UsageStore(cluster::Cluster& cluster)
    : QObject(&cluster)
    , m_cluster(cluster)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &UsageStore::askIfDue);
    connect(&cluster, &cluster::Cluster::statusChanged, this, &UsageStore::askIfDue);
    connect(&cluster, &cluster::Cluster::prometheusChanged, this, [this] {
        m_readings = std::make_shared<std::vector<cluster::Reading>>();
        refresh();
    });
}

void UsageStore::setWanted(QObject* user, bool isWanted)
{
    disconnect(user, &QObject::destroyed, this, nullptr);
    m_users.remove(user);
    if (isWanted) {
        m_users.insert(user);
        connect(user, &QObject::destroyed, this, [this, user] { setWanted(user, false); });
    }
    m_job.setPaused(m_users.isEmpty());
    askIfDue();
}

void UsageStore::refresh()
{
    m_source = {};
    m_request.reset();
    m_rest.stop();
    askIfDue();
}

void UsageStore::askIfDue()
{
    if (m_users.isEmpty() || m_request || m_rest.isActive() ||
        m_cluster.status().state == cluster::Status::State::Syncing)
        return;
    const Result<cluster::UsageSource> source = m_source.kind != cluster::UsageSource::Kind::None
                                                    ? m_source
                                                    : cluster::UsageSource::parse(m_cluster.prometheus());
    m_clock.start();
    if (!source)
        return take(source.error());
    m_request = std::make_unique<QObject>();
    m_cluster.readUsage({.source = *source, .end = currentTime()}, m_request.get(),
                        [this](Result<cluster::UsageAnswer> answer) { take(std::move(answer)); });
}

void UsageStore::take(Result<cluster::UsageAnswer> answer)
{
    using namespace std::chrono_literals;
    // Exporters refresh twice a minute. A source that is slow, or fails, is left alone for longer.
    const std::chrono::milliseconds rest =
        std::max<std::chrono::milliseconds>(answer ? 30s : 120s, 10ms * m_clock.elapsed());
    m_rest.start(std::min<std::chrono::milliseconds>(rest, 4min));
    m_request.reset();
    m_error = answer ? std::nullopt : std::optional(answer.error());
    m_source = answer ? answer->source : cluster::UsageSource();
    m_warnings = answer ? answer->warnings : QStringList();
    if (answer) {
        if (!m_source.hasHistory())
            carryOver(*m_readings, answer->readings);
        m_readings = std::make_shared<const std::vector<cluster::Reading>>(std::move(answer->readings));
    }
    join();
}

void UsageStore::join()
{
    const auto work = [inventories = InventoryCache::of(m_cluster), readings = m_readings,
                       round = ++m_round](const api::SnapshotPtr& snapshot, const std::stop_token& stop) {
        engine::InventoryPtr inventory = inventories->inventoryOf(snapshot, stop);
        if (!inventory)
            return Joined();
        const auto usage = std::make_shared<const cluster::Usage>(
            cluster::joinUsage(std::move(inventory), *readings, currentTime(), stop));
        return Joined{usage, usageConcerns(*usage), std::make_shared<const std::set<api::ObjectKey>>(usage->idlePods()),
                      round};
    };
    m_job.follow(m_cluster, work, [this](Joined joined) {
        if (!joined.usage)
            return;
        if (m_joined.idlePods ? *m_joined.idlePods == *joined.idlePods : joined.idlePods->empty())
            joined.idlePods = m_joined.idlePods;
        m_joined = std::move(joined);
        emit changed();
    });
}

} // namespace claimboard::views

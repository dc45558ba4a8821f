#include "ui/overview/overview.h"

#include "ui/details/contentcard.h"
#include "ui/logs/logpage.h"
#include "ui/overview/overviewpage.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/whileshown.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/inventorycache.h"
#include "views/details/subject.h"
#include "views/devicemap/clustermap.h"
#include "views/kinds/kindtable.h"
#include "views/overview/attention.h"

#include <QLocale>

#include <map>

namespace claimboard::ui {

namespace {

QWidget* makeFindingsCard(Context& context, views::Subject& subject, QWidget* parent)
{
    auto* card = new ContentCard(context, subject.cluster(), parent);
    QObject::connect(card->table(), &CardTable::cellActivated, card, [&context, &subject](const QModelIndex& index) {
        if (const views::Cell cell = CardTable::cellAt(index); cell.look == views::Cell::Look::Button)
            LogPage::open(context, subject.cluster(), {*cell.target});
    });
    auto* job = new views::LiveJob(card);
    job->follow(
        subject.cluster(),
        [inventories = views::InventoryCache::of(subject.cluster()),
         ref = subject.ref()](const api::SnapshotPtr& snapshot, const std::stop_token& stop) {
            const engine::InventoryPtr inventory = inventories->inventoryOf(snapshot, stop);
            return inventory ? views::findingsAbout(*inventory, ref) : views::CardContent();
        },
        [card](views::CardContent content) { card->setContent(std::move(content)); });
    runWhileShown(*job, *parent);
    return card;
}

/// Shows beside Pods how many of them need attention, in all open clusters.
void keepStuckPodsBadge(Context& context)
{
    const auto counts = std::make_shared<std::map<const cluster::Cluster*, std::int64_t>>();
    const auto update = [&context, counts] {
        std::int64_t stuck = 0;
        for (const cluster::Cluster* cluster : context.clusters().all())
            stuck += (*counts)[cluster];
        context.setBadge(views::findKind(api::kind::Pod)->page(),
                         stuck > 0 ? QLocale().toString(static_cast<qlonglong>(stuck)) : QString());
    };
    const auto follow = [&context, counts, update](cluster::Cluster* cluster) {
        auto* job = new views::LiveJob(&context);
        QObject::connect(cluster, &QObject::destroyed, job, [job, counts, cluster] {
            counts->erase(cluster);
            job->deleteLater();
        });
        job->followClock();
        job->follow(
            *cluster,
            [](const api::SnapshotPtr& snapshot, const std::stop_token&) { return views::countStuckPods(snapshot); },
            [counts, update, cluster](std::int64_t stuck) {
                if (std::exchange((*counts)[cluster], stuck) != stuck)
                    update();
            });
    };
    std::ranges::for_each(context.clusters().all(), follow);
    QObject::connect(&context.clusters(), &views::ClusterSet::opened, &context, follow);
    QObject::connect(&context.clusters(), &views::ClusterSet::closed, &context, update);
}

} // namespace

void registerOverview(Registry& registry)
{
    namespace kind = api::kind;
    registry.clusterPages[views::page::overview] = [](Context& context, cluster::Cluster& cluster) {
        return new OverviewPage(context, cluster);
    };

    for (const api::GroupKind audited : {kind::ResourceClaim, kind::ResourceSlice, kind::Node})
        registry.cards.push_back({audited, DetailCard::Diagnosis + 1, DetailCard::Width::Full, makeFindingsCard});

    registry.showDevice = [](Context& context, const QString& clusterId, const api::DeviceId& device) {
        OverviewPage::open(context, clusterId, [device](OverviewPage& overview) {
            overview.showDevice(device);
            overview.takeFocus();
        });
    };
    const auto showOnMap = [](Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref) {
        OverviewPage::open(context, cluster.id(), [ref](OverviewPage& overview) { overview.showOnMap(ref); });
    };
    std::vector<api::GroupKind> mappedKinds{kind::ResourceClaim, kind::Pod, kind::Node};
    for (const api::WorkloadKind& workload : api::workloadKinds())
        mappedKinds.push_back(workload.kind);
    for (const api::GroupKind mapped : mappedKinds)
        registry.objectActions.push_back({mapped, OverviewPage::tr("Show on map"), showOnMap, {}, views::mayBeOnMap});

    registry.services.emplace_back(keepStuckPodsBadge);
}

} // namespace claimboard::ui

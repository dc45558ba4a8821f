#include "ui/devices/devicecards.h"

#include "ui/details/contentcard.h"
#include "ui/details/objectcards.h"
#include "ui/devices/metadatacard.h"
#include "ui/devices/partitioncard.h"
#include "ui/extendedresources/extendedresources.h"
#include "ui/gpucluster/gpucluster.h"
#include "ui/pools/poolstatuspage.h"
#include "ui/taints/taintrules.h"
#include "views/cells/wording.h"
#include "views/details/subject.h"
#include "views/kinds/route.h"
#include "views/stack/stackcards.h"

#include <QTimer>

namespace claimboard::ui {

namespace {

/// Its time left runs down while nothing changes in the cluster.
QWidget* bindingConditionsCard(Context& context, views::Subject& subject, QWidget* parent)
{
    auto* card = new ContentCard(context, subject.cluster(), parent);
    auto* tick = new QTimer(card);
    const auto refresh = [card, tick, &subject] {
        views::CardContent content =
            views::cards::bindingConditions(*subject.snapshot(), *subject.object(), views::currentTime());
        if (content.subtitle.isEmpty())
            tick->stop();
        else
            tick->start(std::chrono::seconds(1));
        card->setContent(std::move(content));
    };
    QObject::connect(tick, &QTimer::timeout, card, refresh);
    QObject::connect(&subject, &views::Subject::changed, card, refresh);
    refresh();
    return card;
}

template <typename CardType>
QWidget* makeStackCard(Context& context, views::Subject& subject, QWidget* parent)
{
    return new CardType(context, subject, parent);
}

} // namespace

void registerStack(Registry& registry)
{
    namespace kind = api::kind;
    namespace cards = views::cards;
    const auto add = [&](Atom kind, int order, const CardFactory& create) {
        registry.cards.push_back({kind, order, DetailCard::Width::Full, create});
    };

    for (const Atom owner : {kind::Node, kind::ResourceSlice}) {
        add(owner, DetailCard::Spec - 10, makeStackCard<PartitionCard>);
        add(owner, DetailCard::Spec - 10, slowCard(cards::sharedDevices));
    }
    add(kind::Node, DetailCard::Spec, slowCard(cards::nodeResourcesThroughDra));

    for (const Atom user : {kind::ResourceClaim, kind::Pod}) {
        add(user, DetailCard::Spec - 10, bindingConditionsCard);
        add(user, DetailCard::Spec - 10, quickCard(cards::deviceHealth));
        add(user, DetailCard::Related + 10, quickCard(cards::deviceStatus));
    }
    add(kind::ResourceClaim, DetailCard::Related + 20, makeStackCard<MetadataCard>);

    registry.cards.push_back(
        {kind::PodGroup, DetailCard::Metadata - 1, DetailCard::Width::Half, quickCard(cards::podGroupStatus)});
    add(kind::PodGroup, DetailCard::Related + 10, quickCard(cards::podGroupMembers));

    registry.clusterPages[views::page::poolStatus] = [](Context& context, cluster::Cluster& cluster) {
        return new PoolStatusPage(context, cluster);
    };
    registerTaintRules(registry);
    registerExtendedResources(registry);
    registerGpuCluster(registry);
}

} // namespace claimboard::ui

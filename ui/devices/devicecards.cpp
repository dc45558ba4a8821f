#include "ui/devices/devicecards.h"

#include "ui/details/contentcard.h"
#include "ui/details/objectcards.h"
#include "ui/devices/metadatacard.h"
#include "ui/devices/partitioncard.h"
#include "views/cells/wording.h"
#include "views/details/subject.h"

#include "views/devices/capacitycards.h"
#include "views/devices/hardwarecards.h"
#include "views/devices/statuscards.h"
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
QWidget* makeDeviceCard(Context& context, views::Subject& subject, QWidget* parent)
{
    return new CardType(context, subject, parent);
}

} // namespace

void registerDeviceCards(Registry& registry)
{
    namespace kind = api::kind;
    namespace cards = views::cards;
    const auto add = [&](api::GroupKind kind, int order, const CardFactory& create) {
        registry.cards.push_back({kind, order, DetailCard::Width::Full, create});
    };

    add(kind::Node, DetailCard::Summary, slowCard(cards::nodeHardware));
    add(kind::Node, DetailCard::Summary, slowCard(cards::nodePluginDevices));
    registry.cards.push_back(
        {kind::Pod, DetailCard::Summary - 1, DetailCard::Width::Half, quickCard(cards::podDevices)});

    for (const api::GroupKind owner : {kind::Node, kind::ResourceSlice}) {
        add(owner, DetailCard::Spec - 10, makeDeviceCard<PartitionCard>);
        add(owner, DetailCard::Spec - 10, slowCard(cards::sharedDevices));
    }
    add(kind::Node, DetailCard::Spec, slowCard(cards::nodeResourcesThroughDra));

    for (const api::GroupKind user : {kind::ResourceClaim, kind::Pod}) {
        add(user, DetailCard::Spec - 10, bindingConditionsCard);
        add(user, DetailCard::Spec - 10, quickCard(cards::deviceHealth));
        add(user, DetailCard::Related + 10, quickCard(cards::deviceStatus));
    }
    add(kind::ResourceClaim, DetailCard::Related + 20, makeDeviceCard<MetadataCard>);
}

} // namespace claimboard::ui

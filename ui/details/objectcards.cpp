#include "ui/details/objectcards.h"

#include "api/workloads/workloadkinds.h"
#include "ui/details/contentcard.h"
#include "ui/shell/registry.h"
#include "views/background/latestjob.h"
#include "views/details/cards.h"
#include "views/details/subject.h"

namespace claimboard::ui {

CardFactory subjectCard(const std::function<views::CardContent(const views::Subject&)>& describe)
{
    return [describe](Context& context, views::Subject& subject, QWidget* parent) {
        auto* card = new ContentCard(context, subject.cluster(), parent);
        const auto refresh = [card, describe, &subject] { card->setContent(describe(subject)); };
        QObject::connect(&subject, &views::Subject::changed, card, refresh);
        refresh();
        return card;
    };
}

CardFactory quickCard(CardFunction describe)
{
    return subjectCard(
        [describe](const views::Subject& subject) { return describe(*subject.snapshot(), *subject.object()); });
}

CardFactory slowCard(CardFunction describe)
{
    return [describe](Context& context, views::Subject& subject, QWidget* parent) {
        auto* card = new ContentCard(context, subject.cluster(), parent);
        const auto refresh = [card, describe, &subject, job = new views::LatestJob(card)] {
            job->refresh([describe, snapshot = subject.snapshot(),
                          object = subject.object()](const std::stop_token&) { return describe(*snapshot, *object); },
                         [card](views::CardContent content) { card->setContent(std::move(content)); });
        };
        QObject::connect(&subject, &views::Subject::changed, card, refresh);
        refresh();
        return card;
    };
}

void registerObjectCards(Registry& registry)
{
    namespace kind = api::kind;
    namespace cards = views::cards;
    const auto summary = [&](api::GroupKind kind, const CardFactory& create) {
        registry.cards.push_back({kind, DetailCard::Metadata - 1, DetailCard::Width::Half, create});
    };
    const auto lead = [&](api::GroupKind kind, const CardFactory& create) {
        registry.cards.push_back({kind, DetailCard::Summary, DetailCard::Width::Half, create});
    };
    const auto add = [&](api::GroupKind kind, int order, std::initializer_list<CardFactory> factories) {
        for (const CardFactory& create : factories)
            registry.cards.push_back({kind, order, DetailCard::Width::Full, create});
    };

    registry.cards.push_back({{}, DetailCard::Metadata, DetailCard::Width::Half, quickCard(cards::metadata)});
    add({}, DetailCard::Events,
        {subjectCard([](const views::Subject& subject) { return cards::events(subject.events()); })});
    add({}, DetailCard::Metadata + 1,
        {subjectCard([](const views::Subject& subject) { return cards::annotations(subject.manifest()); })});

    summary(kind::ResourceClaim, quickCard(cards::claimStatus));
    add(kind::ResourceClaim, DetailCard::Spec, {quickCard(cards::claimSpec), quickCard(cards::claimRules)});
    add(kind::ResourceClaim, DetailCard::Summary, {quickCard(cards::claimDevices), quickCard(cards::claimConsumers)});
    add(kind::ResourceClaimTemplate, DetailCard::Spec, {quickCard(cards::claimSpec), quickCard(cards::claimRules)});
    add(kind::ResourceClaimTemplate, DetailCard::Related, {slowCard(cards::templateUsers)});
    summary(kind::ResourceSlice, quickCard(cards::sliceSpec));
    add(kind::ResourceSlice, DetailCard::Spec, {quickCard(cards::sliceDevices), quickCard(cards::sharedAttributes)});
    lead(kind::DeviceClass, quickCard(cards::classSpec));
    add(kind::DeviceClass, DetailCard::Related, {slowCard(cards::classDevices), slowCard(cards::classUsers)});

    summary(kind::Node, quickCard(cards::nodeStatus));
    add(kind::Node, DetailCard::Related,
        {slowCard(cards::nodeDevices), quickCard(cards::nodeResources), quickCard(cards::pods)});
    summary(kind::Namespace, slowCard(cards::namespaceContents));
    add(kind::Namespace, DetailCard::Related, {slowCard(cards::namespaceClaims), slowCard(cards::pods)});
    add(kind::Namespace, DetailCard::Summary, {quickCard(cards::quotas)});
    add(kind::ResourceQuota, DetailCard::Summary, {quickCard(cards::quotas)});
    add(kind::Event, DetailCard::Summary, {quickCard(cards::summary)});
    for (const api::WorkloadKind& workload : api::workloadKinds()) {
        summary(workload.kind, quickCard(cards::workloadStatus));
        add(workload.kind, DetailCard::Related,
            {quickCard(cards::podSets), slowCard(cards::pods), slowCard(cards::workloadDevices),
             quickCard(cards::claimEntries)});
    }
    lead(kind::Pod, quickCard(cards::podScheduling));
    add(kind::Pod, DetailCard::Related, {quickCard(cards::claimEntries)});

    lead(kind::ResourceClass, quickCard(cards::summary));
    add(kind::PodGroup, DetailCard::Related, {quickCard(cards::claimEntries)});
}

} // namespace claimboard::ui

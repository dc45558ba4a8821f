#include "ui/computedomains/computedomains.h"

#include "ui/computedomains/domainform.h"
#include "ui/details/objectcards.h"
#include "ui/shell/registry.h"
#include "views/computedomains/domaincards.h"

namespace claimboard::ui {

void registerComputeDomains(Registry& registry)
{
    const api::GroupKind kind = api::kind::ComputeDomain;
    registry.cards.push_back({kind, DetailCard::Summary, DetailCard::Width::Half, quickCard(views::cards::domainSpec)});
    registry.cards.push_back(
        {kind, DetailCard::Related, DetailCard::Width::Full, quickCard(views::cards::domainNodes)});
    registry.cards.push_back(
        {kind, DetailCard::Related + 10, DetailCard::Width::Full, quickCard(views::cards::domainPods)});
    registry.editors[kind].form = [](Context& /*context*/, views::DraftSession& session,
                                     const Value& manifest) -> Form* {
        return manifest["spec"].contains("channels") ? nullptr : new DomainForm(session, manifest);
    };
    registry.editors[kind].sidePanel = [](Context& /*context*/, views::DraftSession& session) {
        return DomainForm::usage(session);
    };
}

} // namespace claimboard::ui

#include "ui/podgroups/podgroups.h"
#include "ui/details/objectcards.h"
#include "ui/shell/registry.h"
#include "views/podgroups/podgroupcards.h"

namespace claimboard::ui {

void registerPodGroups(Registry& registry)
{
    registry.cards.push_back(
        {api::kind::PodGroup, DetailCard::Summary, DetailCard::Width::Half, quickCard(views::cards::podGroupStatus)});
    registry.cards.push_back({api::kind::PodGroup, DetailCard::Related + 10, DetailCard::Width::Full,
                              quickCard(views::cards::podGroupMembers)});
}

} // namespace claimboard::ui

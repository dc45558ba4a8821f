#pragma once

#include "ui/shell/registry.h"
#include "views/details/cardcontent.h"

namespace claimboard::ui {

using CardFunction = views::CardContent (*)(const api::Snapshot&, const api::Object&);
using CardFactory = decltype(DetailCard::create);

// Cards that are cheap enough to work out on the GUI thread.
CardFactory subjectCard(const std::function<views::CardContent(const views::Subject&)>& describe);
CardFactory quickCard(CardFunction describe);
/// A card whose cost grows with the cluster.
CardFactory slowCard(CardFunction describe);

/// The cards that every kind has, and those of claims, templates, slices, classes, nodes, namespaces and workloads.
void registerObjectCards(Registry& registry);

} // namespace claimboard::ui

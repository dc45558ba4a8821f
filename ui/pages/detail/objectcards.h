#pragma once

namespace claimboard::ui {

struct Registry;

/// The cards that every kind has, and those of claims, templates, slices, classes, nodes, namespaces and workloads.
void registerObjectCards(Registry& registry);

} // namespace claimboard::ui

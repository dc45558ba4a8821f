#pragma once

namespace claimboard::ui {

struct Registry;

/// Overview, What-if, the diagnosis and findings on detail pages, and "Go to anything".
void registerInsight(Registry& registry);

} // namespace claimboard::ui

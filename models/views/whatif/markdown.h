#pragma once

#include "views/whatif/outcome.h"
#include "views/whatif/planview.h"

#include <QString>

// Answers as Markdown, for a change request. Whatever a name or a message holds, it stays text.

namespace claimboard::views {

QString markdownOf(const QString& cluster, const std::vector<engine::Step>& steps, const Outcome& outcome);
QString markdownOf(const QString& cluster, const PlanView& plan);

} // namespace claimboard::views

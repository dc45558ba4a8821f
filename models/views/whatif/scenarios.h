#pragma once

#include "api/snapshot.h"
#include "base/result.h"
#include "simulation/change.h"

#include <QStringList>

#include <vector>

// Scenarios on disk. Any thread may call these.

namespace claimboard::views {

Result<std::vector<engine::Step>> openScenarios(const QStringList& paths, const api::Snapshot& snapshot);
Result<> saveScenario(const QString& path, const std::vector<engine::Step>& steps);

} // namespace claimboard::views

#pragma once

#include "simulation/options.h"
#include "views/preview/answer.h"

#include <optional>

namespace claimboard::views {

/// Why a pod, claim or workload is stuck, worded for its page.
struct Diagnosis {
    QString title; ///< "Why it is pending"
    std::vector<Cell> stages;
    Tone tone = Tone::Danger;
    QString cause;
    QString particulars;
    QStringList otherCauses;
    QStringList warnings;
    QString schedulerMessage;
    std::vector<api::ObjectRef> subjects; ///< The objects that the sentences name, and that have a page.
    std::vector<engine::Fix> fixes;
    std::vector<FunnelRows> funnels;
    std::vector<MapRow> closestNodes;
};

/// Nothing where nothing is wrong. Any thread may call it.
std::optional<Diagnosis> diagnosisOf(const api::SnapshotPtr& snapshot, const api::ObjectRef& subject,
                                     const engine::Options& options);

/// What a fix is, and if the engine has tried it, where the workload fitted and a button.
CellRow fixRow(const engine::Fix& fix, const QString& tryText);

} // namespace claimboard::views

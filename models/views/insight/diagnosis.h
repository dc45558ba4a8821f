#pragma once

#include "views/insight/answer.h"

#include <optional>
#include <stop_token>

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
    std::vector<dra::ObjectRef> subjects; ///< The objects that the sentences name, and that have a page.
    std::vector<allocation::Fix> fixes;
    std::vector<FunnelRows> funnels;
    std::vector<MapRow> closestNodes;
};

/// Nothing where nothing is wrong. Any thread may call it.
std::optional<Diagnosis> diagnosisOf(const dra::SnapshotPtr& snapshot, const dra::ObjectRef& subject,
                                     const std::stop_token& stop = {});

/// What a fix is, and if the engine has tried it, where the workload fitted and a button.
CellRow fixRow(const allocation::Fix& fix, const QString& tryText);

} // namespace claimboard::views

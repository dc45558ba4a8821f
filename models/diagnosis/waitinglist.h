#pragma once

#include "base/result.h"
#include "diagnosis/queues/queuestanding.h"
#include "simulation/options.h"

#include <optional>
#include <string>
#include <vector>

namespace claimboard::engine {

/// Something that the pods of an entry ask for between them.
struct Need {
    Atom name;                      ///< Of a resource or a device class.
    std::optional<Quantity> amount; ///< Unset for all devices of a node.
    bool isDeviceClass = false;
};

/// One pod, like pods, or a job that has none yet.
struct WaitingEntry {
    api::ObjectRef subject; ///< Their workload, else the first of them.
    std::vector<api::ObjectKey> pods;
    std::int64_t podCount = 0; ///< Including those that do not exist yet.
    std::int32_t priority = 0;
    api::Time since = 0;
    std::vector<Need> needs;

    Keeper keeper = Keeper::Scheduler;
    std::string queue; ///< For Keeper::Scheduler the scheduler's name, unless it is the default one.
    Atom clusterQueue;
    std::int64_t position = 0; ///< Of its first pod in the scheduler's queue, or in the cluster queue. Else 0.
    Prospect prospect = Prospect::Unknown;
    std::optional<Reason> reason; ///< Unset where it fits, and only awaits its turn.
    Phrase autoscalerWord;
    bool isNodeComing = false;
};

/// One quota of a cluster queue.
struct QuotaUse {
    Atom clusterQueue;
    Atom cohort;
    api::FlavorResource quota;
    Quantity nominal;
    Quantity used;
    Quantity borrowed;
    Quantity available; ///< With what it may still borrow.
};

struct WaitingList {
    /// Queue by queue, beginning with the scheduler's, each in the order in which it is tried. Last comes what is in
    /// no queue yet.
    std::vector<WaitingEntry> entries;
    std::vector<QuotaUse> quotas;
    std::vector<api::GroupKind> unseenKinds; ///< More may wait than is listed.
};

/// All that waits for a node or for admission. Options::onlyNamespace narrows it, and leaves positions as they are.
Result<WaitingList> listWaiting(const api::SnapshotPtr& snapshot, const Options& options = {});

} // namespace claimboard::engine

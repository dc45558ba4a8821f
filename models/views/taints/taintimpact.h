#pragma once

#include "base/result.h"
#include "views/details/cardcontent.h"

#include <stop_token>
#include <vector>

namespace claimboard::views {

/// What a taint rule does to a cluster, whether or not it is in it yet.
struct TaintImpact {
    struct Pool {
        api::PoolId id;
        api::ObjectRef slice;
        std::vector<Atom> devices;
        int heldCount = 0;

        QStringList deviceNames() const;
    };

    struct Pod {
        api::ObjectRef ref;
        Atom node;
        std::int64_t secondsLeft = 0; ///< Of what a toleration grants it.
        bool isUncertain = false;     ///< The eviction controller may overlook it.
        QString outlook;              ///< What becomes of it, once that has been rehearsed.

        /// "Evicted in 5 min"
        QString when() const;
    };

    api::TaintEffect effect = api::TaintEffect::Unset;
    std::vector<Pool> pools;
    int deviceCount = 0;
    bool matchesEverything = false;
    bool isPartial = false; ///< The user cannot see all slices, claims or pods.
    std::vector<Pod> evicted;
    QStringList warnings;

    Tone tone() const;
    /// "Matches 8 devices"
    QString headline() const;
    /// What that means for the pods.
    QString consequence() const;
    /// A line for each pod, then one for each pool.
    QStringList lines() const;
    CardContent devicesCard() const;
    /// No card where no pod is evicted.
    CardContent podsCard() const;
};

// Any thread may call these.

TaintImpact taintImpact(const api::Snapshot& snapshot, const api::DeviceTaintRule& rule, api::Time now);

/// The same, and asks the engine where the evicted pods would go.
TaintImpact rehearseTaint(const api::SnapshotPtr& snapshot, const std::shared_ptr<const api::DeviceTaintRule>& rule,
                          api::Time now, const std::stop_token& stop);

/// The impact of writing a manifest. A rule without a selector is refused.
Result<TaintImpact> impactOfWriting(const api::Snapshot& snapshot, const Value& manifest, api::Time now);

namespace cards {
/// A stored rule's selector, taint and conditions.
CardContent taintRuleSpec(const api::Snapshot& snapshot, const api::Object& object);
} // namespace cards

} // namespace claimboard::views

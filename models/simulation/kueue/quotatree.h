#pragma once

#include "api/queues/kueue.h"
#include "api/snapshot.h"

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

namespace claimboard::engine {

/// Kueue's arithmetic of quota, over cluster queues and the cohorts above them. It borrows the snapshot, and starts
/// with nothing in use. The queue of every call must be one of the snapshot's.
class QuotaTree
{
public:
    /// Whether what is in use counts.
    enum class Moment : std::uint8_t { Now, WhenIdle };

    explicit QuotaTree(const api::Snapshot& snapshot);

    void reserve(Atom queue, const api::FlavorAmounts& amounts);
    void release(Atom queue, const api::FlavorAmounts& amounts);

    Quantity usage(Atom queue, const api::FlavorResource& quota) const;
    /// How much of its usage is beyond its nominal quota.
    Quantity borrowed(Atom queue, const api::FlavorResource& quota) const;
    /// What it could still get, of its own and by borrowing. Never negative.
    Quantity available(Atom queue, const api::FlavorResource& quota, Moment moment = Moment::Now) const;

    /// Whether the two are one queue, or have a cohort above them in common.
    bool shareQuota(Atom queue, Atom other) const;
    /// Whether the cohorts above it are each other's parents, so that Kueue admits nothing.
    bool isInCycle(Atom queue) const { return m_nodes[m_queues.at(queue)].isInCycle; }

private:
    struct Account {
        Quantity total; ///< Its nominal quota, and what those below it lend.
        Quantity usage; ///< For a cohort, what those below it use beyond what they keep.
        api::FlavorQuota own;

        Quantity kept() const;
        Quantity drawn() const;
    };

    struct Node {
        std::map<api::FlavorResource, Account> accounts;
        std::optional<std::size_t> parent;
        std::size_t root = 0;
        std::size_t depth = 0;
        bool isInCycle = false;
    };

    void findRoots();
    void addUpTotals();
    void changeUsage(std::size_t node, const api::FlavorResource& quota, const Quantity& change);
    Account accountOf(std::size_t node, const api::FlavorResource& quota) const;
    Quantity availableAt(std::size_t node, const api::FlavorResource& quota, Moment moment) const;

    std::vector<Node> m_nodes;
    std::unordered_map<Atom, std::size_t> m_queues;
};

} // namespace claimboard::engine

#pragma once

#include "api/snapshot.h"
#include "cluster/remote/async/waiting.h"
#include "cluster/remote/watch/featuregates.h"

#include <set>

namespace claimboard::cluster {

/// What is known of a cluster's objects, gathered until the next snapshot is taken. It outlasts connections.
class Store
{
public:
    /// A kind within one namespace or, without one, across the cluster.
    using Scope = std::pair<api::GroupKind, Atom>;

    explicit Store(std::function<void()> onChanged);

    void put(api::ObjectPtr object);
    void remove(const api::ObjectRef& ref);
    /// Swaps in a complete list, and so notices what was deleted meanwhile.
    void replace(const Scope& scope, const std::vector<api::ObjectPtr>& objects);
    void drop(const Scope& scope);
    /// Whether it holds a list of that scope, however old.
    bool holds(const Scope& scope) const { return m_listed.contains(scope); }
    bool holdsAny(api::GroupKind kind) const;
    /// Drops the lists of a kind's other namespaces.
    void keepNamespaces(api::GroupKind kind, const std::set<Atom>& namespaces);
    /// Drops all that it has of a kind.
    void dropKind(api::GroupKind kind, api::Coverage coverage);
    void setCoverage(api::GroupKind kind, api::Coverage coverage);
    void clear();

    /// Notes the kind that the user is waiting for.
    void hurry(api::GroupKind kind);
    /// Waits until the hurried kind has been listed, or the deadline. The hurried kind itself does not wait.
    Task<> giveWay(api::GroupKind kind, Clock::time_point deadline);

    FeatureGates& gates() { return m_gates; }
    /// The same pointer for as long as nothing changes.
    api::SnapshotPtr snapshot();

private:
    void touch();
    void removeAll(const Scope& scope);
    void replaceNamespace(const Scope& scope, const std::vector<api::ObjectPtr>& objects);

    std::function<void()> m_onChanged;
    api::SnapshotBuilder m_builder;
    api::SnapshotPtr m_snapshot;
    bool m_isChanged = true;
    std::map<api::GroupKind, api::Coverage> m_coverage;
    std::set<Scope> m_listed;
    FeatureGates m_gates;
    api::GroupKind m_hurriedKind;
    Condition m_wayMayBeClear;
};

} // namespace claimboard::cluster

#pragma once

#include "cluster/remote/watch/kindsync.h"

namespace claimboard::cluster {

/// One attempt to stay in step with a server: it discovers the kinds, follows each, and checks that the server is still
/// there. It never recovers from a loss; a new one lists everything again, since the server may have been restored.
class Connection
{
    Q_DECLARE_TR_FUNCTIONS(Connection)

public:
    /// All that it is given must outlive it.
    Connection(ApiClient& api, Discovery& discovery, Store& store, std::function<void()> onChanged);

    /// Ends with the reason for the loss.
    Task<Error> run();
    /// Asks the server at once whether it is still there.
    void checkSoon();
    /// Looks for new kinds at once, and again soon after.
    void rediscoverSoon();

    bool hasDiscovered() const { return m_hasDiscovered; }
    bool isSyncing() const;
    const std::map<api::GroupKind, KindSync>& kinds() const { return m_kinds; }
    /// Where to look when a kind may not be listed across the cluster.
    const std::set<Atom>& namespaces() const { return m_namespaces; }

private:
    Task<Result<>> survey();
    Task<> findNamespaces();
    void followKinds();
    bool isWanted(const api::ApiKind& kind) const;
    void noteKindChanged(api::GroupKind kind);
    Task<> keepDiscovering();
    Task<> keepChecking();
    Task<> findGates();
    bool isListing() const;
    bool listsOnce() const { return !m_api.options().watches(); }
    void lose(Error error);

    ApiClient& m_api;
    Discovery& m_discovery;
    Store& m_store;
    std::function<void()> m_onChanged;
    bool m_hasDiscovered = false;
    bool m_hasGates = false;
    bool m_isCheckWanted = false;
    std::optional<Error> m_loss;
    std::set<Atom> m_namespaces;
    Backoff m_rediscoveries;
    Condition m_changed;
    Condition m_checkWanted;
    Condition m_discoveryWanted;
    std::map<api::GroupKind, KindSync> m_kinds;
};

/// The namespace that a context means when none is given.
Atom defaultNamespaceOf(const KubeContext& context);

} // namespace claimboard::cluster

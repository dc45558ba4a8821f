#pragma once

#include "cluster/cluster.h"
#include "cluster/sandbox/controllers.h"

#include <QCoreApplication>

#include <chrono>
#include <stop_token>

namespace claimboard::cluster {

/// The control plane behind a Sandbox. Its calls block, and are for one thread at a time.
class SandboxServer
{
    Q_DECLARE_TR_FUNCTIONS(SandboxServer)

public:
    struct Page {
        std::vector<Value> objects; ///< Empty after the last page.
        api::ObjectKey last;
    };

    using Clock = std::function<api::Time()>;

    /// It needs the manifests of what was loaded.
    explicit SandboxServer(LoadedSnapshot loaded, Clock clock = &QDateTime::currentSecsSinceEpoch);
    Q_DISABLE_COPY_MOVE(SandboxServer)

    api::SnapshotPtr snapshot() { return m_store.snapshot(); }
    std::vector<ServedKind> servedKinds();

    Result<Value> get(const api::ObjectRef& ref) const;
    /// The next objects of a kind, in order of namespace and name.
    Page list(api::GroupKind kind, const api::ObjectKey& after) const;
    Result<std::shared_ptr<const Value>> openApi(const std::string& apiVersion);

    /// Answers as an API server would, and then lets the controllers finish all that follows from it.
    Result<Written> write(const Write& write, const std::stop_token& stop = {});

    /// How long until catchUp() has something to do, if ever.
    std::optional<std::chrono::milliseconds> timeToNextDuty() const;
    void catchUp(const std::stop_token& stop = {});

private:
    ObjectStore m_store;
    Controllers m_controllers;
    Clock m_clock;
};

} // namespace claimboard::cluster

#pragma once

#include "cluster/cluster.h"

namespace claimboard::cluster {

class SandboxServer;

/// Keeps a sandbox's objects of one kind as a table, with the columns of its definition or a few of our choice.
class TablePrinter
{
public:
    explicit TablePrinter(api::GroupKind kind);

    /// Prints only what has changed since the last call.
    WatchedKind catchUp(SandboxServer& server);

private:
    api::GroupKind m_kind;
    api::Snapshot::Table m_printed;
    api::SnapshotBuilder m_rows;
};

} // namespace claimboard::cluster

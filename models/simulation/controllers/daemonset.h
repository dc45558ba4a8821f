#pragma once

#include "api/snapshot.h"

namespace claimboard::engine {

/// The template as the scheduler sees it in a daemon, with the tolerations that the controller adds.
api::PodSpec asDaemon(api::PodSpec spec);
/// The tolerations that asDaemon() adds.
std::vector<api::Toleration> daemonTolerations(const api::PodSpec& spec);

/// Whether the controller makes a pod for the node. `daemon` is what asDaemon() gives.
bool wantsDaemonOn(const api::PodSpec& daemon, const api::Node& node);
/// Whether it leaves one running there, which only a NoExecute taint or the node's labels prevent.
bool keepsDaemonOn(const api::PodSpec& daemon, const api::Node& node);

/// The node that a daemon is on, or was made for.
Atom nodeOfDaemon(const api::Pod& pod);

} // namespace claimboard::engine

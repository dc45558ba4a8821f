#pragma once

#include "cluster/remote/config/overrides.h"
#include "cluster/remote/config/remoteoptions.h"
#include "plugin/commandline.h"

// What the command line says about the way to a live cluster.
namespace claimboard::app {

cluster::KubeOverrides kubeOverridesOf(const CommandLine& line);
cluster::RemoteOptions remoteOptionsOf(const CommandLine& line, cluster::RemoteOptions::Mode mode);

} // namespace claimboard::app

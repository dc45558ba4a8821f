#pragma once

#include "scheduler/plugin.h"

namespace claimboard::engine {

/// The rules of kube-scheduler's default profile.
Profile defaultProfile();

// Each has a file of its own, under the name that Kubernetes gives it.
PluginInfo schedulingGatesPlugin();
PluginInfo nodeUnschedulablePlugin();
PluginInfo taintTolerationPlugin();
PluginInfo nodeNamePlugin();
PluginInfo nodeAffinityPlugin();
PluginInfo nodeResourcesFitPlugin();
PluginInfo interPodAffinityPlugin();
PluginInfo dynamicResourcesPlugin();
PluginInfo unmodelledRulesPlugin();

} // namespace claimboard::engine

#pragma once

#include "scheduler/plugin.h"

namespace claimboard::engine {

/// The rules of kube-scheduler's default profile.
Profile defaultProfile();

// Each has a file of its own, under the name that Kubernetes gives it.
PluginInfo schedulingGatesPlugin();
PluginInfo gangSchedulingPlugin();
PluginInfo nodeUnschedulablePlugin();
PluginInfo taintTolerationPlugin();
PluginInfo nodeNamePlugin();
PluginInfo nodeAffinityPlugin();
PluginInfo nodePortsPlugin();
PluginInfo nodeResourcesFitPlugin();
PluginInfo volumeRestrictionsPlugin();
PluginInfo nodeVolumeLimitsPlugin();
PluginInfo volumeBindingPlugin();
PluginInfo volumeZonePlugin();
PluginInfo podTopologySpreadPlugin();
PluginInfo interPodAffinityPlugin();
PluginInfo dynamicResourcesPlugin();
PluginInfo nodeResourcesBalancedAllocationPlugin();
PluginInfo imageLocalityPlugin();
PluginInfo unmodelledRulesPlugin();

} // namespace claimboard::engine

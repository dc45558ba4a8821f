#include "scheduler/plugins/plugins.h"

namespace claimboard::engine {

Profile defaultProfile()
{
    static const std::vector<PluginInfo> plugins{
        schedulingGatesPlugin(),    gangSchedulingPlugin(),
        nodeUnschedulablePlugin(),  taintTolerationPlugin(),
        nodeNamePlugin(),           nodeAffinityPlugin(),
        nodePortsPlugin(),          nodeResourcesFitPlugin(),
        volumeRestrictionsPlugin(), nodeVolumeLimitsPlugin(),
        volumeBindingPlugin(),      volumeZonePlugin(),
        podTopologySpreadPlugin(),  interPodAffinityPlugin(),
        dynamicResourcesPlugin(),   nodeResourcesBalancedAllocationPlugin(),
        imageLocalityPlugin(),      unmodelledRulesPlugin(),
    };
    return plugins;
}

} // namespace claimboard::engine

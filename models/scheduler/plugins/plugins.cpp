#include "scheduler/plugins/plugins.h"

namespace claimboard::engine {

Profile defaultProfile()
{
    static const std::vector<PluginInfo> plugins{
        schedulingGatesPlugin(),  nodeUnschedulablePlugin(), taintTolerationPlugin(),
        nodeNamePlugin(),         nodeAffinityPlugin(),      nodeResourcesFitPlugin(),
        interPodAffinityPlugin(), dynamicResourcesPlugin(),  unmodelledRulesPlugin(),
    };
    return plugins;
}

} // namespace claimboard::engine

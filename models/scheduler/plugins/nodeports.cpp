#include "scheduler/plugins/plugins.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

class NodePorts : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override { return !spec().hostPorts.empty(); }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        for (const api::PodPtr& other : node.entry().pods) {
            const auto port =
                std::ranges::find_first_of(spec().hostPorts, other->spec.hostPorts, &api::HostPort::conflictsWith);
            if (port == spec().hostPorts.end())
                continue;
            if (other.get() == &pod())
                answer.filterReasons.push_back(
                    {ReasonCode::HostPortInUse,
                     Phrase(QT_TRANSLATE_NOOP("Phrase", "Host port %1/%2 is taken by another replica."), port->number,
                            port->protocol)});
            else
                answer.filterReasons.push_back(
                    {ReasonCode::HostPortInUse,
                     Phrase(QT_TRANSLATE_NOOP("Phrase", "Host port %1/%2 is taken by pod %3."), port->number,
                            port->protocol, other->key().toString()),
                     {},
                     {other->ref()}});
            return;
        }
    }
};

} // namespace

PluginInfo nodePortsPlugin()
{
    using enum KindRead::Lack;
    return {.name = "NodePorts",
            .make = makePlugin<NodePorts>,
            .reads = {{api::kind::Pod, DoubtsFit}},
            .isCheckedOnNode = true};
}

} // namespace claimboard::engine

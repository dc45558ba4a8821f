#include "scheduler/plugins/plugins.h"

namespace claimboard::engine {

namespace {

class NodeUnschedulable : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override
    {
        return api::isBlockedBy({api::cordonTaintKey, {}, api::TaintEffect::NoSchedule}, spec().tolerations);
    }

    SortsPtr likeness() override
    {
        return m_state.sorts(aspectNamed("cordon"), [](const api::NodeEntry& entry) { return entry.node->isCordoned; });
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        if (node.node().isCordoned)
            answer.filterReasons.push_back(
                {ReasonCode::NodeUnschedulable, Phrase(QT_TRANSLATE_NOOP("Phrase", "The node is cordoned."))});
    }
};

} // namespace

PluginInfo nodeUnschedulablePlugin()
{
    return {.name = "NodeUnschedulable", .make = makePlugin<NodeUnschedulable>};
}

} // namespace claimboard::engine

#include "scheduler/plugins/plugins.h"

namespace claimboard::engine {

namespace {

class NodeName : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override { return !spec().nodeName.isEmpty(); }

    SortsPtr likeness() override
    {
        return m_state.sorts(aspectNamed("name").add(spec().nodeName),
                             [this](const api::NodeEntry& entry) { return entry.name == spec().nodeName; });
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        if (node.name() != spec().nodeName)
            answer.filterReasons.push_back(
                {ReasonCode::NodeSelectorMismatch,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod names node %1."), spec().nodeName)});
    }
};

} // namespace

PluginInfo nodeNamePlugin()
{
    return {.name = "NodeName", .make = makePlugin<NodeName>, .isCheckedOnNode = true};
}

} // namespace claimboard::engine

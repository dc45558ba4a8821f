#include "scheduler/plugins/plugins.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

class TaintToleration : public Plugin
{
public:
    using Plugin::Plugin;

    void filter(const NodeInfo& info, NodeAnswer& answer) override
    {
        const api::Node& node = info.node();
        const auto taint = std::ranges::find_if(node.taints, [&](const api::Taint& one) {
            return api::isBlockedBy(one, spec().tolerations) && !(node.isCordoned && one.key == api::cordonTaintKey);
        });
        if (taint == node.taints.end())
            return;
        answer.filterReasons.push_back(
            {ReasonCode::NodeTainted,
             Phrase(m_podInfo.isAboutLoneClaim()
                        ? QT_TRANSLATE_NOOP("Phrase",
                                            "Only a pod that tolerates the node's taint %1 could use the claim there.")
                        : QT_TRANSLATE_NOOP("Phrase", "The pod does not tolerate the node's taint %1."),
                    taint->toString())});
    }
};

} // namespace

PluginInfo taintTolerationPlugin()
{
    return {.name = "TaintToleration", .make = makePlugin<TaintToleration>};
}

} // namespace claimboard::engine

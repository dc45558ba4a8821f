#include "scheduler/plugins/plugins.h"

#include "scheduler/shortage.h"
#include "scheduler/visibility.h"

namespace claimboard::engine {

namespace {

class NodeResourcesFit : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override
    {
        m_demand = spec().demand();
        m_mayMeetUnseenPods = !m_demand.empty() && dumpShowsMissingPods(snapshot());
        m_demand.edit(api::resource::pods) = Quantity(1);
        return true;
    }

    bool dependsOn(api::GroupKind /*kind*/) const override { return !m_podInfo.isAboutLoneClaim(); }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        if (std::optional<Reason> shortage = shortageOn(node.entry(), m_demand, m_podInfo))
            answer.filterReasons.push_back(std::move(*shortage));
    }

    std::optional<Reason> doubt(const NodeInfo& node) const override
    {
        if (!m_mayMeetUnseenPods || node.node().isImplied)
            return std::nullopt;
        return notVisible(snapshot(), api::kind::Pod);
    }

private:
    api::ResourceList m_demand;
    bool m_mayMeetUnseenPods = false;
};

} // namespace

PluginInfo nodeResourcesFitPlugin()
{
    using enum KindRead::Lack;
    return {.name = "NodeResourcesFit", .make = makePlugin<NodeResourcesFit>, .reads = {{api::kind::Pod, DoubtsFit}}};
}

} // namespace claimboard::engine

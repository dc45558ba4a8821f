#include "scheduler/plugins/plugins.h"
#include "scheduler/queue.h"
#include "scheduler/visibility.h"

namespace claimboard::engine {

namespace {

/// What a pod group asks of one member. That enough of them are placed together is for the queue to see to.
class GangScheduling : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        m_group = spec().podGroup.empty() ? nullptr : snapshot().find<api::PodGroup>(pod().ns, spec().podGroup);
        if (!m_group || !spec().schedulerName.isEmpty())
            return false;
        checkPriority(podInfo);
        if (!m_group->parent.empty())
            podInfo.doubts.push_back(
                {ReasonCode::NotModelled,
                 Phrase(QT_TRANSLATE_NOOP(
                            "Phrase", "Pod group %1 is placed together with the others of %2, which is not modelled."),
                        m_group->name, m_group->parent)});
        if (m_group->topologyKey.isEmpty())
            return false;
        if (m_state.lacksLabel(m_group->topologyKey)) {
            podInfo.doubts.push_back(labelNotVisible(m_group->topologyKey));
            return false;
        }
        m_domain = podInfo.groupDomain ? podInfo.groupDomain : domainOfBoundMembers();
        return true;
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        const std::string* value = api::findLabel(node.node().labels, m_group->topologyKey);
        if (value && (!m_domain || *m_domain == *value))
            return;
        answer.filterReasons.push_back(
            {ReasonCode::NodeSelectorMismatch,
             value
                 ? Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod group %1 stays within %2=%3; the node has %2=%4."),
                          m_group->name, m_group->topologyKey, *m_domain, *value)
                 : Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod group %1 stays within one %2; the node has no such label."),
                          m_group->name, m_group->topologyKey)});
    }

private:
    void checkPriority(PodInfo& podInfo) const
    {
        constexpr int firstMinorThatChecks = 37;
        if (snapshot().release().minorVersion() < firstMinorThatChecks ||
            (m_group->priority ? *m_group->priority == pod().priority()
                               : m_group->priorityClass == spec().priorityClass))
            return;
        // Two classes may have one value, and only a server fills in the group's.
        (m_group->priority ? podInfo.blockers : podInfo.doubts)
            .push_back(
                {m_group->priority ? ReasonCode::GangIncomplete : ReasonCode::NotModelled,
                 Phrase(QT_TRANSLATE_NOOP(
                            "Phrase",
                            "The pod must have the priority of its pod group %1. Give both the same priority class."),
                        m_group->name),
                 {},
                 {m_group->ref()}});
    }

    std::optional<std::string> domainOfBoundMembers() const
    {
        for (const api::Pod* member : boundMembersOf(*m_group, snapshot())) {
            const NodeInfo* node = m_state.findNode(member->spec.nodeName);
            if (const std::string* value = node ? api::findLabel(node->node().labels, m_group->topologyKey) : nullptr)
                return *value;
        }
        return std::nullopt;
    }

    const api::PodGroup* m_group = nullptr;
    std::optional<std::string> m_domain;
};

} // namespace

PluginInfo gangSchedulingPlugin()
{
    return {.name = "GangScheduling", .make = makePlugin<GangScheduling>, .reads = {{api::kind::PodGroup}}};
}

} // namespace claimboard::engine

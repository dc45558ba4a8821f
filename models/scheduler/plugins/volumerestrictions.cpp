#include "scheduler/plugins/plugins.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

class VolumeRestrictions : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        for (const PodVolume& volume : podInfo.volumes) {
            if (!volume.isPerPod && volume.claim->spec.accessModes.testFlag(api::AccessMode::ReadWriteOncePod))
                m_exclusive.push_back({volume.claim.get()});
        }
        if (!m_exclusive.empty())
            m_state.forEachPodIn(pod().ns,
                                 [this](const api::Pod& other, const NodeInfo& /*node*/) { count(other, 1); });
        m_hasDisks = std::ranges::count(spec().volumes, api::Volume::Kind::Disk, &api::Volume::kind) > 0;
        return !m_exclusive.empty() || m_hasDisks;
    }

    void keepAdmitted(std::vector<const NodeInfo*>& nodes) const override
    {
        keepIf(nodes, [this](const NodeInfo& node) { return !usedClaim() && !rivalOn(node); });
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        if (const Exclusive* used = usedClaim()) {
            Reason& reason = answer.filterReasons.emplace_back(Reason{
                ReasonCode::VolumeUnavailable,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Volume claim %1 is ReadWriteOncePod, and another pod has it."),
                       used->claim->name),
                {},
                {used->claim->ref()}});
            if (used->user)
                reason.subjects.push_back(used->user->ref());
        } else if (const api::Pod* rival = rivalOn(node)) {
            answer.filterReasons.push_back(
                {ReasonCode::VolumeUnavailable,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod %1 has the same disk on the node."), rival->key().toString()),
                 {},
                 {rival->ref()}});
        }
    }

    Impact addPod(const PodOnNode& change) override { return count(change.pod, 1); }
    Impact removePod(const PodOnNode& change) override { return count(change.pod, -1); }

private:
    /// A claim that only one pod may use.
    struct Exclusive {
        const api::PersistentVolumeClaim* claim = nullptr;
        int users = 0;
        const api::Pod* user = nullptr;
    };

    const Exclusive* usedClaim() const
    {
        const auto found = std::ranges::find_if(m_exclusive, [](const Exclusive& one) { return one.users > 0; });
        return found != m_exclusive.end() ? &*found : nullptr;
    }

    const api::Pod* rivalOn(const NodeInfo& node) const
    {
        const auto conflicts = [](const api::Volume& one, const api::Volume& other) {
            return one.kind == api::Volume::Kind::Disk && other.kind == one.kind && one.source == other.source &&
                   !(one.isReadOnly && other.isReadOnly);
        };
        for (std::size_t index = 0; m_hasDisks && index < node.entry().pods.size(); ++index) {
            const api::Pod& other = *node.entry().pods[index];
            if (std::ranges::find_first_of(spec().volumes, other.spec.volumes, conflicts) != spec().volumes.end())
                return &other;
        }
        return nullptr;
    }

    Impact count(const api::Pod& other, int sign)
    {
        for (Exclusive& exclusive : m_exclusive) {
            const auto namesIt = [&](const api::Volume& volume) {
                return volume.claimName(other.name) == exclusive.claim->name;
            };
            if (other.ns != pod().ns || std::ranges::none_of(other.spec.volumes, namesIt))
                continue;
            exclusive.users += sign;
            if (other.isBound())
                exclusive.user = &other;
        }
        return Impact::ItsNode;
    }

    std::vector<Exclusive> m_exclusive;
    bool m_hasDisks = false;
};

} // namespace

PluginInfo volumeRestrictionsPlugin()
{
    using enum KindRead::Lack;
    return {.name = "VolumeRestrictions",
            .make = makePlugin<VolumeRestrictions>,
            .reads = {{api::kind::Pod, DoubtsFit}, {api::kind::PersistentVolumeClaim}},
            .isNodeLocal = false,
            .isCheckedOnNode = true};
}

} // namespace claimboard::engine

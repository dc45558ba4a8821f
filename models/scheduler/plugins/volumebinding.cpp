#include "scheduler/plugins/plugins.h"

#include "scheduler/visibility.h"
#include "scheduler/volumesupply.h"

#include <algorithm>
#include <list>
#include <unordered_set>

namespace claimboard::engine {

namespace {

class VolumeBinder : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        m_taken.insert(podInfo.takenVolumes.begin(), podInfo.takenVolumes.end());
        for (std::size_t position = 0; position < podInfo.volumes.size(); ++position) {
            const PodVolume& volume = podInfo.volumes[position];
            if (!volume.volume)
                m_unbound.push_back({position, &volume, VolumeSupply(volume, snapshot())});
        }
        // The smallest claim chooses first.
        m_unbound.sort([](const Unbound& left, const Unbound& right) {
            return left.wanted->claim->spec.size < right.wanted->claim->spec.size;
        });
        for (const Unbound& unbound : m_unbound)
            checkBinding(unbound, podInfo);
        return !podInfo.volumes.empty();
    }

    bool dependsOn(api::GroupKind kind) const override
    {
        if (kind != api::kind::CsiStorageCapacity)
            return !m_unbound.empty();
        return std::ranges::any_of(m_unbound, [this](const Unbound& unbound) {
            const api::StorageClass* storageClass = unbound.wanted->storageClass;
            const auto* driver = storageClass ? snapshot().find<api::CsiDriver>({}, storageClass->driver) : nullptr;
            return driver && driver->publishesCapacity;
        });
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        std::vector<VolumeBinding> bindings;
        if (std::optional<Reason> obstacle = m_podInfo.blockers.empty() ? bind(node.node(), bindings) : std::nullopt)
            answer.filterReasons.push_back(std::move(*obstacle));
    }

    std::optional<Reason> doubt(const NodeInfo& node) const override
    {
        const auto isTiedDown = [&](const PodVolume& volume) {
            return volume.volume && !reaches(*volume.volume, node.node());
        };
        if (std::ranges::none_of(m_podInfo.volumes, isTiedDown))
            return std::nullopt;
        return labelNotVisible(api::zoneLabel);
    }

    void reserve(const NodeInfo& node, const NodeAnswer& /*answer*/, Placement& placement) override
    {
        bind(node.node(), placement.volumes);
    }

    Impact addPod(const PodOnNode& change) override
    {
        Impact impact = Impact::ItsNode;
        for (std::size_t index = 0; change.placement && index < change.placement->volumes.size(); ++index) {
            const VolumeBinding& binding = change.placement->volumes[index];
            if (!m_podInfo.volumes[binding.position].isPerPod)
                return Impact::PreFilter;
            if (!binding.volume->name.empty()) {
                m_taken.insert(binding.volume.get());
                // A claim that is bound at once gets the next volume, wherever that is.
                impact = std::max(impact, waitsForPod(m_podInfo.volumes[binding.position]) ? Impact::OthersMayFail
                                                                                           : Impact::PreFilter);
            }
        }
        return impact;
    }

private:
    struct Unbound {
        std::size_t position = 0;
        const PodVolume* wanted = nullptr;
        VolumeSupply supply;
    };

    static bool waitsForPod(const PodVolume& volume)
    {
        return volume.storageClass && volume.storageClass->waitsForConsumer;
    }
    static bool reaches(const api::PersistentVolume& volume, const api::Node& node)
    {
        return !volume.nodeAffinity || volume.nodeAffinity->matches(node);
    }

    /// What holds on every node for a claim that is not bound.
    void checkBinding(const Unbound& unbound, PodInfo& podInfo) const
    {
        const PodVolume& wanted = *unbound.wanted;
        const api::PersistentVolumeClaim& claim = *wanted.claim;
        const auto block = [&](ReasonCode code, Phrase message) {
            podInfo.blockers.push_back({code, std::move(message), {}, {claim.ref()}});
        };
        if (waitsForPod(wanted)) {
            if (podInfo.bypassesScheduler())
                block(ReasonCode::VolumeUnavailable,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Volume claim %1 waits for the scheduler to choose a node, "
                                                         "and the pod bypasses it with nodeName."),
                             claim.name));
            return;
        }
        if (unbound.supply.findFree(nullptr,
                                    [this](const api::PersistentVolume& volume) { return m_taken.contains(&volume); }))
            return;

        const Atom className = storageClassOf(claim.spec, snapshot());
        if (!wanted.storageClass && claim.spec.className != Atom() && snapshot().mayLack(api::kind::StorageClass))
            podInfo.blockers.push_back(notVisible(snapshot(), api::kind::StorageClass));
        else if (!wanted.storageClass && !className.isEmpty())
            block(
                ReasonCode::VolumeNotFound,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Volume claim %1 asks for storage class %2, which does not exist."),
                       claim.name, className));
        else if (!wanted.storageClass || wanted.storageClass->driver.isEmpty())
            block(ReasonCode::VolumeUnavailable,
                  Phrase(QT_TRANSLATE_NOOP(
                             "Phrase",
                             "Volume claim %1 is not bound: no free volume suits it, and no storage class makes one."),
                         claim.name));
        else if (claim.phase == api::PersistentVolumeClaim::Phase::Pending)
            block(ReasonCode::VolumeUnavailable,
                  Phrase(QT_TRANSLATE_NOOP("Phrase", "Volume claim %1 is not bound: %2 has not made its volume."),
                         claim.name, wanted.storageClass->driver));
        else if (hasSeveralHomes(unbound))
            podInfo.doubts.push_back(
                {ReasonCode::PlacementDependent,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Storage class %1 makes the volume of claim %2 before the pod has "
                                                    "a node, in a zone of its own choosing."),
                        className, claim.name),
                 {},
                 {claim.ref()}});
    }

    bool hasSeveralHomes(const Unbound& unbound) const
    {
        VolumePtr first;
        return std::ranges::any_of(m_state.nodes(), [&](const NodeInfo& node) {
            if (!unbound.supply.obstacleToProvisioning(node.node()).isEmpty())
                return false;
            const VolumePtr volume = unbound.supply.provision(node.node());
            first = first ? first : volume;
            return volume->nodeAffinity != first->nodeAffinity;
        });
    }

    /// Gives each unbound claim a volume for the node, or says why the pod cannot have its volumes there.
    std::optional<Reason> bind(const api::Node& node, std::vector<VolumeBinding>& bindings) const
    {
        const auto obstacle = [](const PodVolume& volume, Phrase message) {
            return Reason{ReasonCode::VolumeUnavailable,
                          std::move(message),
                          {},
                          volume.isPerPod ? std::vector<api::ObjectRef>() : std::vector{volume.claim->ref()}};
        };
        const auto outOfReach = [&](const PodVolume& volume) {
            return obstacle(
                volume, Phrase(QT_TRANSLATE_NOOP("Phrase", "The volume of claim %1 cannot be reached from the node."),
                               volume.claim->name));
        };
        for (const PodVolume& volume : m_podInfo.volumes) {
            if (volume.volume && !reaches(*volume.volume, node) && !node.isImplied)
                return outOfReach(volume);
        }
        const auto isTaken = [&](const api::PersistentVolume& volume) {
            return m_taken.contains(&volume) || std::ranges::any_of(bindings, [&](const VolumeBinding& binding) {
                       return binding.volume.get() == &volume;
                   });
        };
        for (const Unbound& unbound : m_unbound) {
            const PodVolume& wanted = *unbound.wanted;
            const Atom selected = wanted.claim->selectedNode;
            if (!selected.isEmpty() && selected != std::string_view(node.name))
                return obstacle(wanted,
                                Phrase(QT_TRANSLATE_NOOP("Phrase", "The volume of claim %1 is being made for node %2."),
                                       wanted.claim->name, selected));
            VolumePtr volume =
                selected.isEmpty() ? unbound.supply.findFree(waitsForPod(wanted) ? &node : nullptr, isTaken) : nullptr;
            if (volume && !reaches(*volume, node))
                return outOfReach(wanted);
            if (Phrase message = volume ? Phrase() : unbound.supply.obstacleToProvisioning(node); !message.isEmpty())
                return obstacle(wanted, std::move(message));
            bindings.push_back({unbound.position, volume ? volume : unbound.supply.provision(node)});
        }
        return std::nullopt;
    }

    std::list<Unbound> m_unbound;
    std::unordered_set<const api::PersistentVolume*> m_taken;
};

} // namespace

PluginInfo volumeBindingPlugin()
{
    using enum KindRead::Lack;
    return {.name = "VolumeBinding",
            .make = makePlugin<VolumeBinder>,
            .reads = {{api::kind::PersistentVolumeClaim},
                      {api::kind::PersistentVolume, DoubtsBoth},
                      {api::kind::StorageClass, DoubtsBoth},
                      {api::kind::CsiDriver, DoubtsFit},
                      {api::kind::CsiStorageCapacity, DoubtsBoth},
                      {api::kind::CsiNode}},
            .isCheckedOnNode = true};
}

} // namespace claimboard::engine

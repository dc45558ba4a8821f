#include "scheduler/plugins/plugins.h"

#include "api/filesource.h"
#include "scheduler/allocationresult.h"
#include "scheduler/claimchecks.h"
#include "scheduler/devicefilter.h"
#include "scheduler/nodecharges.h"
#include "scheduler/poddefects.h"
#include "scheduler/shortage.h"
#include "scheduler/unknownrules.h"
#include "scheduler/visibility.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

class DynamicResources : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        checkClaims(podInfo);
        addDefectDoubts(podInfo);
        m_overhead = overheadOfAllocatedClaims(podInfo);
        for (const PodClaim& claim : podInfo.claims) {
            for (const api::Request& request : claim.spec->requests) {
                const auto* deviceClass = snapshot().find<api::DeviceClass>({}, request.alternatives.front().className);
                if (!claim.allocation && deviceClass && deviceClass->suitableNodes)
                    m_classesWithSuitableNodes.push_back(deviceClass);
            }
        }
        if (podInfo.needsDevices())
            m_devices.emplace(podInfo, m_state, m_options.budget);
        return m_devices || !podInfo.claims.empty() || dependsOn(api::kind::DeviceClass);
    }

    bool dependsOn(api::GroupKind kind) const override
    {
        if (kind != api::kind::DeviceClass)
            return m_podInfo.needsDevices();
        // A class that cannot be seen may stand behind an extended resource.
        return snapshot().release().mayHave(api::Feature::ExtendedResource) &&
               std::ranges::any_of(spec().containerDemand(), [](const api::ResourceList::Entry& entry) {
                   return api::isExtendedResource(entry.name) ||
                          entry.name.view().starts_with(api::implicitResourcePrefix);
               });
    }

    SortsPtr likeness() override
    {
        const api::FileSource* source = snapshot().fileSource();
        const bool readsMoreOfNodes =
            !m_classesWithSuitableNodes.empty() || (source && !source->missingClaims.empty()) ||
            snapshot().release().mayHave(api::Feature::DevicePreemption) ||
            std::ranges::any_of(m_podInfo.claims, [](const PodClaim& claim) { return claim.allocation.has_value(); });
        if (readsMoreOfNodes)
            return nullptr;
        if (m_devices && m_podInfo.blockers.empty())
            return m_devices->likeness();
        return m_state.sorts(aspectNamed("nothing"), [](const api::NodeEntry&) { return 0; });
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        const auto reject = [&](std::optional<Reason> reason) {
            if (reason)
                answer.filterReasons.push_back(std::move(*reason));
        };
        reject(unsuitableNode(node.node()));
        // A rejected node's devices are searched too, since that tells how close it came.
        if (m_devices && m_podInfo.blockers.empty()) {
            answer.outcome = m_devices->outcomeOn(node.entry());
            m_hasScores |= answer.outcome->score != 0;
            m_hasMetTraps |= answer.outcome->traits.hasTraps;
            if (std::optional<Reason> preemption = devicePreemptionOn(node.entry(), m_podInfo, *answer.outcome)) {
                const auto doubted = std::make_shared<DeviceOutcome>(*answer.outcome);
                doubted->deviation = Deviation{std::move(*preemption), true};
                doubted->isForOneNodeOnly = true;
                answer.outcome = doubted;
            }
        }
        reject(unavailableClaim(node.node()));
        if (answer.filterReasons.empty() && answer.outcome->verdict == Verdict::Fits)
            reject(unaffordableCharges(node, chargesOf(answer)));
    }

    std::optional<Reason> doubt(const NodeInfo& node) const override
    {
        for (const PodClaim& claim : m_podInfo.claims) {
            if (std::optional<Reason> unknown = unknownRuleOfAllocated(claim, node.node()))
                return unknown;
        }
        return m_devices ? unseenClaimOn(snapshot(), node.name()) : std::nullopt;
    }

    bool score(NodeList feasible, std::span<std::int64_t> scores) override
    {
        if (!m_hasScores)
            return false;
        std::ranges::transform(feasible, scores.begin(),
                               [this](const NodeInfo* node) { return m_answers.of(*node).score(); });
        return normalizeScores(scores);
    }

    void reserve(const NodeInfo& node, const NodeAnswer& answer, Placement& placement) override
    {
        placement.claims =
            allocationsOf(m_podInfo, *answer.outcome, node.entry(), m_podInfo.replicasPlaced + m_reserved++);
        placement.claimCharges = chargesOf(answer);
    }

    Impact addPod(const PodOnNode& change) override
    {
        if (!change.placement)
            return Impact::ItsNode;
        if (std::ranges::any_of(m_podInfo.claims,
                                [this](const PodClaim& claim) { return differsForNextReplica(claim); }))
            return Impact::PreFilter;
        if (!concernsOtherNodes(*change.placement, change.node.entry()))
            return Impact::ItsNode;
        // Once a shared pool's device is gone, another node's search may run on into an error.
        return m_hasMetTraps ? Impact::AllNodes : Impact::OthersMayFail;
    }

    Impact removePod(const PodOnNode& change) override
    {
        return change.placement ? Impact::PreFilter : Impact::AllNodes;
    }

private:
    api::ResourceList chargesOf(const NodeAnswer& answer) const
    {
        api::ResourceList charges = answer.outcome->charges;
        charges += m_overhead;
        return charges;
    }

    /// Whether the next replica finds a shared claim allocated or full, or needs one of its own in place of this.
    bool differsForNextReplica(const PodClaim& claim) const
    {
        const std::int64_t placed = m_podInfo.replicasPlaced + m_reserved;
        if (claim.sharing == PodClaim::Sharing::OnePerPod)
            return claim.allocation.has_value();
        return placed == 1 || (claim.sharing == PodClaim::Sharing::Named &&
                               claim.otherConsumers + placed >= api::maxConsumersPerClaim);
    }

    static bool concernsOtherNodes(const Placement& placement, const api::NodeEntry& node)
    {
        const auto isOnlyHere = [&](const api::DeviceResult& result) {
            const auto pool =
                std::ranges::find(node.pools, api::PoolId{result.device.driver, result.device.pool}, &api::Pool::id);
            return pool != node.pools.end() && std::ranges::all_of((*pool)->slices, [&](const auto& slice) {
                       return slice->reach.node == node.name;
                   });
        };
        return std::ranges::any_of(placement.claims, [&](const ClaimAllocation& claim) {
            return claim.isNew && !std::ranges::all_of(claim.allocation.results, isOnlyHere);
        });
    }

    std::optional<Reason> unsuitableNode(const api::Node& node) const
    {
        for (const api::DeviceClass* deviceClass : m_classesWithSuitableNodes) {
            if (!node.isImplied && !deviceClass->suitableNodes->matches(node))
                return Reason{
                    ReasonCode::NodeSelectorMismatch,
                    Phrase(QT_TRANSLATE_NOOP("Phrase", "The node is not among the suitableNodes of class %1."),
                           deviceClass->name)};
        }
        return std::nullopt;
    }

    std::optional<Reason> unavailableClaim(const api::Node& node) const
    {
        for (int index = 0; index < std::ssize(m_podInfo.claims); ++index) {
            const PodClaim& ask = m_podInfo.claims[index];
            if (!ask.allocation || ask.allocation->isAvailableOn(node))
                continue;
            const Atom home = ask.allocation->node;
            return Reason{
                ReasonCode::ClaimAllocatedElsewhere,
                home.isEmpty()
                    ? Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 already has devices that the node cannot reach."),
                             ask.source->name)
                    : Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 already has its devices on node %2."),
                             ask.source->name, home),
                {},
                {ask.source->ref()},
                index};
        }
        return std::nullopt;
    }

    /// Why the CPU and memory that the picked devices cost do not fit.
    std::optional<Reason> unaffordableCharges(const NodeInfo& node, const api::ResourceList& charges) const
    {
        if (charges.empty())
            return std::nullopt;
        api::ResourceList needed = spec().containerDemand();
        needed += charges;
        for (const auto& [name, granted] : spec().podRequests) {
            if (needed[name] > granted)
                return Reason{ReasonCode::InsufficientResource,
                              Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod-level request of %1 for %2 does not cover "
                                                                 "its containers and claims, which need %3."),
                                     granted.toString(), name, needed[name].toString())};
        }
        return shortageOn(node.entry(), spec().demand(charges), m_podInfo);
    }

    std::optional<DeviceFilter> m_devices; ///< Absent where nothing is to be allocated.
    std::vector<const api::DeviceClass*> m_classesWithSuitableNodes;
    api::ResourceList m_overhead; ///< Of the claims that are allocated already.
    std::int64_t m_reserved = 0;
    bool m_hasMetTraps = false;
    bool m_hasScores = false;
};

} // namespace

PluginInfo dynamicResourcesPlugin()
{
    using enum KindRead::Lack;
    return {.name = "DynamicResources",
            .make = makePlugin<DynamicResources>,
            .reads = {{api::kind::DeviceClass, DoubtsBoth},
                      {api::kind::ResourceSlice, Blocks},
                      {api::kind::ResourceClaim, DoubtsFit},
                      {api::kind::DeviceTaintRule, DoubtsFit},
                      {api::kind::ResourceClaimTemplate}},
            .weight = 2,
            .isCheckedOnNode = true};
}

} // namespace claimboard::engine

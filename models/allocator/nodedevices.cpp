#include "allocator/nodedevices.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool isIgnored(const api::ResourceSlice& slice, const ReleaseRules& rules)
{
    return rules.ignoresCompatibilityGroups && slice.hasCompatibilityGroups;
}

bool canSkipOperations(const api::Node* node, const ReleaseRules& rules)
{
    return rules.release.minorVersion() < 37 || (rules.release.mayHave(api::Feature::OptionalNodeOperations) &&
                                                 (!node || node->isImplied || node->hasOptionalNodeOperations));
}

bool countsOnNode(const api::ResourceSlice& slice, const api::Node* node, const ReleaseRules& rules)
{
    if (!rules.hasPartitions && (!slice.counterSets.empty() || slice.reach.kind == api::Reach::Kind::PerDevice))
        return false;
    if (isIgnored(slice, rules))
        return false;
    return !node || (rules.countersReachEveryNode && slice.holdsOnlyCounters()) || slice.reaches(*node);
}

bool isHiddenByGate(const api::Device& device, const ReleaseRules& rules)
{
    return (!rules.hasPartitions && !device.extras->consumedCounters.empty()) ||
           (!rules.hasBindingConditions && !device.extras->bindingConditions.empty());
}

void inspectDevices(PoolView& view)
{
    std::vector<Atom> names;
    for (const int slice : view.slices) {
        for (const api::Device& device : view.pool->slices[slice]->devices) {
            names.push_back(device.name);
            view.hasBindingConditions |= !device.extras->bindingConditions.empty();
        }
    }
    std::ranges::sort(names, {}, &Atom::identity);
    if (const auto repeated = std::ranges::adjacent_find(names); repeated != names.end())
        view.repeatedDevice = *repeated;
}

std::optional<PoolView> viewOf(const api::Pool& pool, const api::Node* node, const ReleaseRules& rules)
{
    PoolView view{.pool = &pool};
    std::int64_t generation = -1;
    for (int index = 0; index < std::ssize(pool.slices); ++index) {
        const api::ResourceSlice& slice = *pool.slices[index];
        if (slice.generation < generation || !countsOnNode(slice, node, rules))
            continue;
        if (std::exchange(generation, slice.generation) < slice.generation)
            view.slices.clear();
        view.slices.push_back(index);
    }
    if (view.slices.empty())
        return std::nullopt;
    for (const auto& slice : pool.slices) {
        if (slice->generation == generation && !isIgnored(*slice, rules))
            view.generation.push_back(slice.get());
    }

    const std::int64_t announced = pool.slices[view.slices.front()]->sliceCount;
    bool isComplete = std::ssize(view.slices) == announced;
    if (!isComplete && rules.judgesWholePools) {
        if (pool.newestGeneration() > generation)
            return std::nullopt;
        isComplete = std::ssize(view.generation) == announced;
    }

    inspectDevices(view);
    const bool isInvalid =
        !view.repeatedDevice.isEmpty() || (rules.judgesWholePools && api::hasCounterFault(view.generation));
    // Older schedulers go on to use an incomplete pool, so there its being invalid is what matters.
    if (isInvalid && (isComplete || !rules.judgesWholePools))
        view.condition = PoolCondition::Invalid;
    else if (!isComplete)
        view.condition = PoolCondition::Incomplete;
    view.suppliesDevices = view.condition == PoolCondition::Usable ||
                           (view.condition == PoolCondition::Incomplete && !rules.judgesWholePools);
    return view;
}

/// Lays one pool's counters out among a node's, and charges them for the devices that are allocated.
class PoolCounters
{
public:
    PoolCounters(const PoolView& view, const ReleaseRules& rules, std::vector<Counter>& counters,
                 CompatibilityTally& groupsInUse)
        : m_counters(counters)
        , m_first(static_cast<int>(counters.size()))
        , m_hasGroups(rules.release.mayHave(api::Feature::CompatibilityGroups) &&
                      std::ranges::any_of(view.generation, &api::ResourceSlice::hasCompatibilityGroups))
    {
        for (const api::ResourceSlice* slice : view.generation) {
            const int scope = rules.judgesWholePools ? m_first : static_cast<int>(counters.size());
            for (const api::CounterSet& set : slice->counterSets) {
                m_sets.push_back({slice, &set, static_cast<int>(counters.size())});
                for (const auto& [name, amount] : set.counters)
                    counters.push_back({set.name, name, amount, scope});
            }
        }
        if (!m_sets.empty())
            chargeAllocatedDevices(view, groupsInUse);
    }

    std::vector<CounterUse> usesOf(const api::ResourceSlice& slice, const api::Device& device) const
    {
        std::vector<CounterUse> uses;
        for (const api::CounterSet& consumed : device.extras->consumedCounters) {
            const DeclaredSet* declared = findSet(slice, consumed.name);
            if (!declared)
                continue;
            int counter = declared->firstCounter;
            for (const api::ResourceList::Entry& entry : declared->set->counters) {
                if (const Quantity* amount = consumed.counters.find(entry.name))
                    uses.push_back({counter, *amount});
                ++counter;
            }
        }
        return uses;
    }

    std::vector<GroupUse> groupsOf(const api::ResourceSlice& slice, const api::Device& device) const
    {
        std::vector<GroupUse> uses;
        for (const api::CounterSet& consumed : device.extras->consumedCounters) {
            const DeclaredSet* declared = m_hasGroups ? findSet(slice, consumed.name) : nullptr;
            if (declared)
                uses.push_back({declared->firstCounter, consumed.compatibilityGroups.empty()
                                                            ? std::vector<Atom>(1)
                                                            : consumed.compatibilityGroups});
        }
        return uses;
    }

    bool isOverdrawn(int scope) const { return std::ranges::find(m_overdrawnScopes, scope) != m_overdrawnScopes.end(); }

private:
    struct DeclaredSet {
        const api::ResourceSlice* slice;
        const api::CounterSet* set;
        int firstCounter;
    };

    /// Before 1.35 each slice may have a set of the same name, and a device means its own slice's.
    const DeclaredSet* findSet(const api::ResourceSlice& slice, Atom name) const
    {
        const DeclaredSet* found = nullptr;
        for (const DeclaredSet& declared : m_sets) {
            if (declared.set->name == name && (!found || declared.slice == &slice))
                found = &declared;
        }
        return found;
    }

    void chargeAllocatedDevices(const PoolView& view, CompatibilityTally& groupsInUse)
    {
        for (const api::ResourceSlice* slice : view.generation) {
            for (const api::Device& device : slice->devices) {
                const auto takesIt = [&](const api::Hold& hold) {
                    return hold.device == device.name && !hold.result->hasAdminAccess;
                };
                if (std::ranges::none_of(view.pool->holds, takesIt))
                    continue;
                for (const CounterUse& use : usesOf(*slice, device))
                    m_counters[use.counter].left -= use.amount;
                groupsInUse.add(groupsOf(*slice, device));
            }
        }
        for (std::size_t index = m_first; index < m_counters.size(); ++index) {
            if (m_counters[index].left.sign() < 0)
                m_overdrawnScopes.push_back(m_counters[index].scope);
        }
    }

    std::vector<Counter>& m_counters;
    int m_first;
    bool m_hasGroups;
    std::vector<DeclaredSet> m_sets;
    std::vector<int> m_overdrawnScopes;
};

void applyHolds(Offer& offer, const api::Pool& pool)
{
    const std::vector<cel::Capacity>& capacities = offer.device->capacities;
    offer.isHeld = false;
    offer.hasShares = false;
    offer.capacityLeft.clear();
    if (offer.isShareable) {
        for (const cel::Capacity& capacity : capacities)
            offer.capacityLeft.push_back(capacity.value);
    }
    for (const api::Hold& hold : pool.holds) {
        if (hold.device != offer.device->name || (!hold.isExclusive && hold.result->hasAdminAccess))
            continue;
        if (hold.isExclusive || !offer.isShareable) {
            offer.isHeld = true;
            continue;
        }
        offer.hasShares = true;
        for (std::size_t index = 0; index < capacities.size(); ++index)
            offer.capacityLeft[index] -= hold.result->consumedCapacity[capacities[index].spelling];
    }
}

} // namespace

std::vector<const api::Pool*> poolsOn(const api::Snapshot& snapshot, const api::NodeEntry& node)
{
    std::vector<const api::Pool*> pools;
    pools.reserve(node.pools.size());
    for (const api::PoolPtr& pool : node.pools)
        pools.push_back(pool.get());
    if (!node.node || snapshot.widePools().empty())
        return pools;

    for (const api::Pool* pool : snapshot.widePoolsByReach().poolsNear(*node.node)) {
        const auto matters = [&](const auto& slice) {
            return slice->holdsOnlyCounters() || slice->reaches(*node.node);
        };
        if (std::ranges::any_of(pool->slices, matters))
            pools.push_back(pool);
    }
    std::ranges::sort(pools, {}, &api::Pool::id);
    return pools;
}

NodeDevices::NodeDevices(const std::vector<const api::Pool*>& candidates, const api::Node* node,
                         const ReleaseRules& rules, const TaintRules& taints)
{
    std::size_t deviceCount = 0;
    for (int position = 0; position < std::ssize(candidates); ++position) {
        if (std::optional<PoolView> view = viewOf(*candidates[position], node, rules)) {
            view->position = position;
            for (const int slice : view->slices)
                deviceCount += view->pool->slices[slice]->devices.size();
            pools.push_back(std::move(*view));
        }
    }
    if (rules.hasBindingConditions && std::ranges::any_of(pools, &PoolView::hasBindingConditions))
        std::ranges::stable_sort(pools, {}, &PoolView::hasBindingConditions);

    offers.reserve(deviceCount);
    for (int view = 0; view < std::ssize(pools); ++view)
        addOffers(view, node, rules, taints);
}

void NodeDevices::addOffers(int viewIndex, const api::Node* node, const ReleaseRules& rules, const TaintRules& taints)
{
    const PoolView& view = pools[viewIndex];
    const PoolCounters poolCounters(view, rules, counters, groupsInUse);
    for (const int sliceIndex : view.slices) {
        const api::ResourceSlice& slice = *view.pool->slices[sliceIndex];
        for (int index = 0; index < std::ssize(slice.devices); ++index) {
            const api::Device& device = slice.devices[index];
            if (isHiddenByGate(device, rules))
                continue;
            Offer offer{.position = {view.position, sliceIndex, index},
                        .slice = &slice,
                        .device = &device,
                        .view = viewIndex,
                        .reachesNode = !node || slice.reach.kind != api::Reach::Kind::PerDevice ||
                                       device.extras->reach.includes(*node),
                        .isUnsupported = !slice.skippedNodeOperations.empty() && !canSkipOperations(node, rules),
                        .isShareable = device.isShareable && rules.hasSharing,
                        .counterUses = poolCounters.usesOf(slice, device),
                        .groupUses = poolCounters.groupsOf(slice, device),
                        .taints = taints.taintsOf(view.pool->id, device)};
            offer.isInOverdrawnScope = rules.overdraftBlocksAllConsumers && !offer.counterUses.empty() &&
                                       poolCounters.isOverdrawn(counters[offer.counterUses.front().counter].scope);
            applyHolds(offer, *view.pool);
            offers.push_back(std::move(offer));
        }
    }
}

void NodeDevices::adoptHoldsOf(const std::vector<const api::Pool*>& candidates)
{
    Q_ASSERT(counters.empty());
    for (Offer& offer : offers)
        applyHolds(offer, *candidates[offer.position.pool]);
}

bool NodeDevices::hasCountersFor(const Offer& offer) const
{
    // A shared device has paid for its counters with its first share.
    return offer.hasShares || (!offer.isInOverdrawnScope && groupsInUse.admits(offer.groupUses) &&
                               std::ranges::all_of(offer.counterUses, [this](const CounterUse& use) {
                                   return use.amount <= counters[use.counter].left;
                               }));
}

} // namespace claimboard::engine

#include "simulation/placementorder.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

constexpr std::size_t mostWaysTried = 12;
constexpr std::size_t mostForks = 24;

std::string controllerOrSelf(const api::Pod& pod)
{
    return api::ObjectKey{pod.ns, pod.controller() ? pod.controller()->name : pod.name}.toString();
}

/// Whether it holds however few pods the node has.
bool isLasting(const Reason& reason)
{
    using enum ReasonCode;
    return reason.code == NodeUnschedulable || reason.code == NodeTainted || reason.code == NodeSelectorMismatch ||
           reason.closeness() <= closenessOf(NotEnoughDevices);
}

/// Accelerators first, then CPU and memory.
std::tuple<Quantity, std::size_t, Quantity, Quantity> bulkOf(const api::Pod* pod)
{
    const api::ResourceList demand = pod->spec.demand();
    Quantity accelerators;
    for (const auto& [name, amount] : demand)
        accelerators += api::isExtendedResource(name) ? amount : Quantity();
    return {accelerators, pod->spec.claims.size(), demand[api::resource::cpu], demand[api::resource::memory]};
}

/// Of a few nodes, all. Of many, one for each domain to which the first pod there would tie the others.
std::vector<std::size_t> representativesOf(const Tie& tie)
{
    std::vector<const Topology*> topologies;
    for (const api::PodAffinityTerm& term : tie.podInfo.spec().podAffinity) {
        if (term.isRequired() && !term.isAnti)
            topologies.push_back(&tie.state.topology(term.topologyKey));
    }
    if (std::ranges::any_of(tie.podInfo.volumes,
                            [](const PodVolume& volume) { return !volume.volume && !volume.isPerPod; }))
        topologies.push_back(&tie.state.topology(api::zoneLabel));
    const bool areFew = tie.nodes.size() <= mostWaysTried;
    if (!areFew && topologies.empty())
        return {0};

    std::vector<std::size_t> positions;
    std::set<std::vector<int>> seen;
    for (std::size_t position = 0; position < tie.nodes.size(); ++position) {
        std::vector<int> domains;
        domains.reserve(topologies.size());
        for (const Topology* topology : topologies)
            domains.push_back(topology->domainOf(tie.nodes[position]->index()));
        if (areFew || seen.insert(std::move(domains)).second)
            positions.push_back(position);
    }
    return positions;
}

} // namespace

PlacementOrder::PlacementOrder(std::vector<std::size_t> script)
    : m_script(std::move(script))
{
}

PlacementOrder::PlacementOrder(Policy policy, const PlacementOrder& earlier)
    : m_policy(policy)
    , m_earlier(&earlier)
{
}

void PlacementOrder::beginAttempt(std::size_t entry, const api::Pod& pod)
{
    // Its selectors are compiled, and each sort of node has its devices laid out.
    constexpr std::int64_t costOfClaims = 500;
    m_work += pod.spec.claims.empty() ? 0 : costOfClaims;
    m_entry = entry;
    m_podIdentity = std::hash<std::string>()(controllerOrSelf(pod));
    m_placedBefore = m_placed;
    m_hadChosenBefore = m_hasChosen;
}

std::size_t PlacementOrder::follow(std::size_t ways)
{
    const std::size_t fork = m_forks.size();
    m_forks.push_back({ways, qHashMulti(m_podIdentity, m_state, ways)});
    return fork < m_script.size() ? std::min(m_script[fork], ways - 1) : 0;
}

std::size_t PlacementOrder::breakTie(const Tie& tie)
{
    m_hasChosen = true;
    if (m_policy == Policy::Last)
        return tie.nodes.size() - 1;
    if (m_policy == Policy::First) {
        const std::vector<std::size_t> ways =
            m_forks.size() < mostForks ? representativesOf(tie) : std::vector<std::size_t>{0};
        return ways.size() > 1 ? ways[follow(ways.size())] : 0;
    }
    const auto harmOf = [this](const NodeInfo* node) {
        const auto wanting = m_earlier->m_lastEntryWanting.find(node->name());
        const bool isWanted = wanting != m_earlier->m_lastEntryWanting.end() && wanting->second > m_entry;
        return std::tuple(isWanted, !m_touched.contains(node->name()), -std::ssize(node->entry().pods));
    };
    const auto chosen = m_policy == Policy::Hurting ? std::ranges::max_element(tie.nodes, {}, harmOf)
                                                    : std::ranges::min_element(tie.nodes, {}, harmOf);
    return chosen - tie.nodes.begin();
}

std::size_t PlacementOrder::chooseAmong(std::size_t ways)
{
    m_hasChosen = true;
    if (m_policy != Policy::First)
        return m_policy == Policy::Last ? ways - 1 : 0;
    const std::size_t way = m_forks.size() < mostForks ? follow(std::min(ways, mostWaysTried)) : 0;
    m_state = qHashMulti(m_state, way);
    return way;
}

void PlacementOrder::notePlacement(Atom node)
{
    ++m_placed;
    m_state += qHashMulti(0, qHashMulti(m_podIdentity, node.identity()));
    m_touched.insert(node);
}

void PlacementOrder::noteOutcome(const std::vector<NodeAnswer>& nodes, bool wereAllPlaced, bool hasActedLocally)
{
    const std::int64_t placed = m_placed - m_placedBefore;
    constexpr std::int64_t fixedCost = 200;
    constexpr std::int64_t scoringsPerFiltering = 16;
    m_work += fixedCost + std::ssize(nodes) * (1 + placed / scoringsPerFiltering);
    m_hasActedLocally &= hasActedLocally;
    m_mayMatter |= m_hasChosen && !hasActedLocally && (placed > 1 || !wereAllPlaced);
    if (!m_hadChosenBefore)
        return;

    std::int64_t feasible = 0;
    for (const NodeAnswer& node : nodes) {
        feasible += node.mayFit() ? 1 : 0;
        if (node.mayFit() || (m_touched.contains(node.name) && std::ranges::none_of(node.reasons(), isLasting)))
            m_lastEntryWanting[node.name] = m_entry;
    }
    // Each earlier pod can have spoilt one node in this order, and one in another.
    m_mayMatter |= !(wereAllPlaced && m_hasActedLocally && feasible >= 2 * m_placedBefore + placed);
}

void PlacementOrder::arrange(std::vector<const api::Pod*>& pods)
{
    const auto isOfFirst = [&](const api::Pod* pod) {
        return controllerOrSelf(*pod) == controllerOrSelf(*pods.front());
    };
    if (std::ranges::all_of(pods, isOfFirst))
        return;
    m_hasChosen = true;
    if (m_policy == Policy::Last) {
        std::ranges::reverse(pods);
    } else if (m_policy == Policy::Hurting) {
        std::ranges::stable_sort(pods, {}, bulkOf);
    } else if (m_policy == Policy::Helping) {
        std::ranges::stable_sort(pods, std::greater(), bulkOf);
    } else if (pods.size() <= mostWaysTried) {
        for (auto next = pods.begin(); next + 1 != pods.end(); ++next) {
            const auto chosen = next + static_cast<std::ptrdiff_t>(follow(pods.end() - next));
            std::rotate(next, chosen, chosen + 1);
            m_state = qHashMulti(m_state, std::hash<std::string>()(controllerOrSelf(**next)));
        }
    }
}

} // namespace claimboard::engine

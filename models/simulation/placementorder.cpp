#include "simulation/placementorder.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <set>

namespace claimboard::engine {

namespace {

constexpr std::size_t mostWaysTried = 12;
constexpr std::size_t mostForks = 24;

std::string controllerOrSelf(const api::Pod& pod)
{
    return api::ObjectKey{pod.ns, pod.controller() ? pod.controller()->name : pod.name}.toString();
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
    if (std::ranges::any_of(tie.podInfo.volumes, &PodVolume::isOpenAndShared))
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

void PlacementOrder::beginAttempt(std::size_t entry, const api::Pod& pod, std::optional<std::size_t> sort)
{
    // Its selectors are compiled, and each sort of node has its devices laid out.
    constexpr std::int64_t costOfClaims = 500;
    m_work += pod.spec.claims.empty() ? 0 : costOfClaims;
    m_entry = entry;
    m_onlySort = m_placed == 0 || sort == m_onlySort ? sort : std::nullopt;
    m_podIdentity = std::hash<std::string>()(controllerOrSelf(pod));
    m_placedBefore = m_placed;
    m_hadChosenBefore = m_hasChosen;
}

std::vector<PlacementOrder::NodeMarks> PlacementOrder::marksFor(const NodeNames& names) const
{
    if (m_names == names)
        return m_marks;
    std::vector<NodeMarks> marks(names->size());
    for (std::size_t old = 0, now = 0; old < m_marks.size() && now < marks.size();) {
        if ((*m_names)[old] == (*names)[now])
            marks[now++] = m_marks[old++];
        else
            ++((*m_names)[old] < (*names)[now] ? old : now);
    }
    return marks;
}

void PlacementOrder::meetNodes(const NodeNames& names)
{
    if (m_names == names)
        return;
    m_marks = marksFor(names);
    m_names = names;
    if (m_earlier)
        m_earlierMarks = m_earlier->marksFor(names);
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
    // Most of all to a node that a later pod wants, then to one that is untouched, then to one with few pods.
    const auto harmOf = [this](const NodeInfo& node) {
        constexpr std::int64_t anyCountOfPods = std::int64_t{1} << 32;
        const int rank = (m_earlierMarks[node.index()].lastEntryWanting > m_entry ? 2 : 0) +
                         (m_marks[node.index()].isTouched ? 0 : 1);
        return rank * anyCountOfPods - std::ssize(node.entry().pods);
    };
    const std::int64_t sign = m_policy == Policy::Hurting ? 1 : -1;
    std::size_t chosen = 0;
    std::int64_t most = sign * harmOf(*tie.nodes.front());
    for (std::size_t position = 1; position < tie.nodes.size(); ++position) {
        if (const std::int64_t harm = sign * harmOf(*tie.nodes[position]); harm > most) {
            most = harm;
            chosen = position;
        }
    }
    return chosen;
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

void PlacementOrder::notePlacement(const NodeInfo& node)
{
    ++m_placed;
    m_state += qHashMulti(0, qHashMulti(m_podIdentity, node.name().identity()));
    m_marks[node.index()].isTouched = true;
}

void PlacementOrder::noteOutcome(const NodeAnswers& nodes, bool wereAllPlaced, bool hasActedLocally)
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
    // For each answer, whether the pod wants an untouched node that has it, and whether a touched one.
    std::vector<std::array<bool, 2>> isWanted;
    for (const NodeAnswer& answer : nodes.distinct()) {
        feasible += answer.mayFit() ? nodes.countLike(answer) : 0;
        isWanted.push_back({answer.mayFit(), answer.mayFit() || !answer.isRefusedForGood()});
    }
    const std::span<const std::uint32_t> positions = nodes.positions();
    for (std::size_t node = 0; node < positions.size(); ++node) {
        NodeMarks& marks = m_marks[node];
        const std::array entries{marks.lastEntryWanting, static_cast<std::uint32_t>(m_entry)};
        marks.lastEntryWanting = entries[isWanted[positions[node]][marks.isTouched ? 1 : 0] ? 1 : 0];
    }
    // As many like pods fit in any order.
    if (m_onlySort && m_hasActedLocally)
        return;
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

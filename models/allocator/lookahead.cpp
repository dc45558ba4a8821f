#include "allocator/lookahead.h"

#include "allocator/flownetwork.h"

#include <QVarLengthArray>

#include <algorithm>
#include <iterator>

namespace claimboard::engine {

namespace {

template <typename Range>
bool includesNumber(const Range& numbers, int number)
{
    return std::ranges::find(numbers, number) != numbers.end();
}

/// Whether each demand finds enough devices that those before it have left. Where so, no flow network is needed.
template <typename Demands>
bool areMetInTurn(const Demands& demands, int offerCount)
{
    QVarLengthArray<bool> isTaken(offerCount, false);
    return std::ranges::all_of(demands, [&](const auto& demand) {
        int missing = demand.count;
        for (auto offer = demand.offers.begin(); offer != demand.offers.end() && missing > 0; ++offer)
            missing -= std::exchange(isTaken[*offer], true) ? 0 : 1;
        return missing == 0;
    });
}

} // namespace

Lookahead::Lookahead(const Candidates& candidates, const Assignment& assignment,
                     const std::vector<std::vector<int>>& members, std::int64_t& steps)
    : m_candidates(candidates)
    , m_assignment(assignment)
    , m_members(members)
    , m_steps(steps)
{
}

bool Lookahead::isHopeless(const SearchPoint& point)
{
    const Plan& plan = m_candidates.plan();
    if (mayRaiseError(point.choice))
        return false;

    Demands demands;
    demands.reserve(plan.requests.size());
    for (int index = point.request; index < std::ssize(plan.requests); ++index) {
        const PlannedRequest& request = plan.requests[index];
        bool mayFail = false;
        for (int choice = request.firstChoice; index > point.request && choice < request.endChoice; ++choice)
            mayFail = mayFail || mayRaiseError(choice);
        if (mayFail)
            break;
        std::optional<Demand> demand =
            index == point.request ? demandOf(point.choice, point.missing, point.firstOffer) : demandOf(request);
        if (!demand)
            return true;
        demands.push_back(std::move(*demand));
    }
    if (passesClaimLimit(demands) || lacksDevices(demands))
        return true;

    const int enforced = std::min(static_cast<int>(plan.constraints.size()), m_assignment.strictness().constraints);
    for (int constraint = 0; constraint < enforced; ++constraint) {
        // Once a device has fixed the value, the demands hold only devices that share it.
        if (plan.constraints[constraint].isMatch() && m_assignment.isBound(constraint))
            continue;
        Demands covered;
        std::ranges::copy_if(demands, std::back_inserter(covered),
                             [&](const Demand& demand) { return includesNumber(demand.constraints, constraint); });
        if (plan.constraints[constraint].isMatch() ? lacksCommonValue(constraint, covered)
                                                   : lacksDistinctValues(constraint, covered))
            return true;
    }
    return false;
}

bool Lookahead::mayRaiseError(int choiceIndex) const
{
    const Choice& choice = m_candidates.plan().choices[choiceIndex];
    if (choice.ask->wantsAll)
        return m_assignment.strictness().errors && !choice.constraints.empty();
    if (m_assignment.strictness().errors && m_candidates.mayFailToDerive(choiceIndex))
        return true;
    return m_candidates.hasTrap(choiceIndex) && std::ranges::any_of(m_candidates.stopsOf(choiceIndex), [&](int offer) {
               return m_assignment.springsTrap(choiceIndex, offer);
           });
}

std::optional<Lookahead::Demand> Lookahead::demandOf(int choiceIndex, int count, int firstOffer)
{
    const Choice& choice = m_candidates.plan().choices[choiceIndex];
    Demand demand{choice.claim, count, choice.ask->hasAdminAccess, {}, {choiceIndex}, choice.constraints};
    const std::vector<int>& offers = choice.ask->wantsAll ? m_members[choiceIndex] : m_candidates.stopsOf(choiceIndex);
    demand.offers.reserve(offers.size());
    for (const int offer : offers) {
        ++m_steps;
        if (offer >= firstOffer && m_assignment.obstacleTo(choiceIndex, offer) == Assignment::Obstacle::None)
            demand.offers.push_back(offer);
    }
    return hasEnoughOffers(demand) ? std::optional(std::move(demand)) : std::nullopt;
}

std::optional<Lookahead::Demand> Lookahead::demandOf(const PlannedRequest& request)
{
    std::optional<Demand> least;
    for (int choice = request.firstChoice; choice < request.endChoice; ++choice) {
        const api::Alternative& ask = *m_candidates.plan().choices[choice].ask;
        const std::int64_t count = ask.wantsAll ? std::ssize(m_members[choice]) : ask.count;
        if (count > api::maxDevicesPerClaim || (count == 0 && !m_candidates.rules().allMayMatchNothing))
            continue;
        std::optional<Demand> demand = demandOf(choice, static_cast<int>(count), 0);
        if (demand && least) {
            least->count = std::min(least->count, demand->count);
            least->choices.push_back(choice);
            std::ranges::copy_if(demand->offers, std::back_inserter(least->offers),
                                 [&](int offer) { return !includesNumber(least->offers, offer); });
            std::erase_if(least->constraints, [&](int constraint) {
                return !includesNumber(demand->constraints, constraint) ||
                       !m_candidates.readAlike(constraint, least->choices.front(), choice);
            });
        } else if (demand) {
            least = std::move(demand);
        }
    }
    return least;
}

int Lookahead::mostPicksOf(int offer, const Demand& demand) const
{
    return m_candidates.mayRepeat(demand.choices.front(), offer) ? demand.count : 1;
}

bool Lookahead::hasEnoughOffers(const Demand& demand) const
{
    return std::ssize(demand.offers) >= demand.count ||
           std::ranges::any_of(demand.offers, [&](int offer) { return mostPicksOf(offer, demand) >= demand.count; });
}

bool Lookahead::passesClaimLimit(const Demands& demands) const
{
    int claim = -1;
    int total = 0;
    for (const Demand& demand : demands) {
        if (std::exchange(claim, demand.claim) != demand.claim)
            total = m_assignment.picksOfClaim(claim);
        total += demand.count;
        if (total > api::maxDevicesPerClaim)
            return true;
    }
    return false;
}

bool Lookahead::lacksDevices(const Demands& demands)
{
    std::vector<int> partitions;
    for (const Demand& demand : demands) {
        for (const int index : demand.offers) {
            const Offer& offer = m_candidates.devices().offers[index];
            if (!offer.counterUses.empty() && !offer.isShareable && !demand.hasAdminAccess &&
                !includesNumber(partitions, index))
                partitions.push_back(index);
        }
    }
    if (partitions.empty() || !m_assignment.strictness().counters)
        return !areMetInTurn(demands, m_candidates.offerCount()) && lacksDevices(demands, {});

    m_steps += 8 * std::ssize(partitions);
    return lacksDevices(demands, groupByCounters(partitions, m_candidates, m_assignment, Grouping::ByOverlap)) ||
           lacksDevices(demands, groupByCounters(partitions, m_candidates, m_assignment, Grouping::ByTotal));
}

bool Lookahead::lacksDevices(const Demands& demands, const std::vector<CounterGroup>& groups)
{
    FlowNetwork network;
    std::vector<int> outlets(m_candidates.offerCount(), FlowNetwork::sink);
    for (const CounterGroup& group : groups) {
        const int vertex = network.addVertex();
        network.addEdge(vertex, FlowNetwork::sink, group.limit);
        for (const int offer : group.offers)
            outlets[offer] = vertex;
    }

    std::vector<int> vertices(m_candidates.offerCount(), -1);
    int total = 0;
    for (const Demand& demand : demands) {
        // Admin access may take what another claim picks, so it competes with nothing for certain.
        if (demand.hasAdminAccess)
            continue;
        const int vertex = network.addVertex();
        network.addEdge(FlowNetwork::source, vertex, demand.count);
        total += demand.count;
        for (const int offer : demand.offers) {
            if (vertices[offer] < 0) {
                vertices[offer] = network.addVertex();
                network.addEdge(vertices[offer], outlets[offer], sharesLeft(offer, demands));
            }
            network.addEdge(vertex, vertices[offer], mostPicksOf(offer, demand));
        }
    }
    const bool suffice = network.carries(total);
    m_steps += network.steps();
    return !suffice;
}

int Lookahead::sharesLeft(int offer, const Demands& demands) const
{
    if (!m_candidates.devices().offers[offer].isShareable)
        return 1;

    int most = 0;
    for (const Demand& demand : demands)
        most += mostPicksOf(offer, demand);
    const std::vector<Quantity>& left = m_assignment.capacityLeft(offer);
    for (std::size_t capacity = 0; capacity < left.size() && m_assignment.strictness().capacity; ++capacity) {
        std::vector<Quantity> amounts;
        for (const Demand& demand : demands) {
            std::optional<Quantity> smallest;
            for (const int choice : demand.choices) {
                const std::vector<Quantity>& share = m_candidates.at(choice, offer).share;
                if (!share.empty())
                    smallest = std::min(smallest.value_or(share[capacity]), share[capacity]);
            }
            if (smallest)
                amounts.insert(amounts.end(), mostPicksOf(offer, demand), *smallest);
        }
        most = std::min(most, mostThatFit(std::move(amounts), left[capacity]));
    }
    return most;
}

bool Lookahead::lacksDistinctValues(int constraint, const Demands& covered)
{
    FlowNetwork network;
    std::vector<int> vertices;
    for (int value = 0; value < m_candidates.valueCount(constraint); ++value) {
        vertices.push_back(network.addVertex());
        network.addEdge(vertices.back(), FlowNetwork::sink, 1);
    }

    int total = 0;
    for (const Demand& demand : covered) {
        const int vertex = network.addVertex();
        network.addEdge(FlowNetwork::source, vertex, demand.count);
        total += demand.count;
        // Lists that share no element differ in their first.
        for (const int offer : demand.offers)
            network.addEdge(vertex,
                            vertices[m_candidates.valuesOf(constraint, {demand.choices.front(), offer}).front()], 1);
    }
    const bool suffice = network.carries(total);
    m_steps += network.steps();
    return !suffice;
}

bool Lookahead::lacksCommonValue(int constraint, const Demands& covered)
{
    if (std::ranges::all_of(covered, [](const Demand& demand) { return demand.count == 0; }))
        return false;

    Demands narrowed;
    for (int value = 0; value < m_candidates.valueCount(constraint); ++value) {
        narrowed = covered;
        bool isEachMet = true;
        for (Demand& demand : narrowed) {
            m_steps += std::ssize(demand.offers);
            std::erase_if(demand.offers, [&](int offer) {
                return !includesNumber(m_candidates.valuesOf(constraint, {demand.choices.front(), offer}), value);
            });
            isEachMet = isEachMet && hasEnoughOffers(demand);
        }
        if (isEachMet && !lacksDevices(narrowed))
            return false;
    }
    return true;
}

} // namespace claimboard::engine

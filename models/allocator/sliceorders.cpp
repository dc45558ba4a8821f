#include "allocator/sliceorders.h"

#include <QRandomGenerator>

#include <algorithm>
#include <span>

namespace claimboard::engine {

namespace {

constexpr std::size_t mostOrders = 120;

/// Offers by pool and slice. Each level starts out sorted, since offers are numbered in the engine's order.
class SliceArrangement
{
public:
    explicit SliceArrangement(const Candidates& candidates)
    {
        const NodeDevices& devices = candidates.devices();
        const Offer* previous = nullptr;
        for (const int index : sortedOrderOf(candidates)) {
            const Offer& offer = devices.offers[index];
            if (!previous || previous->view != offer.view) {
                m_pools.emplace_back();
                if (!candidates.rules().hasBindingConditions || !devices.pools[offer.view].hasBindingConditions)
                    m_firstWaitingPool = m_pools.size();
            }
            if (!previous || previous->slice != offer.slice)
                m_pools.back().emplace_back();
            m_pools.back().back().push_back(index);
            previous = &offer;
        }
    }

    OfferOrder order() const
    {
        OfferOrder offers;
        for (const Slices& slices : m_pools) {
            for (const OfferOrder& slice : slices)
                offers.insert(offers.end(), slice.begin(), slice.end());
        }
        return offers;
    }

    /// False once it has been through all.
    bool advance()
    {
        const auto next = [](auto&& range) { return std::ranges::next_permutation(range).found; };
        return std::ranges::any_of(m_pools, next) || next(readyPools()) || next(waitingPools());
    }

    void shuffle(QRandomGenerator& random)
    {
        for (Slices& slices : m_pools)
            std::ranges::shuffle(slices, random);
        std::ranges::shuffle(readyPools(), random);
        std::ranges::shuffle(waitingPools(), random);
    }

private:
    using Slices = std::vector<OfferOrder>;

    // Pools with binding conditions come last in any order.
    std::span<Slices> readyPools() { return std::span(m_pools).first(m_firstWaitingPool); }
    std::span<Slices> waitingPools() { return std::span(m_pools).subspan(m_firstWaitingPool); }

    std::vector<Slices> m_pools;
    std::size_t m_firstWaitingPool = 0;
};

} // namespace

OfferOrder sortedOrderOf(const Candidates& candidates)
{
    OfferOrder offers;
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice)
        offers.insert(offers.end(), candidates.stopsOf(choice).begin(), candidates.stopsOf(choice).end());
    std::ranges::sort(offers);
    offers.erase(std::unique(offers.begin(), offers.end()), offers.end());
    return offers;
}

std::vector<OfferOrder> possibleOrdersOf(const Candidates& candidates)
{
    SliceArrangement arrangement(candidates);
    std::vector<OfferOrder> orders{arrangement.order()};
    while (arrangement.advance()) {
        if (orders.size() < mostOrders) {
            orders.push_back(arrangement.order());
            continue;
        }
        // The first permutations differ only at the end, so a sample is drawn in their place.
        QRandomGenerator random(1);
        for (OfferOrder& order : std::span(orders).subspan(1)) {
            arrangement.shuffle(random);
            order = arrangement.order();
        }
        break;
    }
    return orders;
}

} // namespace claimboard::engine

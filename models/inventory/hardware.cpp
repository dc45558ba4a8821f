#include "inventory/hardware.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace claimboard::engine {

namespace {

/// Which of a pool's devices draw on which counters, each as a share of what is declared.
class CounterDraws
{
public:
    CounterDraws(const api::Pool& pool, const PoolState& state)
        : m_draws(state.devices.size())
        , m_leaders(state.devices.size())
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
        std::map<std::pair<Atom, Atom>, std::size_t> firstUsers;
        for (std::size_t index = 0; index < state.devices.size(); ++index) {
            for (const api::CounterSet& set : state.devices[index].device->extras->consumedCounters) {
                for (const auto& [counter, amount] : set.counters) {
                    if (amount.sign() <= 0)
                        continue;
                    m_draws[index].push_back({{set.name, counter}, amount.toDouble()});
                    const std::size_t first = firstUsers.try_emplace({set.name, counter}, index).first->second;
                    m_leaders[leaderOf(index)] = leaderOf(first);
                }
            }
        }
        for (const api::ResourceSlice* slice : pool.currentSlices()) {
            for (const api::CounterSet& set : slice->counterSets) {
                for (const auto& [counter, amount] : set.counters)
                    m_declared[{set.name, counter}] = amount.toDouble();
            }
        }
    }

    /// The sets of two or more devices that counters connect.
    std::vector<std::vector<std::size_t>> connected() const
    {
        std::vector<std::vector<std::size_t>> sets(m_draws.size());
        for (std::size_t index = 0; index < m_draws.size(); ++index) {
            if (!m_draws[index].empty())
                sets[leaderOf(index)].push_back(index);
        }
        std::erase_if(sets, [](const std::vector<std::size_t>& set) { return set.size() < 2; });
        return sets;
    }

    double weightOf(std::size_t device) const
    {
        double weight = 0;
        for (const Draw& draw : m_draws[device])
            weight += draw.amount / std::max(declared(draw), draw.amount);
        return weight;
    }

    bool exclude(std::size_t first, std::size_t second) const
    {
        return std::ranges::any_of(m_draws[first], [&](const Draw& draw) {
            const auto other = std::ranges::find(m_draws[second], draw.counter, &Draw::counter);
            return other != m_draws[second].end() && draw.amount + other->amount > declared(draw);
        });
    }

private:
    struct Draw {
        std::pair<Atom, Atom> counter;
        double amount = 0;
    };

    std::size_t leaderOf(std::size_t device) const
    {
        while (m_leaders[device] != device)
            device = m_leaders[device];
        return device;
    }

    double declared(const Draw& draw) const
    {
        const auto found = m_declared.find(draw.counter);
        return found != m_declared.end() ? found->second : 0;
    }

    std::vector<std::vector<Draw>> m_draws;
    std::vector<std::size_t> m_leaders;
    std::map<std::pair<Atom, Atom>, double> m_declared;
};

/// Fills in `found` at the place of each whole device, and marks it and its partitions as taken.
void findPartitioned(const api::Pool& pool, const PoolState& state, std::vector<Hardware>& found,
                     std::vector<bool>& isTaken)
{
    const CounterDraws draws(pool, state);
    for (const std::vector<std::size_t>& set : draws.connected()) {
        const std::size_t whole = std::ranges::max(set, {}, [&](std::size_t one) { return draws.weightOf(one); });
        if (!std::ranges::all_of(set, [&](std::size_t one) { return one == whole || draws.exclude(one, whole); }))
            continue;
        const double wholeWeight = draws.weightOf(whole);
        found[whole].parts.push_back({&state.devices[whole]});
        for (const std::size_t one : set) {
            isTaken[one] = true;
            if (one != whole)
                found[whole].parts.push_back(
                    {&state.devices[one], static_cast<float>(draws.weightOf(one) / wholeWeight)});
        }
    }
}

} // namespace

std::vector<Hardware> hardwareOf(const api::Pool& pool, const PoolState& state)
{
    std::vector<Hardware> found(state.devices.size());
    std::vector<bool> isTaken(state.devices.size());
    if (!state.countersLeft.empty())
        findPartitioned(pool, state, found, isTaken);

    std::map<std::string, std::size_t> parents;
    for (std::size_t index = 0; index < state.devices.size(); ++index) {
        if (isTaken[index])
            continue;
        const cel::Attribute* parent = attributeNamed(*state.devices[index].device, "parentUUID");
        Hardware& owner = found[parent ? parents.try_emplace(api::attributeText(*parent), index).first->second : index];
        owner.parts.push_back({&state.devices[index]});
        owner.hasWhole = parent == nullptr;
    }
    for (const auto& parent : parents) {
        std::vector<Hardware::Part>& parts = found[parent.second].parts;
        for (Hardware::Part& part : parts)
            part.share = 1.0F / static_cast<float>(parts.size());
    }
    std::erase_if(found, [](const Hardware& hardware) { return hardware.parts.empty(); });
    return found;
}

const cel::Attribute* attributeNamed(const api::Device& device, std::string_view bareName)
{
    const auto found = std::ranges::find_if(
        device.attributes, [&](const cel::Attribute& attribute) { return api::bareName(attribute.name) == bareName; });
    return found != device.attributes.end() ? &*found : nullptr;
}

const cel::Attribute* modelAttribute(const api::Device& device)
{
    for (const std::string_view name : {"productName", "model", "accelerator", "tpuGen", "pciDevice"}) {
        const cel::Attribute* attribute = attributeNamed(device, name);
        const Atom* text = attribute && !attribute->list ? std::get_if<Atom>(&attribute->scalar) : nullptr;
        if (text && !text->isEmpty())
            return attribute;
    }
    return nullptr;
}

Atom modelOf(Atom driver, const api::Device& device)
{
    const cel::Attribute* attribute = modelAttribute(device);
    return attribute ? std::get<Atom>(attribute->scalar) : driver;
}

float shareTaken(const api::DeviceResult& result, const api::Device& device)
{
    if (result.shareId.empty())
        return 1;
    double share = 0;
    for (const cel::Capacity& capacity : device.capacities) {
        if (capacity.value.sign() > 0)
            share = std::max(share, result.consumedCapacity[capacity.spelling].toDouble() / capacity.value.toDouble());
    }
    return static_cast<float>(std::min(share, 1.0));
}

} // namespace claimboard::engine

#include "inventory/supplynodes.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Whether the pool can bear on a search for devices that its units do not show.
bool isIrregular(const PoolStock& stock, CachedSelector& anyDevice)
{
    const api::Pool& pool = *stock.pool;
    if (stock.condition != PoolCondition::Usable || !stock.unknownField.isEmpty())
        return true;
    return std::ranges::any_of(pool.slices, [&](const auto& slice) {
        // A list attribute makes every selector fail, in a release that has no lists.
        const auto failsAlways = [&](const api::Device& device) {
            return anyDevice.evaluate(slice->driver, device).kind == cel::Outcome::Kind::Error;
        };
        return slice->generation != pool.slices.front()->generation || std::ranges::any_of(slice->devices, failsAlways);
    });
}

} // namespace

void SupplyNodes::Reach::add(const Reach& other)
{
    isEverywhere |= other.isEverywhere;
    for (const NodeInfo* node : other.nodes) {
        if (nodes.empty() || nodes.back() != node)
            nodes.push_back(node);
    }
}

void SupplyNodes::Reach::sort()
{
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

SupplyNodes::SupplyNodes(const Inventory& inventory, const ClusterState& state)
    : m_state(state)
{
    const std::shared_ptr<CachedSelector> anyDevice = SelectorCache(state.snapshot().release()).get("true");
    for (const PoolStockPtr& stock : inventory.pools) {
        const Reach reach = reachOf(*stock->pool);
        add(*stock, reach);
        if (isIrregular(*stock, *anyDevice))
            m_irregular.add(reach);
    }
    for (auto& entry : m_classes)
        entry.second.devices.sort();
    for (auto& ofDriver : m_models) {
        for (auto& entry : ofDriver.second)
            entry.second.devices.sort();
    }
}

SupplyNodes::Reach SupplyNodes::reachOf(const api::Pool& pool) const
{
    if (m_state.snapshot().widePools().find(pool.id))
        return {.isEverywhere = true};
    Reach reach;
    const auto addNode = [&](Atom name) {
        if (const NodeInfo* node = name.isEmpty() ? nullptr : m_state.findNode(name))
            reach.nodes.push_back(node);
    };
    for (const auto& slice : pool.slices) {
        addNode(slice->reach.node);
        for (const api::Device& device : slice->devices)
            addNode(device.extras->reach.node);
    }
    reach.sort();
    return reach;
}

void SupplyNodes::add(const PoolStock& stock, const Reach& reach)
{
    for (const Atom name : stock.failingClasses)
        m_classes[name].errors.add(reach);
    for (const Unit& unit : stock.units) {
        if (unit.classes.empty())
            continue;
        const NodeInfo* own = reach.nodes.size() > 1 ? m_state.findNode(unit.node) : nullptr;
        const Reach narrowed = own ? Reach{{own}} : Reach();
        const Reach& ofUnit = own && unit.partitions.empty() ? narrowed : reach;
        ModelReach& model = m_models[unit.id.driver][unit.model];
        model.devices.add(ofUnit);
        for (const Unit::InClass& membership : unit.classes) {
            m_classes[membership.className].devices.add(ofUnit);
            if (membership.selectsWhole)
                model.classes.insert(membership.className);
        }
    }
}

SupplyNodes::Nodes SupplyNodes::nodesFor(Atom className, const Supply* model) const
{
    const auto known = m_classes.find(className);
    if (known == m_classes.end())
        return {};
    const Reach* fewer = &known->second.devices;
    const Reach* more = model ? &m_models.at(model->driver).at(model->name).devices : fewer;
    if (std::pair(more->isEverywhere, more->nodes.size()) < std::pair(fewer->isEverywhere, fewer->nodes.size()))
        std::swap(fewer, more);

    Reach reach{.isEverywhere = fewer->isEverywhere};
    std::ranges::copy_if(fewer->nodes, std::back_inserter(reach.nodes), [&](const NodeInfo* node) {
        return more->isEverywhere || std::ranges::binary_search(more->nodes, node);
    });
    reach.add(known->second.errors);
    reach.add(m_irregular);
    if (reach.isEverywhere) {
        reach.nodes.clear();
        for (const NodeInfo& node : m_state.nodes())
            reach.nodes.push_back(&node);
    }
    reach.sort();
    return reach.nodes;
}

std::set<Atom> SupplyNodes::classesOf(const Supply& model) const
{
    const auto ofDriver = m_models.find(model.driver);
    if (ofDriver == m_models.end() || !ofDriver->second.contains(model.name))
        return {};
    return ofDriver->second.at(model.name).classes;
}

} // namespace claimboard::engine

#include "engine/verification/referencecluster.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::testing {

namespace {

using SliceList = std::vector<const ReferenceSlice*>;

std::int64_t generationOf(const ReferenceSlice* slice)
{
    return slice->spec()["pool"]["generation"].toInt();
}

SliceList newestOf(SliceList slices)
{
    const std::int64_t newest = generationOf(std::ranges::max(slices, {}, generationOf));
    std::erase_if(slices, [&](const ReferenceSlice* slice) { return generationOf(slice) != newest; });
    return slices;
}

cel::Attribute readReferenceAttribute(Atom name, const Value& typed)
{
    const auto& [type, value] = typed.members().front();
    if (type == "ints") {
        std::vector<cel::Scalar> items;
        for (const Value& item : value.items())
            items.emplace_back(item.toInt());
        return cel::Attribute::ofList(name, std::move(items));
    }
    if (type == "bool")
        return {name, value.toBool()};
    if (type == "version")
        return {name, cel::VersionText{value.atom()}};
    return {name, type == "int" ? cel::Scalar(value.toInt()) : cel::Scalar(value.atom())};
}

Sums sumsOfCounterSets(const Value& sets, std::string_view nameField)
{
    Sums sums;
    for (const Value& set : sets.items()) {
        for (const Value::Member& counter : set["counters"].members())
            sums[concat(set[nameField].text(), "/", counter.key)] = quantityOf(counter.value["value"]);
    }
    return sums;
}

bool repeatsADeviceName(const SliceList& slices)
{
    std::set<std::string> ids;
    return std::ranges::any_of(slices, [&](const ReferenceSlice* slice) {
        return std::ranges::any_of(slice->devices,
                                   [&](const ReferenceDevice& device) { return !ids.insert(device.id).second; });
    });
}

bool hasFaultyCounters(const SliceList& slices)
{
    Sums declared;
    for (const ReferenceSlice* slice : slices) {
        for (const auto& counter : sumsOfCounterSets(slice->spec()["sharedCounters"], "name")) {
            if (!declared.insert(counter).second)
                return true;
        }
    }
    for (const ReferenceSlice* slice : slices) {
        for (const ReferenceDevice& device : slice->devices) {
            if (std::ranges::any_of(device.counters,
                                    [&](const auto& counter) { return !declared.contains(counter.first); }))
                return true;
        }
    }
    return false;
}

} // namespace

bool ReferencePool::hasNoBindingConditions() const
{
    return std::ranges::none_of(slices, [](const ReferenceSlice* slice) {
        return std::ranges::any_of(
            slice->devices, [](const ReferenceDevice& device) { return device.device->contains("bindingConditions"); });
    });
}

Quantity quantityOf(const Value& text)
{
    return Quantity::parse(text.text()).value_or(Quantity());
}

bool matchesNodeSelector(const Value& selector, const Value& node)
{
    // Scenarios have one term, and only the operator In.
    return std::ranges::all_of(selector["nodeSelectorTerms"].at(0)["matchExpressions"].items(),
                               [&](const Value& requirement) {
                                   return std::ranges::count(requirement["values"].items(),
                                                             node["metadata"]["labels"][requirement["key"].text()]) > 0;
                               });
}

bool reachesNode(const Value& reach, const Value& node)
{
    if (reach.contains("perDeviceNodeSelection"))
        return std::ranges::any_of(reach["devices"].items(),
                                   [&](const Value& device) { return reachesNode(device, node); });
    if (reach.contains("nodeSelector"))
        return matchesNodeSelector(reach["nodeSelector"], node);
    return reach.contains("allNodes") || reach["nodeName"] == node["metadata"]["name"];
}

ReferenceCluster::ReferenceCluster(const Scenario& scenario, int minorVersion)
    : m_scenario(scenario)
    , m_minorVersion(minorVersion)
{
    std::vector<const Value*> manifests = m_scenario.all("ResourceSlice");
    std::ranges::sort(manifests, {}, [](const Value* slice) { return (*slice)["metadata"]["name"].text(); });
    for (const Value* manifest : manifests) {
        m_slices.push_back({manifest});
        ReferenceSlice& slice = m_slices.back();
        for (const Value& device : slice.spec()["devices"].items())
            slice.devices.push_back(readDevice(*manifest, device));
        m_pools[{slice.spec()["driver"].string(), slice.spec()["pool"]["name"].string()}].push_back(&slice);
    }
    readUse();
}

std::string ReferenceCluster::counterScopeOf(const Value& slice) const
{
    if (m_minorVersion < 35)
        return slice["metadata"]["name"].string();
    const Value& pool = slice["spec"]["pool"];
    return concat(slice["spec"]["driver"].text(), "/", pool["name"].text(), "@", pool["generation"].scalarText());
}

ReferenceDevice ReferenceCluster::readDevice(const Value& slice, const Value& device) const
{
    const Value& spec = slice["spec"];
    const auto qualified = [&](const std::string& key) {
        return Atom(key.find('/') == std::string::npos ? concat(spec["driver"].text(), "/", key) : key);
    };
    ReferenceDevice read{&spec,
                         &device,
                         concat(spec["driver"].text(), "/", spec["pool"]["name"].text(), "/", device["name"].text()),
                         counterScopeOf(slice),
                         sumsOfCounterSets(device["consumesCounters"], "counterSet"),
                         device["taints"].items()};
    read.isShared = device["allowMultipleAllocations"].toBool();
    for (const Value::Member& attribute : device["attributes"].members())
        read.attributes.push_back(readReferenceAttribute(qualified(attribute.key), attribute.value));
    for (const Value::Member& capacity : device["capacity"].members())
        read.capacities.push_back({qualified(capacity.key), Atom(capacity.key), quantityOf(capacity.value["value"])});

    for (const Value* rule : m_scenario.all("DeviceTaintRule")) {
        if (isChosenBy((*rule)["spec"]["deviceSelector"], read))
            read.taints.push_back((*rule)["spec"]["taint"]);
    }
    return read;
}

bool ReferenceCluster::isChosenBy(const Value& ruleSelector, const ReferenceDevice& device) const
{
    const Value identity = Value::object({{"driver", (*device.slice)["driver"]},
                                          {"pool", (*device.slice)["pool"]["name"]},
                                          {"device", (*device.device)["name"]}});
    return std::ranges::all_of(ruleSelector.members(), [&](const Value::Member& field) {
        if (field.key != "deviceClassName")
            return identity[field.key] == field.value;
        const Value& selector = (*m_scenario.find("DeviceClass", field.value.text()))["spec"]["selectors"].at(0);
        return evaluate(selector["cel"]["expression"].text(), device).kind == cel::Outcome::Kind::Match;
    });
}

void ReferenceCluster::readUse()
{
    for (const Value* claim : m_scenario.all("ResourceClaim")) {
        for (const Value& result : (*claim)["status"]["allocation"]["devices"]["results"].items()) {
            const std::string id =
                concat(result["driver"].text(), "/", result["pool"].text(), "/", result["device"].text());
            if (result["adminAccess"].toBool())
                continue;
            if (!result.contains("shareID")) {
                m_use.exclusive.insert(id);
                continue;
            }
            Sums& shares = m_use.shares[id];
            for (const Value::Member& capacity : result["consumedCapacity"].members())
                shares[capacity.key] += quantityOf(capacity.value);
        }
    }
    for (const ReferenceSlice& slice : m_slices) {
        Sums& left = m_use.counters[counterScopeOf(*slice.manifest)];
        for (const auto& [name, amount] : sumsOfCounterSets(slice.spec()["sharedCounters"], "name"))
            left[name] += amount;
        for (const ReferenceDevice& device : slice.devices) {
            for (const auto& [name, amount] : device.counters)
                left[name] -= m_use.exclusive.contains(device.id) ? amount : Quantity();
            if (m_use.shares.contains(device.id))
                m_use.sharedDevices.push_back(&device);
            if (m_use.shares.contains(device.id) || m_use.exclusive.contains(device.id))
                m_use.devices.push_back(&device);
        }
    }
}

std::optional<ReferencePool> ReferenceCluster::viewOfPool(const SliceList& slices, const Value& node) const
{
    SliceList relevant = slices;
    std::erase_if(relevant, [&](const ReferenceSlice* slice) {
        return !reachesNode(slice->spec(), node) &&
               !((m_minorVersion == 35 || m_minorVersion == 36) && slice->spec().contains("sharedCounters"));
    });
    if (relevant.empty())
        return std::nullopt;

    ReferencePool pool{newestOf(relevant)};
    const std::int64_t declared = pool.slices.front()->spec()["pool"]["resourceSliceCount"].toInt();
    SliceList whole = pool.slices;
    if (std::ssize(whole) != declared && m_minorVersion >= 35) {
        whole = newestOf(slices);
        if (generationOf(whole.front()) > generationOf(pool.slices.front()))
            return std::nullopt;
    }
    pool.isIncomplete = std::ssize(whole) != declared;
    pool.isInvalid = repeatsADeviceName(pool.slices);
    if (m_minorVersion >= 35)
        pool.isInvalid = !pool.isIncomplete && (pool.isInvalid || hasFaultyCounters(whole));
    return pool;
}

std::vector<ReferencePool> ReferenceCluster::poolsOn(const Value& node) const
{
    std::vector<ReferencePool> pools;
    for (const auto& entry : m_pools) {
        if (const std::optional<ReferencePool> pool = viewOfPool(entry.second, node))
            pools.push_back(*pool);
    }
    std::stable_partition(pools.begin(), pools.end(), std::mem_fn(&ReferencePool::hasNoBindingConditions));
    return pools;
}

const cel::Outcome& ReferenceCluster::evaluate(std::string_view expression, const ReferenceDevice& device,
                                               bool isDerived) const
{
    const auto [known, isNew] = m_outcomes.try_emplace({Atom(expression), device.device});
    if (!isNew)
        return known->second;
    auto selector = m_selectors.find(Atom(expression));
    if (selector == m_selectors.end())
        selector = m_selectors
                       .emplace(Atom(expression),
                                *cel::Selector::compile(expression,
                                                        {.isStoredExpression = true, .isDerivedAttribute = isDerived}))
                       .first;
    return known->second = selector->second.evaluate(
               {(*device.slice)["driver"].atom(), device.attributes, device.capacities, device.isShared});
}

} // namespace claimboard::testing

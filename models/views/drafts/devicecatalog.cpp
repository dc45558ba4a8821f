#include "views/drafts/devicecatalog.h"

#include "allocator/devicestate.h"

#include <algorithm>
#include <unordered_map>

namespace claimboard::views {

namespace {

using KeySubject = cel::Condition::Subject;
using ValueType = cel::TypedValue::Type;

/// Identifiers such as UUIDs have a value for each device, which no menu could show.
constexpr std::size_t mostValues = 300;

bool isOfferedBefore(const CatalogKey::Count& left, const CatalogKey::Count& right)
{
    const auto rank = [](const CatalogKey::Count& count) {
        const bool isNumber = count.value.type == ValueType::Int || count.value.type == ValueType::Quantity;
        return isNumber ? Quantity::parse(count.value.text).value_or(Quantity()) : Quantity(-count.devices);
    };
    const std::strong_ordering order = rank(left) <=> rank(right);
    return order != 0 ? order < 0 : left.value.text < right.value.text;
}

/// Counts the values of the devices that it is shown.
class CatalogCensus
{
public:
    void add(Atom driver, const api::Device& device)
    {
        ++m_catalog.deviceCount;
        tallyOf(m_drivers, {}).count(cel::TypedValue::of(cel::Scalar(driver)));
        for (const cel::Attribute& attribute : device.attributes) {
            Tally& tally = tallyOf(m_attributes, attribute.name);
            tally.isList = tally.isList || attribute.list;
            for (const cel::Scalar& scalar : attribute.values())
                tally.count(cel::TypedValue::of(scalar));
        }
        for (const cel::Capacity& capacity : device.capacities) {
            tallyOf(m_capacities, capacity.name).count(cel::TypedValue::of(capacity.value));
            if (device.isShareable) {
                const bool hasDefault = capacity.policy && capacity.policy->defaultAmount;
                m_catalog.shares.emplace(capacity.spelling, hasDefault ? *capacity.policy->defaultAmount : Quantity(1));
            }
        }
        for (const api::Taint& taint : device.extras->taints)
            m_catalog.taintKeys.insert(taint.key);
    }

    ClassCatalog finish(Atom name, const api::Snapshot& snapshot)
    {
        m_catalog.name = name;
        addKeys(KeySubject::Capacity, m_capacities);
        addKeys(KeySubject::Attribute, m_attributes);
        addKeys(KeySubject::Driver, m_drivers);
        for (const auto* rule : snapshot.all<api::DeviceTaintRule>())
            m_catalog.taintKeys.insert(rule->taint.key);
        return std::move(m_catalog);
    }

private:
    struct Tally {
        int devices = 0;
        bool isList = false;
        std::unordered_map<std::string, CatalogKey::Count> values;

        void count(const cel::TypedValue& value)
        {
            if (const auto found = values.find(value.text); found != values.end())
                ++found->second.devices;
            else if (values.size() < mostValues)
                values.emplace(value.text, CatalogKey::Count{value, 1});
        }
    };
    using Tallies = std::unordered_map<Atom, Tally>;

    static Tally& tallyOf(Tallies& tallies, Atom key)
    {
        Tally& tally = tallies[key];
        ++tally.devices;
        return tally;
    }

    void addKeys(KeySubject subject, const Tallies& tallies)
    {
        std::vector<CatalogKey> keys;
        for (const auto& entry : tallies) {
            CatalogKey key{subject, entry.first.string(), entry.second.isList, entry.second.devices};
            for (const auto& value : entry.second.values)
                key.values.push_back(value.second);
            std::ranges::sort(key.values, isOfferedBefore);
            if (!key.values.empty())
                keys.push_back(std::move(key));
        }
        std::ranges::sort(keys, {}, [](const CatalogKey& key) {
            return std::pair(api::bareName(key.key), std::string_view(key.key));
        });
        std::ranges::move(keys, std::back_inserter(m_catalog.keys));
    }

    ClassCatalog m_catalog;
    Tallies m_capacities;
    Tallies m_attributes;
    Tallies m_drivers;
};

ClassCatalog catalogOfClass(const api::Snapshot& snapshot, Atom className)
{
    CatalogCensus census;
    for (const api::DeviceId& id : engine::selectDevices(snapshot, className)) {
        if (const api::Device* device = snapshot.findPool({id.driver, id.pool})->findDevice(id.name))
            census.add(id.driver, *device);
    }
    return census.finish(className, snapshot);
}

} // namespace

const CatalogKey* ClassCatalog::find(KeySubject subject, std::string_view key) const
{
    const auto found =
        std::ranges::find_if(keys, [&](const CatalogKey& each) { return each.subject == subject && each.key == key; });
    return found != keys.end() ? &*found : nullptr;
}

const CatalogKey* ClassCatalog::findByName(KeySubject subject, std::string_view bareName) const
{
    const auto found = std::ranges::find_if(
        keys, [&](const CatalogKey& each) { return each.subject == subject && api::bareName(each.key) == bareName; });
    return found != keys.end() ? &*found : nullptr;
}

std::string ClassCatalog::labelOf(KeySubject subject, const std::string& key) const
{
    if (subject == KeySubject::Driver)
        return "device.driver";
    const bool isAmbiguous = std::ranges::any_of(keys, [&](const CatalogKey& other) {
        return other.key != key && api::bareName(other.key) == api::bareName(key);
    });
    return isAmbiguous ? key : std::string(api::bareName(key));
}

std::vector<std::string> ClassCatalog::drivers() const
{
    std::vector<std::string> names;
    if (const CatalogKey* driver = find(KeySubject::Driver, {})) {
        for (const CatalogKey::Count& count : driver->values)
            names.push_back(count.value.text);
    }
    return names;
}

bool ClassCatalog::needsGuard(const cel::Condition& condition) const
{
    if (condition.subject == KeySubject::Driver || condition.values.empty())
        return false;
    const CatalogKey* key = find(condition.subject, condition.key);
    return !key || key->deviceCount < deviceCount;
}

cel::Condition ClassCatalog::conditionOn(const CatalogKey& key) const
{
    using Operator = cel::Condition::Operator;
    const bool isCapacity = key.subject == KeySubject::Capacity;
    const Operator op = key.isList ? Operator::Includes : isCapacity ? Operator::AtLeast : Operator::Is;
    cel::Condition condition{key.subject, key.key, op, {(isCapacity ? key.values.back() : key.values.front()).value}};
    condition.isGuarded = needsGuard(condition);
    return condition;
}

cel::Condition ClassCatalog::suggestCondition(const std::vector<cel::Condition>& taken) const
{
    if (keys.empty())
        return {.subject = KeySubject::Driver, .values = {{}}};
    const auto rank = [&](const CatalogKey& key) {
        const bool isTaken = std::ranges::count(taken, key.key, &cel::Condition::key) > 0;
        // Without a class to narrow the devices, the driver is the first key offered.
        const KeySubject preferred = name.isEmpty() ? KeySubject::Driver : KeySubject::Capacity;
        return std::tuple(isTaken, key.values.size() == 1, key.subject != preferred, key.values.size());
    };
    return conditionOn(*std::ranges::min_element(keys, {}, rank));
}

cel::Vocabulary ClassCatalog::vocabulary() const
{
    cel::Vocabulary words{.drivers = drivers()};
    for (const CatalogKey& key : keys) {
        cel::KnownKey known{.key = key.key, .isList = key.isList};
        for (const CatalogKey::Count& count : key.values)
            known.values.push_back(count.value);
        if (key.subject != KeySubject::Driver)
            (key.subject == KeySubject::Capacity ? words.capacities : words.attributes).push_back(std::move(known));
    }
    return words;
}

DeviceCatalog::DeviceCatalog(const api::Snapshot& snapshot)
    : m_everything(catalogOfClass(snapshot, {}))
{
    for (const auto* deviceClass : snapshot.all<api::DeviceClass>())
        m_classes.push_back(catalogOfClass(snapshot, Atom(deviceClass->name)));
}

const ClassCatalog& DeviceCatalog::of(std::string_view className) const
{
    const auto found =
        std::ranges::find(m_classes, className, [](const ClassCatalog& each) { return each.name.view(); });
    return found != m_classes.end() ? *found : m_everything;
}

} // namespace claimboard::views

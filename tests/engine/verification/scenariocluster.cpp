#include "base/text.h"
#include "engine/verification/scenariodice.h"

#include <algorithm>

namespace claimboard::testing {

namespace {

constexpr int decoyCount = 6;

Value scenarioNodeSelector(const char* key, const std::string& value)
{
    const Value requirement = Value::object({{"key", key}, {"operator", "In"}, {"values", Value::array({value})}});
    return Value::object(
        {{"nodeSelectorTerms", Value::array({Value::object({{"matchExpressions", Value::array({requirement})}})})}});
}

/// Nodes are copies of a few models, some with one small difference, to tempt the engine into a wrong shortcut.
class ClusterGenerator
{
public:
    ClusterGenerator(ScenarioDice& dice, std::vector<Value>& objects)
        : m_dice(dice)
        , m_themes(dice.themes())
        , m_objects(objects)
    {
    }

    void generate()
    {
        addClasses();

        const bool isLarge = !m_dice.isOnRealCluster() && m_dice.chance(25);
        m_nodeCount = isLarge ? m_dice.between(5, 10) : m_dice.between(1, m_dice.isOnRealCluster() ? 2 : 3);
        std::vector<PoolModel> model;
        for (int node = 0; node < m_nodeCount; ++node) {
            if (node == 0 || m_dice.chance(15))
                model = makeNodeModel();
            m_objects.push_back(generateNode(m_dice, node));
            for (const PoolModel& pool : model)
                addPool(m_dice.chance(25) ? varied(pool) : pool, concat(nodeName(node), pool.suffix),
                        Value::object({{"nodeName", nodeName(node)}}));
        }
        if (m_themes.nodeFilters && m_dice.chance(40))
            m_objects.push_back(generateResidentPod(m_dice, nodeName(0)));
        if (m_themes.widePools)
            addPool(makePool(m_dice.oneOf({"gpu", "nic"}), ""), m_dice.named(m_dice.oneOf({"a-wide", "wide"})),
                    wideReach());
        if (m_themes.taints && m_dice.chance(40))
            addTaintRule();
    }

private:
    struct PoolModel {
        std::string driver;
        std::string suffix;
        Value::Array devices;
        Value counterSets;
        std::vector<int> held; ///< Positions in `devices`.
    };

    std::string nodeName(int index) const { return m_dice.named("n" + std::to_string(index)); }

    void addClasses()
    {
        for (const std::string_view kind : {"gpu", "nic", "any"}) {
            std::string test = kind == "any" ? concat("device.driver.startsWith('", m_dice.named(""), "')")
                                             : concat("device.driver == '", m_dice.driver(kind), "'");
            if (m_dice.needsDecoys())
                test += " && !('decoy' in device.attributes[device.driver])";
            Value spec = Value::object(
                {{"selectors", Value::array({Value::object({{"cel", Value::object({{"expression", test}})}})})}});
            if (m_dice.chance(20)) {
                const Value opaque =
                    Value::object({{"driver", m_dice.driver(kind)}, {"parameters", Value::object({{"class", kind}})}});
                spec.set("config", Value::array({Value::object({{"opaque", opaque}})}));
            }
            if (kind == "gpu" && m_themes.extendedResource && m_dice.has(api::Feature::ExtendedResource) &&
                m_dice.chance(90))
                spec.set("extendedResourceName", m_dice.extendedResource());
            m_objects.push_back(scenarioManifest("DeviceClass", m_dice.named(kind), spec));
        }
    }

    std::vector<PoolModel> makeNodeModel()
    {
        std::vector<PoolModel> pools{makePool("gpu", "")};
        if (m_dice.chance(45))
            pools.push_back(makePool("nic", ""));
        if (m_dice.chance(15))
            pools.push_back(makePool("gpu", "-more"));
        return pools;
    }

    PoolModel makePool(std::string_view kind, const char* suffix)
    {
        PoolModel pool{m_dice.driver(kind), suffix};
        if (m_themes.counters && m_dice.chance(80)) {
            for (const char* set : {"left", "right"}) {
                const Value counters = Value::object(
                    {{"cores", valueEntry(m_dice.between(2, 6))}, {"links", valueEntry(m_dice.between(1, 4))}});
                pool.counterSets.append(Value::object({{"name", set}, {"counters", counters}}));
            }
        }
        // On a real cluster, a claim of more than the limit would only cost time.
        const bool isHuge = m_themes.uniformDevices && !m_dice.isOnRealCluster() && m_dice.chance(4);
        const int most = kind == "nic" && m_dice.needsDecoys() ? decoyCount / 2 : m_themes.uniformDevices ? 8 : 6;
        const int count = isHuge ? m_dice.between(31, 35) : m_dice.between(2, most);
        for (int i = 0; i < count; ++i) {
            const bool repeats = i > 0 && m_dice.chance(m_themes.uniformDevices ? 75 : 15);
            Value device = repeats ? pool.devices[m_dice.between(0, i - 1)] : makeDevice(pool);
            // Names fall while positions rise, so that sorting by name would show.
            device.set("name", "d" + std::to_string(count - i));
            pool.devices.push_back(std::move(device));
            if (m_dice.chance(12))
                pool.held.push_back(i);
        }
        return pool;
    }

    PoolModel varied(PoolModel pool)
    {
        const int index = m_dice.between(0, static_cast<int>(pool.devices.size()) - 1);
        Value& device = pool.devices[index];
        const Value other = makeDevice(pool);
        const auto copyField = [&](const char* field) {
            device.take(field);
            if (other.contains(field))
                device.set(field, other[field]);
        };
        switch (m_dice.between(0, 6)) {
        case 0:
            if (std::erase(pool.held, index) == 0)
                pool.held.push_back(index);
            break;
        case 1:
            copyField("capacity");
            copyField("allowMultipleAllocations");
            break;
        case 2:
            std::swap(device, pool.devices.front());
            break;
        case 3:
            if (!pool.counterSets.isNull())
                pool.counterSets.editItems().front().edit("counters").set("cores", valueEntry(m_dice.between(1, 6)));
            break;
        default:
            copyField(m_dice.oneOf({"attributes", "taints", "consumesCounters"}));
        }
        return pool;
    }

    Value makeDevice(const PoolModel& pool) { return generateDevice(m_dice, pool.driver, !pool.counterSets.isNull()); }

    void addTaintRule()
    {
        Value selector = Value::object({{"driver", m_dice.driver("gpu")}});
        if (m_dice.chance(50))
            selector.set("pool", nodeName(m_dice.between(0, m_nodeCount - 1)));
        if (!m_dice.isFrom(35) && m_dice.chance(30)) {
            selector.take("driver");
            selector.set("deviceClassName", m_dice.named(m_dice.oneOf({"gpu", "nic"})));
        }
        if (m_dice.chance(70))
            selector.set("device", "d" + std::to_string(m_dice.between(1, 3)));
        m_objects.push_back(
            scenarioManifest("DeviceTaintRule", m_dice.name(),
                             Value::object({{"deviceSelector", selector}, {"taint", generateDeviceTaint(m_dice)}})));
    }

    Value anyReach()
    {
        switch (m_dice.between(0, 3)) {
        case 0:
            return Value::object({{"nodeName", nodeName(m_dice.between(0, m_nodeCount - 1))}});
        case 1:
            return Value::object(
                {{"nodeSelector", scenarioNodeSelector("rack", m_dice.named(m_dice.oneOf({"even", "odd"})))}});
        default:
            if (!m_dice.isOnRealCluster() && m_dice.chance(50))
                return Value::object({{"allNodes", true}});
            return Value::object({{"nodeSelector", scenarioNodeSelector("scenario", m_dice.name())}});
        }
    }

    /// Null lets each slice have a reach of its own.
    Value wideReach()
    {
        if (m_dice.has(api::Feature::PartitionableDevices) && m_dice.chance(35))
            return Value::object({{"perDeviceNodeSelection", true}});
        return m_dice.chance(30) ? Value() : anyReach();
    }

    /// The specs of a pool's slices, without the pool and the reach.
    std::vector<Value> splitIntoSlices(const PoolModel& pool)
    {
        std::vector<Value> slices(m_dice.chance(25) ? 2 : 1);
        for (std::size_t i = 0; i < pool.devices.size(); ++i)
            slices[i * slices.size() / pool.devices.size()].edit("devices").append(pool.devices[i]);
        if (m_themes.faultyPools && m_dice.chance(20))
            slices.push_back(Value::object({{"devices", Value::array({pool.devices.front()})}}));
        if (pool.counterSets.isNull())
            return slices;
        if (!m_dice.isFrom(35)) {
            for (Value& slice : slices)
                slice.set("sharedCounters", pool.counterSets);
            return slices;
        }
        Value sets = pool.counterSets;
        if (m_themes.faultyPools && m_dice.chance(15))
            sets.editItems().pop_back();
        slices.push_back(Value::object({{"sharedCounters", sets}}));
        return slices;
    }

    void addPool(const PoolModel& pool, const std::string& poolName, const Value& reach)
    {
        const auto isFaulty = [this](int percent) { return m_themes.faultyPools && m_dice.chance(percent); };
        std::vector<Value> slices = splitIntoSlices(pool);
        const int declared = static_cast<int>(slices.size()) + (isFaulty(25) ? m_dice.oneOf({1, 1, -1}) : 0);
        for (Value& slice : slices)
            slice.set(
                "pool",
                Value::object({{"name", poolName}, {"generation", 2}, {"resourceSliceCount", std::max(declared, 1)}}));
        if (isFaulty(30)) {
            Value other = slices.front();
            other.edit("pool").set("generation", m_dice.oneOf({1, 1, 3}));
            slices.push_back(other);
        }
        const bool namesFall = m_dice.chance(50);
        for (std::size_t i = 0; i < slices.size(); ++i) {
            Value& spec = slices[i];
            spec.set("driver", pool.driver);
            if (m_themes.skippedOperations && m_dice.chance(40))
                spec.set("skipNodeOperations", Value::array({"*"}));
            if (m_dice.needsDecoys())
                addDecoys(spec, i);
            placeSlice(spec, reach.isNull() ? anyReach() : reach);
            m_objects.push_back(scenarioManifest(
                "ResourceSlice", concat(poolName, ".", pool.driver, "-", std::to_string(namesFall ? 9 - i : i)), spec));
        }
        addHolder(pool, poolName);
    }

    static void addDecoys(Value& spec, std::size_t slice)
    {
        Value decoy;
        decoy.edit("attributes").edit("decoy").set("bool", true);
        decoy.set("capacity", Value::object({{"memory", valueEntry(99)}, {"lanes", valueEntry(99)}}));
        Value::Array& devices = spec.edit("devices").editItems();
        for (int i = 0; i < decoyCount; ++i) {
            decoy.set("name", "decoy" + std::to_string(slice * decoyCount + i));
            devices.insert(devices.begin(), decoy);
        }
    }

    void placeSlice(Value& spec, const Value& reach)
    {
        const auto place = [](Value& target, const Value& where) {
            target.set(where.members()[0].key, where.members()[0].value);
        };
        place(spec, reach);
        if (reach.contains("perDeviceNodeSelection") && spec.contains("devices")) {
            for (Value& device : spec.edit("devices").editItems())
                place(device, anyReach());
        }
    }

    /// An allocated claim that has the pool's held devices.
    void addHolder(const PoolModel& pool, const std::string& poolName)
    {
        if (pool.held.empty())
            return;
        const bool isAdmin = m_dice.chance(12);
        Value results;
        for (const int index : pool.held) {
            const Value& device = pool.devices[index];
            Value result = Value::object(
                {{"request", "r"}, {"driver", pool.driver}, {"pool", poolName}, {"device", device["name"]}});
            if (isAdmin)
                result.set("adminAccess", true);
            if (device.contains("allowMultipleAllocations") && m_dice.chance(85)) {
                result.set("shareID", "00000000-0000-4000-8000-0000000000" + std::to_string(10 + index));
                for (const Value::Member& capacity : device["capacity"].members())
                    result.edit("consumedCapacity").set(capacity.key, m_dice.oneOf({"2", "4", "6", "8"}));
            }
            results.append(result);
        }
        const Value request =
            Value::object({{"name", "r"}, {"exactly", Value::object({{"deviceClassName", m_dice.named("any")}})}});
        Value claim =
            scenarioManifest("ResourceClaim", concat("holder-", poolName, ".", pool.driver),
                             Value::object({{"devices", Value::object({{"requests", Value::array({request})}})}}));
        Value& status = claim.edit("status");
        status.edit("allocation").edit("devices").set("results", results);
        if (m_dice.has(api::Feature::BindingConditions))
            status.edit("allocation").set("allocationTimestamp", "2026-01-01T00:00:00Z");
        if (m_dice.chance(60))
            status.edit("allocation").set("nodeSelector", scenarioNodeSelector("rack", m_dice.named("even")));
        status.set("reservedFor",
                   Value::array({Value::object(
                       {{"apiGroup", "example.com"}, {"resource", "jobs"}, {"name", "other"}, {"uid", "1"}})}));
        m_objects.push_back(claim);
    }

    ScenarioDice& m_dice;
    const ScenarioDice::Themes& m_themes;
    std::vector<Value>& m_objects;
    int m_nodeCount = 0;
};

} // namespace

Scenario generateCluster(ScenarioDice& dice)
{
    Scenario scenario;
    ClusterGenerator(dice, scenario.cluster).generate();
    return scenario;
}

} // namespace claimboard::testing

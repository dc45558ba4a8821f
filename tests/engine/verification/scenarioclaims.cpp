#include "base/text.h"
#include "engine/verification/scenariodice.h"

namespace claimboard::testing {

namespace {

class ClaimGenerator
{
public:
    explicit ClaimGenerator(ScenarioDice& dice)
        : m_dice(dice)
        , m_themes(dice.themes())
    {
    }

    Value generate(int mostRequests)
    {
        const std::string name = m_dice.freshName("claim");
        Value devices;
        std::vector<std::string> targets;
        for (int i = m_dice.between(1, mostRequests); i > 0; --i) {
            const std::string request = targets.emplace_back("r" + std::to_string(i));
            Value entry = Value::object({{"name", request}});
            for (int j = m_dice.has(api::Feature::PrioritizedList) && m_dice.chance(25) ? m_dice.between(2, 3) : 0;
                 j > 0; --j) {
                Value alternative = makeRequest();
                alternative.set("name", "a" + std::to_string(j));
                targets.push_back(concat(request, "/", alternative["name"].text()));
                entry.edit("firstAvailable").append(alternative);
            }
            if (!entry.contains("firstAvailable")) {
                entry.set("exactly", makeRequest());
                if (m_dice.chance(10))
                    entry.edit("exactly").set("adminAccess", true);
            }
            devices.edit("requests").append(entry);
        }
        for (int i = m_dice.oneOf({0, 0, 0, 1, 1, 2}); i > 0; --i)
            devices.edit("constraints").append(forSomeOf(targets, makeConstraint()));
        if (m_dice.chance(20)) {
            const Value opaque =
                Value::object({{"driver", m_dice.driver("gpu")}, {"parameters", Value::object({{"claim", name}})}});
            devices.edit("config").append(forSomeOf(targets, Value::object({{"opaque", opaque}})));
        }
        return scenarioManifest("ResourceClaim", name, Value::object({{"devices", devices}}));
    }

private:
    Value forSomeOf(const std::vector<std::string>& targets, Value entry)
    {
        const bool isForAll = m_dice.chance(45);
        for (const std::string& target : targets) {
            if (!isForAll && m_dice.chance(55))
                entry.edit("requests").append(target);
        }
        return entry;
    }

    Value makeConstraint()
    {
        const auto attribute =
            m_dice.oneOf<std::string>({"topo.example.com/numa", "topo.example.com/numa", "topo.example.com/model",
                                       m_dice.driver("gpu") + "/firmware"});
        return Value::object({{m_dice.has(api::Feature::ConsumableCapacity) && m_dice.chance(35) ? "distinctAttribute"
                                                                                                 : "matchAttribute",
                               attribute}});
    }

    Value makeRequest()
    {
        const std::string_view className =
            m_dice.between(0, 199) == 0 ? "absent" : m_dice.oneOf({"gpu", "gpu", "gpu", "gpu", "any", "any", "nic"});
        Value request = Value::object({{"deviceClassName", m_dice.named(className)}});
        // No request may take more devices than a slice has decoys.
        if (m_dice.needsDecoys() ? className == "nic" && m_dice.chance(40) : m_dice.chance(10))
            request.set("allocationMode", "All");
        else if (m_dice.chance(1))
            request.set("count", m_dice.needsDecoys() ? 33 : m_dice.between(30, 33));
        else if (m_dice.chance(45))
            request.set("count", m_dice.oneOf({1, 2, 2, 2, 3, 4}));
        for (int i = m_dice.oneOf({0, 0, 0, 1, 1, 1, 2}); i > 0; --i)
            request.edit("selectors").append(Value::object({{"cel", Value::object({{"expression", makeSelector()}})}}));
        if (m_themes.shares && m_dice.chance(60)) {
            const std::string key = !m_dice.needsDecoys() && m_dice.chance(4) ? m_dice.driver("gpu") + "/memory"
                                    : m_dice.chance(8)                        ? "lanes"
                                                                              : "memory";
            request.edit("capacity")
                .edit("requests")
                .set(key, m_dice.oneOf({"1", "2", "2500m", "3", "4", "5", "8", "9"}));
        }
        if (m_themes.taints && m_dice.chance(50))
            request.set("tolerations", Value::array({makeToleration()}));
        if (m_themes.derivedAttributes && m_dice.chance(50))
            request.set("derivedAttributes", Value::array({makeDerivedAttribute()}));
        return request;
    }

    Value makeDerivedAttribute()
    {
        const char* expression = m_dice.oneOf(
            {"device.attributes['topo.example.com'].?model.orValue('a') == 'a' ? 0 : 1",
             "device.attributes['topo.example.com'].numa", "[0, 2]", "device.attributes[device.driver].firmware",
             "1 / (device.attributes['topo.example.com'].?model.orValue('a') == 'c' ? 0 : 1)"});
        return Value::object({{"name", "topo.example.com/numa"}, {"expression", expression}});
    }

    std::string makeSelector()
    {
        const std::string topology = "device.attributes['topo.example.com']";
        const std::string number = std::to_string(m_dice.between(0, 2));
        switch (m_dice.between(0, 7)) {
        case 0:
            return concat(topology, ".model ", m_dice.oneOf({"== 'a'", "!= 'a'", "!= 'b'", "in ['a', 'c']"}));
        case 1:
            return m_themes.lists ? concat(topology, ".numa.includes(", number, ")")
                                  : concat(topology, ".numa <= ", number);
        case 2:
            return concat("has(", topology, ".numa) && ", topology, ".numa != ", number);
        case 3:
            return concat(topology, ".?model.orValue('a') == 'a' || ", topology, ".numa == ", number);
        case 4:
            return "device.attributes[device.driver].firmware.isLessThan(semver('2.0.0'))";
        case 5:
            return concat("device.capacity['", m_dice.driver("gpu"), "'].memory.isLessThan(quantity('10'))");
        case 6:
            return m_themes.shares
                       ? m_dice.oneOf({"device.allowMultipleAllocations", "!device.allowMultipleAllocations"})
                       : "true";
        default:
            return topology + ".size() == 2";
        }
    }

    Value makeToleration()
    {
        Value toleration = Value::object({{"operator", "Exists"}});
        if (m_dice.chance(75))
            toleration.set("key", m_dice.oneOf({"hot", "old"}));
        if (toleration.contains("key") && m_dice.chance(40)) {
            toleration.set("operator", "Equal");
            toleration.set("value", m_dice.oneOf({"x", "y"}));
        }
        if (m_dice.chance(30))
            toleration.set("effect", m_dice.oneOf({"NoSchedule", "NoExecute"}));
        return toleration;
    }

    ScenarioDice& m_dice;
    const ScenarioDice::Themes& m_themes;
};

} // namespace

Value generateClaim(ScenarioDice& dice, int mostRequests)
{
    return ClaimGenerator(dice).generate(mostRequests);
}

void generateWorkload(ScenarioDice& dice, Scenario& scenario)
{
    Value spec = generatePodSpec(dice);
    const auto use = [&](const Value& claim) {
        const std::string entry = "c" + std::to_string(spec["resourceClaims"].items().size());
        spec.edit("resourceClaims")
            .append(Value::object({{"name", entry}, {"resourceClaimName", claim["metadata"]["name"]}}));
        spec.edit("containers")
            .editItems()
            .front()
            .edit("resources")
            .edit("claims")
            .append(Value::object({{"name", entry}}));
    };
    scenario.claims.clear();
    const std::vector<const Value*> allocated = scenario.all("ResourceClaim");
    if (!allocated.empty() && !dice.themes().nodeAllocatable && dice.chance(10))
        use(*allocated[dice.between(0, static_cast<int>(allocated.size()) - 1)]);

    // A pod that is easy on devices leaves the verdict to the other filters.
    const bool isModest = (dice.themes().nodeFilters || dice.themes().extendedResource) && dice.chance(60);
    const int claimCount = isModest ? dice.between(0, 1) : dice.oneOf({1, 1, 1, 2});
    for (int i = 0; i < claimCount; ++i)
        use(scenario.claims.emplace_back(generateClaim(dice, isModest ? 1 : 4 - claimCount)));
    scenario.pod = scenarioManifest("Pod", dice.freshName("pod"), spec);
}

} // namespace claimboard::testing

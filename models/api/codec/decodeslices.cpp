#include "api/codec/decoders.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace claimboard::api::decoding {

namespace {

Reach decodeReach(const Value& fields)
{
    if (const Atom node = fields["nodeName"].atom(); !node.isEmpty())
        return {Reach::Kind::OneNode, node};
    if (std::optional<NodeSelector> selector = decodeNodeSelector(fields["nodeSelector"]))
        return {Reach::Kind::Selected, {}, std::make_shared<const NodeSelector>(std::move(*selector))};
    if (fields["allNodes"].toBool())
        return {Reach::Kind::AllNodes};
    return {fields["perDeviceNodeSelection"].toBool() ? Reach::Kind::PerDevice : Reach::Kind::Unset};
}

// Policies, lists and extras are rare, so what has one of those counts as unlike all others.
bool areIdenticalCapacities(const cel::Capacity& first, const cel::Capacity& second)
{
    return first.name == second.name && first.spelling == second.spelling && first.value.isIdenticalTo(second.value) &&
           first.policy == second.policy;
}

bool areIdenticalDevices(const Device& first, const Device& second)
{
    const auto areIdenticalAttributes = [](const cel::Attribute& one, const cel::Attribute& other) {
        return one.name == other.name && one.scalar == other.scalar && one.list == other.list;
    };
    return first.name == second.name && first.isShareable == second.isShareable &&
           first.capacities.isSharedWith(second.capacities) && first.extras.isSharedWith(second.extras) &&
           std::ranges::equal(first.attributes, second.attributes, areIdenticalAttributes);
}

/// Reads the devices of one slice, in any version's layout.
class DeviceDecoder
{
    Q_DECLARE_TR_FUNCTIONS(Decode)

public:
    DeviceDecoder(const ResourceSlice& slice, Warnings& warnings)
        : m_driver(slice.driver)
        , m_version(versionOf(slice.apiVersion))
        , m_warnings(warnings)
    {
    }

    Device decode(const Value& item)
    {
        const Value& fields = item["basic"].isObject() ? item["basic"] : item;
        if (m_warnings.areWanted())
            checkLayout(item);

        Device device{.name = item["name"].atom(), .isShareable = fields["allowMultipleAllocations"].toBool()};
        device.attributes.reserve(fields["attributes"].members().size());
        for (const auto& [key, value] : fields["attributes"].members())
            addAttribute(device, key, value);
        std::vector<cel::Capacity> capacities;
        for (const auto& [key, value] : fields["capacity"].members())
            capacities.push_back(decodeCapacity(key, value));
        device.capacities = interned(std::move(capacities), areIdenticalCapacities);
        device.extras = decodeExtras(fields);
        ++m_index;
        return device;
    }

private:
    void warn(const QString& message)
    {
        // One of each will do: a slice's devices are all made by the same code.
        if (m_given.contains(message))
            return;
        m_given.append(message);
        m_warnings.add(concat("spec.devices[", std::to_string(m_index), "]"), message);
    }

    void checkLayout(const Value& item)
    {
        const bool wantsBasic = m_version == "v1alpha3" || m_version == "v1beta1";
        const bool hasFields = item.contains("basic") || item.contains("attributes") || item.contains("capacity");
        if (hasFields && item.contains("basic") != wantsBasic)
            warn(tr("The device is not laid out as %1 has it. A server would refuse it; it is read as it stands.")
                     .arg(toQString(m_version)));
        if (item.contains("type"))
            warn(tr("No version has the field \"type\" on a device. It is ignored."));
    }

    Atom qualified(std::string_view key)
    {
        if (key.find('/') != std::string_view::npos)
            return Atom(key);
        return Atom(m_buffer.assign(m_driver.view()).append("/").append(key));
    }

    cel::Scalar decodeScalar(const Value& value, bool isVersion)
    {
        if (value.isNumber() && value == Value(value.toInt()) && !isVersion)
            return value.toInt();
        if (value.isBool())
            return value.toBool();
        const Atom text = value.isString() ? value.atom() : Atom(value.scalarText());
        if (!isVersion)
            return text;
        return cel::VersionText{text};
    }

    void addAttribute(Device& device, std::string_view key, const Value& entry)
    {
        const bool isTyped = entry.isObject() && !entry.members().empty();
        if (!isTyped)
            warn(tr(
                "Attributes need a type, as in {string: ...}. A server would refuse the slice; the type is guessed."));
        const Value& value = isTyped ? entry.members().front().value : entry;
        const bool isVersion = isTyped && entry.members().front().key.starts_with("version");

        const auto decodeItem = [&](const Value& item) { return decodeScalar(item, isVersion); };
        const Atom name = qualified(key);
        cel::Attribute attribute = value.isArray() ? cel::Attribute::ofList(name, decodeEach(value, decodeItem))
                                                   : cel::Attribute{name, decodeItem(value)};

        // Where a device has both spellings of a name, the full one counts.
        const auto twin = std::ranges::find(device.attributes, attribute.name, &cel::Attribute::name);
        if (twin == device.attributes.end())
            device.attributes.push_back(std::move(attribute));
        else if (attribute.name == key)
            *twin = std::move(attribute);
    }

    Quantity quantity(const Value& value) { return m_warnings.quantity(value, "spec.devices"); }

    cel::Capacity decodeCapacity(std::string_view key, const Value& entry)
    {
        cel::Capacity capacity{qualified(key), Atom(key), quantity(entry.isObject() ? entry["value"] : entry)};
        const Value& policy = entry["requestPolicy"];
        if (!policy.isObject())
            return capacity;
        const auto optional = [this](const Value& value) {
            return value.isNull() ? std::nullopt : std::optional(quantity(value));
        };
        const Value& range = policy["validRange"];
        capacity.policy = std::make_shared<const cel::RequestPolicy>(
            cel::RequestPolicy{optional(policy["default"]),
                               decodeEach(policy["validValues"], [this](const Value& item) { return quantity(item); }),
                               optional(range["min"]), optional(range["max"]), optional(range["step"])});
        return capacity;
    }

    Shared<DeviceExtras> decodeExtras(const Value& fields)
    {
        constexpr std::array<std::string_view, 4> usualFields{"name", "attributes", "capacity",
                                                              "allowMultipleAllocations"};
        const auto isUsual = [&](const Value::Member& member) {
            return std::ranges::find(usualFields, member.key) != usualFields.end();
        };
        if (std::ranges::all_of(fields.members(), isUsual))
            return {};

        DeviceExtras extras;
        extras.consumedCounters = decodeEach(fields["consumesCounters"], [this](const Value& item) {
            return CounterSet{item["counterSet"].atom(), decodeAmounts(item["counters"], "spec.devices", m_warnings),
                              decodeAtoms(item["compatibilityGroups"])};
        });
        extras.taints = decodeEach(fields["taints"], decodeTaint);
        extras.reach = decodeReach(fields);
        extras.bindsToNode = fields["bindsToNode"].toBool();
        extras.bindingConditions = decodeAtoms(fields["bindingConditions"]);
        extras.bindingFailureConditions = decodeAtoms(fields["bindingFailureConditions"]);
        addNodeResources(extras, fields);
        return Shared(std::move(extras));
    }

    void addNodeResources(DeviceExtras& extras, const Value& fields)
    {
        const auto amountOr = [this](const Value& amount, int fallback) {
            return amount.isNull() ? Quantity(fallback) : quantity(amount);
        };
        // As 1.36 spells it.
        for (const auto& [resource, mapping] : fields["nodeAllocatableResourceMappings"].members()) {
            extras.nodeResources.push_back(
                {Atom(resource), mapping["capacityKey"].atom(), amountOr(mapping["allocationMultiplier"], 1)});
        }
        for (const auto& [resource, entry] : fields["nodeAllocatableResources"].members()) {
            if (const Value& mapping = entry["mapping"]; mapping.isObject()) {
                const Atom key = mapping["capacityKey"].atom();
                extras.nodeResources.push_back(
                    {Atom(resource), key,
                     amountOr(mapping[key.isEmpty() ? "deviceMultiplier" : "capacityMultiplier"], 1)});
            }
            if (const Value& overhead = entry["overhead"]; overhead.isObject()) {
                extras.nodeOverheads.push_back(
                    {Atom(resource), amountOr(overhead["perPod"], 0), amountOr(overhead["perContainer"], 0)});
            }
        }
    }

    Atom m_driver;
    std::string_view m_version;
    Warnings& m_warnings;
    QStringList m_given;
    std::size_t m_index = 0;
    std::string m_buffer;
};

} // namespace

void decodeBody(ResourceSlice& slice, const Value& manifest, Warnings& warnings)
{
    // v1alpha2 has no spec and no pools. Its devices follow another model, which is not read.
    const bool isLegacy = !manifest.contains("spec");
    const Value& spec = isLegacy ? manifest : manifest["spec"];
    slice.driver = spec[isLegacy ? "driverName" : "driver"].atom();
    slice.pool = isLegacy ? Atom(slice.name) : Atom(spec["pool"]["name"].scalarText());
    slice.generation = std::max<std::int64_t>(spec["pool"]["generation"].toInt(), 0);
    slice.sliceCount = spec["pool"]["resourceSliceCount"].toInt(1);
    slice.reach = decodeReach(spec);
    slice.counterSets = decodeEach(spec["sharedCounters"], [&](const Value& item) {
        return CounterSet{item["name"].atom(), decodeAmounts(item["counters"], "spec.sharedCounters", warnings)};
    });
    slice.skippedNodeOperations = decodeAtoms(spec["skipNodeOperations"]);
    slice.partitionTypeAttribute = spec["partitionTypeAttribute"].atom();
    DeviceDecoder devices(slice, warnings);
    slice.devices = interned(decodeEach(spec["devices"], [&](const Value& item) { return devices.decode(item); }),
                             areIdenticalDevices);
    slice.updateDigest();

    if (slice.reach.kind == Reach::Kind::Unset && !slice.devices.empty())
        warnings.add("spec", Warnings::tr("The slice names no node, selector or allNodes, so no node can use it."));
}

void decodeBody(DeviceTaintRule& rule, const Value& manifest, Warnings& /*warnings*/)
{
    if (const Value& selector = manifest["spec"]["deviceSelector"]; selector.isObject()) {
        rule.selector = {selector["driver"].atom(), selector["pool"].atom(), selector["device"].atom(),
                         selector["deviceClassName"].atom(), decodeExpressions(selector["selectors"])};
    }
    rule.taint = decodeTaint(manifest["spec"]["taint"]);
    rule.conditions = decodeConditions(manifest["status"]["conditions"]);
}

} // namespace claimboard::api::decoding

#include "api/resource/slice.h"

#include "api/resource/digest.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api {

namespace {

void digestCapacity(Digest& digest, const cel::Capacity& capacity)
{
    digest.add(capacity.spelling).add(capacity.value).add(capacity.policy != nullptr);
    if (!capacity.policy)
        return;
    const cel::RequestPolicy& policy = *capacity.policy;
    for (const auto& bound : {policy.defaultAmount, policy.minimum, policy.maximum, policy.step})
        digest.add(bound.has_value()).add(bound.value_or(Quantity()));
    for (const Quantity& amount : policy.validValues)
        digest.add(amount);
    digest.add(policy.validValues.size());
}

void digestCounters(Digest& digest, const std::vector<CounterSet>& sets)
{
    for (const CounterSet& set : sets) {
        digest.add(set.name).add(set.counters).add(set.compatibilityGroups.size());
        for (const Atom group : set.compatibilityGroups)
            digest.add(group);
    }
    digest.add(sets.size());
}

void digestExtras(Digest& digest, const DeviceExtras& extras)
{
    digestCounters(digest, extras.consumedCounters);
    for (const Taint& taint : extras.taints)
        digest.add(taint.key).add(taint.value).add(static_cast<std::uint64_t>(taint.effect));
    for (const NodeResourceMapping& mapping : extras.nodeResources)
        digest.add(mapping.resource).add(mapping.capacityKey).add(mapping.multiplier);
    for (const NodeOverhead& overhead : extras.nodeOverheads)
        digest.add(overhead.resource).add(overhead.perPod).add(overhead.perContainer);
    digest.add(extras.nodeOverheads.size());
    digest.add(extras.taints.size()).add(extras.nodeResources.size()).add(extras.bindingConditions.size());
}

} // namespace

bool Reach::includes(const Object& candidate) const
{
    return kind == Kind::AllNodes || (kind == Kind::OneNode && node == std::string_view(candidate.name)) ||
           (kind == Kind::Selected && selector->matches(candidate));
}

const cel::Attribute* Device::attribute(Atom qualifiedName) const
{
    const auto found = std::ranges::find(attributes, qualifiedName, &cel::Attribute::name);
    return found != attributes.end() ? &*found : nullptr;
}

const cel::Capacity* Device::capacity(Atom qualifiedName) const
{
    const auto found = std::ranges::find(capacities, qualifiedName, &cel::Capacity::name);
    return found != capacities.end() ? &*found : nullptr;
}

std::string scalarText(const cel::Scalar& scalar)
{
    if (const auto* number = std::get_if<std::int64_t>(&scalar))
        return std::to_string(*number);
    if (const auto* flag = std::get_if<bool>(&scalar))
        return *flag ? "true" : "false";
    const auto* text = std::get_if<Atom>(&scalar);
    return (text ? *text : std::get<cel::VersionText>(scalar).text).string();
}

std::string attributeText(const cel::Attribute& attribute)
{
    std::vector<std::string> texts;
    for (const cel::Scalar& scalar : attribute.values())
        texts.push_back(scalarText(scalar));
    return join(texts, ", ");
}

std::string_view bareName(std::string_view qualifiedName)
{
    return qualifiedName.substr(qualifiedName.find('/') + 1);
}

bool ResourceSlice::reaches(const Object& node) const
{
    if (reach.kind != Reach::Kind::PerDevice)
        return reach.includes(node);
    return std::ranges::any_of(devices, [&](const Device& device) { return device.extras->reach.includes(node); });
}

void SliceDigest::extend(Column column)
{
    const auto known = std::ranges::find_if(
        columns, [&](const Column& one) { return one.name == column.name && one.isCapacity == column.isCapacity; });
    Column& extended = known != columns.end()
                           ? *known
                           : columns.emplace_back(Column{column.name, column.isCapacity, column.name.identity()});
    extended.digest = Digest().add(column.digest).add(extended.digest).value();
}

void ResourceSlice::updateDigest()
{
    digest = {};
    Digest structure;
    structure.add(driver)
        .add(static_cast<std::uint64_t>(reach.kind))
        .add(unknownField)
        .add(skippedNodeOperations.size());
    hasCompatibilityGroups = false;
    digestCounters(structure, counterSets);
    for (std::size_t position = 0; position < devices.size(); ++position) {
        const Device& device = devices[position];
        structure.add(device.name).add(device.isShareable).add(device.extras.isSet());
        if (device.extras.isSet())
            digestExtras(structure, *device.extras);
        for (const CounterSet& consumed : device.extras->consumedCounters)
            hasCompatibilityGroups |= !consumed.compatibilityGroups.empty();
        for (const cel::Attribute& attribute : device.attributes) {
            digest.extend({attribute.name, false, Digest().add(position).add(digestOf(attribute)).value()});
            // A list fails every selector where its gate is off, whichever attributes the selector reads.
            if (attribute.list)
                structure.add(position).add(attribute.name);
        }
        for (const cel::Capacity& capacity : device.capacities) {
            Digest entry = Digest().add(position);
            digestCapacity(entry, capacity);
            digest.extend({capacity.name, true, entry.value()});
            // A share consumes of every capacity, asked for or not.
            if (device.isShareable)
                structure.add(entry.value());
        }
    }
    digest.structure = structure.value();
    digest.columns.shrink_to_fit();
}

} // namespace claimboard::api

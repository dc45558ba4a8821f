#include "cel/devicedata.h"

#include "base/text.h"
#include "cel/values/semver.h"

#include <map>

namespace claimboard::cel {

namespace {

Datum toDatum(const Scalar& scalar, Arena& arena)
{
    if (const auto* text = std::get_if<Atom>(&scalar))
        return Datum::ofText(text->view());
    if (const auto* number = std::get_if<std::int64_t>(&scalar))
        return Datum::ofInt(*number);
    if (const auto* flag = std::get_if<bool>(&scalar))
        return Datum::ofBool(*flag);
    const Atom text = std::get<VersionText>(scalar).text;
    if (std::optional<SemVer> version = SemVer::parse(text))
        return arena.object(Kind::Version, std::move(*version));
    return arena.error(concat("parse semantic version: ", text));
}

Datum toDatum(const Attribute& attribute, Arena& arena)
{
    if (!attribute.list)
        return toDatum(attribute.scalar, arena);
    std::vector<Datum> items;
    for (const Scalar& scalar : attribute.values()) {
        if (items.emplace_back(toDatum(scalar, arena)).isError())
            return items.back();
    }
    return arena.list(std::move(items));
}

Datum toDatum(const Capacity& capacity, Arena& /*arena*/)
{
    return Datum::ofObject(Kind::Quantity, &capacity.value);
}

template <typename Entry>
std::optional<Datum> lookUpIn(std::span<const Entry> entries, Atom key, Arena& arena)
{
    for (const Entry *entry = entries.data(), *end = entry + entries.size(); entry != end; ++entry) {
        if (entry->name == key)
            return toDatum(*entry, arena);
    }
    return std::nullopt;
}

template <typename Entry>
Datum groupByDomain(std::span<const Entry> entries, Arena& arena)
{
    // Sorted, so that the outcome does not depend on the order in which a slice lists them.
    std::map<std::string_view, std::map<std::string_view, Datum>> sorted;
    for (const Entry& entry : entries) {
        const std::string_view name = entry.name.view();
        const std::size_t slash = name.find('/');
        const Datum value = toDatum(entry, arena);
        if (value.isError())
            return value;
        sorted[name.substr(0, slash)].emplace(name.substr(slash + 1), value);
    }
    std::vector<MapEntry> domains;
    for (const auto& [domain, values] : sorted) {
        std::vector<MapEntry> names;
        for (const auto& [name, value] : values)
            names.push_back({Datum::ofText(name), value});
        domains.push_back({Datum::ofText(domain), arena.map(std::move(names))});
    }
    return arena.map(std::move(domains)).withEmptyDefault();
}

} // namespace

std::optional<Datum> lookUp(const DeviceView& device, Section section, Atom key, Arena& arena)
{
    return section == Section::Capacity ? lookUpIn(device.capacities, key, arena)
                                        : lookUpIn(device.attributes, key, arena);
}

Datum mapOfDomains(const DeviceView& device, Section section, Arena& arena)
{
    return section == Section::Capacity ? groupByDomain(device.capacities, arena)
                                        : groupByDomain(device.attributes, arena);
}

} // namespace claimboard::cel

#include "api/core/resourcelist.h"

#include <algorithm>

namespace claimboard::api {

const Quantity* ResourceList::find(Atom name) const
{
    for (const Entry& entry : m_entries) {
        if (entry.name == name)
            return &entry.amount;
    }
    return nullptr;
}

Quantity ResourceList::operator[](Atom name) const
{
    const Quantity* amount = find(name);
    return amount ? *amount : Quantity();
}

Quantity& ResourceList::edit(Atom name)
{
    for (Entry& entry : m_entries) {
        if (entry.name == name)
            return entry.amount;
    }
    return m_entries.insert(std::ranges::lower_bound(m_entries, name, {}, &Entry::name), {name, Quantity()})->amount;
}

ResourceList& ResourceList::operator+=(const ResourceList& other)
{
    for (const Entry& entry : other)
        edit(entry.name) += entry.amount;
    return *this;
}

ResourceList& ResourceList::operator-=(const ResourceList& other)
{
    for (const Entry& entry : other)
        edit(entry.name) -= entry.amount;
    return *this;
}

void ResourceList::raiseTo(const ResourceList& other)
{
    for (const Entry& entry : other) {
        Quantity& amount = edit(entry.name);
        amount = std::max(amount, entry.amount);
    }
}

void ResourceList::addMissing(const ResourceList& other)
{
    for (const Entry& entry : other) {
        if (!find(entry.name))
            edit(entry.name) = entry.amount;
    }
}

bool isExtendedResource(std::string_view name)
{
    return name.find('/') != std::string_view::npos && name.find("kubernetes.io/") == std::string_view::npos &&
           !name.starts_with("requests.");
}

} // namespace claimboard::api

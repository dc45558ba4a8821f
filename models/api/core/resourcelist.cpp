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
    std::vector<Entry>& entries = m_entries.edit();
    for (Entry& entry : entries) {
        if (entry.name == name)
            return entry.amount;
    }
    return entries.insert(std::ranges::lower_bound(entries, name, {}, &Entry::name), {name, Quantity()})->amount;
}

void ResourceList::intern()
{
    if (!m_entries.isSharedWith({}))
        m_entries = interned(std::move(m_entries.edit()), [](const Entry& first, const Entry& second) {
            return first.name == second.name && first.amount.isIdenticalTo(second.amount);
        });
}

ResourceList& ResourceList::operator+=(const ResourceList& other)
{
    if (empty())
        return *this = other;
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

#include "api/core/resourcelist.h"

#include <algorithm>

namespace claimboard::dra {

const Quantity* Amounts::find(Atom name) const
{
    for (const Entry& entry : m_entries) {
        if (entry.name == name)
            return &entry.amount;
    }
    return nullptr;
}

Quantity Amounts::operator[](Atom name) const
{
    const Quantity* amount = find(name);
    return amount ? *amount : Quantity();
}

Quantity& Amounts::edit(Atom name)
{
    for (Entry& entry : m_entries) {
        if (entry.name == name)
            return entry.amount;
    }
    return m_entries.insert(std::ranges::lower_bound(m_entries, name, {}, &Entry::name), {name, Quantity()})->amount;
}

Amounts& Amounts::operator+=(const Amounts& other)
{
    for (const Entry& entry : other)
        edit(entry.name) += entry.amount;
    return *this;
}

Amounts& Amounts::operator-=(const Amounts& other)
{
    for (const Entry& entry : other)
        edit(entry.name) -= entry.amount;
    return *this;
}

void Amounts::raiseTo(const Amounts& other)
{
    for (const Entry& entry : other) {
        Quantity& amount = edit(entry.name);
        amount = std::max(amount, entry.amount);
    }
}

bool isExtendedResource(std::string_view name)
{
    return name.find('/') != std::string_view::npos && name.find("kubernetes.io/") == std::string_view::npos &&
           !name.starts_with("requests.");
}

} // namespace claimboard::dra

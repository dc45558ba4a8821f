#pragma once

#include "base/atom.h"
#include "base/shared.h"
#include "manifest/quantity.h"

namespace claimboard::api {

namespace resource {
inline const Atom cpu("cpu");
inline const Atom memory("memory");
inline const Atom pods("pods");
} // namespace resource

/// Quantities by name, in name order: a node's resources, a device's counters, a share's capacities.
class ResourceList
{
public:
    struct Entry {
        Atom name;
        Quantity amount;
        bool operator==(const Entry&) const = default;
    };

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool empty() const { return m_entries.empty(); }
    std::size_t size() const { return m_entries.size(); }

    const Quantity* find(Atom name) const;
    /// Zero where the name is absent.
    Quantity operator[](Atom name) const;
    /// Added as zero if absent.
    Quantity& edit(Atom name);
    void reserve(std::size_t count) { m_entries.edit().reserve(count); }
    /// Shares the memory of an identical list, as interned() does.
    void intern();
    bool isSharedWith(const ResourceList& other) const { return m_entries.isSharedWith(other.m_entries); }

    ResourceList& operator+=(const ResourceList& other);
    ResourceList& operator-=(const ResourceList& other);
    /// Raises each amount to the other's, where that is larger.
    void raiseTo(const ResourceList& other);

    /// Takes the other's amounts for the names that are absent here.
    void addMissing(const ResourceList& other);

    bool operator==(const ResourceList&) const = default;

private:
    SharedList<Entry> m_entries;
};

/// The prefix of the name by which a pod can ask for any class as an extended resource.
inline constexpr std::string_view implicitResourcePrefix = "deviceclass.resource.kubernetes.io/";

/// Whether it is a name like nvidia.com/gpu, and not one of Kubernetes' own.
bool isExtendedResource(std::string_view name);

} // namespace claimboard::api

#pragma once

#include "api/snapshot.h"

// Searches for which a snapshot has no index. Their results borrow from it.

namespace claimboard::views {

/// The objects of type T in one namespace, by name.
template <typename T>
std::vector<const T*> objectsIn(const api::Snapshot& snapshot, Atom ns, api::GroupKind kind = T::staticKind())
{
    std::vector<const T*> objects;
    const api::Snapshot::Table& table = snapshot.table(kind);
    for (auto entry = table.lowerBound({ns, {}}); entry != table.end() && entry->first.ns == ns; ++entry) {
        if (const T* object = api::objectAs<T>(entry->second.get()))
            objects.push_back(object);
    }
    return objects;
}

/// The templates, then the claims, that name a class.
std::vector<const api::Object*> usersOfClass(const api::Snapshot& snapshot, Atom className);

} // namespace claimboard::views

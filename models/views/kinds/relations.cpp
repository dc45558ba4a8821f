#include "views/kinds/relations.h"

#include "views/kinds/objectcells.h"

#include <algorithm>

namespace claimboard::views {

std::vector<const api::Object*> usersOfClass(const api::Snapshot& snapshot, Atom className)
{
    const auto namesClass = [&](const api::Request& request) {
        return std::ranges::find(request.alternatives, className, &api::Alternative::className) !=
               request.alternatives.end();
    };
    std::vector<const api::Object*> users;
    for (const api::GroupKind kind : {api::kind::ResourceClaimTemplate, api::kind::ResourceClaim}) {
        for (const auto& entry : snapshot.table(kind)) {
            const api::ClaimSpec* spec = cells::claimSpecOf(*entry.second);
            if (spec && std::ranges::any_of(spec->requests, namesClass))
                users.push_back(entry.second.get());
        }
    }
    return users;
}

} // namespace claimboard::views

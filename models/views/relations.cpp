#include "views/relations.h"

#include "views/objectcells.h"

#include <algorithm>

namespace claimboard::views {

std::vector<const dra::Object*> usersOfClass(const dra::Snapshot& snapshot, Atom className)
{
    const auto namesClass = [&](const dra::Request& request) {
        return std::ranges::find(request.alternatives, className, &dra::Alternative::className) !=
               request.alternatives.end();
    };
    std::vector<const dra::Object*> users;
    for (const Atom kind : {dra::kind::ResourceClaimTemplate, dra::kind::ResourceClaim}) {
        for (const auto& entry : snapshot.table(kind)) {
            const dra::ClaimSpec* spec = cells::claimSpecOf(*entry.second);
            if (spec && std::ranges::any_of(spec->requests, namesClass))
                users.push_back(entry.second.get());
        }
    }
    return users;
}

} // namespace claimboard::views

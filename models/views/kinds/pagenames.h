#pragma once

#include "base/text.h"
#include "views/kinds/kindtable.h"
#include "views/kinds/route.h"

namespace claimboard::views {

inline std::vector<Atom> fixedPages()
{
    return {page::overview,     page::queue,    page::whatIf,   page::poolStatus, page::extendedResources,
            page::allResources, page::settings, page::clusters, page::appearance, page::usage};
}

/// What a route may begin with.
inline QStringList pageNames()
{
    QStringList names;
    for (const Atom page : fixedPages())
        names.append(toQString(page));
    for (const KindInfo& info : kindTable())
        names.append(toQString(info.page()));
    return names;
}

} // namespace claimboard::views

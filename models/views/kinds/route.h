#pragma once

#include "api/meta/object.h"
#include "base/result.h"

#include <QString>

namespace claimboard::views {

/// The pages that are not a kind's. A kind's page is named by its plural.
namespace page {
inline const Atom overview("overview");
inline const Atom queue("queue");
inline const Atom whatIf("whatif");
inline const Atom poolStatus("poolstatus");
inline const Atom extendedResources("extendedresources");
inline const Atom allResources("resources");
inline const Atom settings("settings");
inline const Atom clusters("clusters");
inline const Atom usage("usage");
inline const Atom appearance("appearance");
} // namespace page

/// A place in the window: a page, a kind's list, or an object.
struct Route {
    Atom page = page::overview;
    Atom ns; ///< Without a name, it narrows a list.
    std::string name;
    QString clusterId; ///< Empty for the selected cluster.

    static Route list(api::GroupKind kind, Atom ns = {});
    static Route object(const api::ObjectRef& ref, QString clusterId = {});
    /// Reads a page's name, or PLURAL[/NAMESPACE][/NAME]. With `ns`, the namespace may be left out.
    static Result<Route> parse(const QString& text, Atom ns = {});

    /// Empty for a page that is not a kind's.
    api::GroupKind kind() const;
    bool isObject() const { return !name.empty(); }
    api::ObjectRef ref() const { return {kind(), ns, name}; }
    QString toString() const;

    bool operator==(const Route&) const = default;
};

} // namespace claimboard::views

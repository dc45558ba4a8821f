#pragma once

#include "views/cells/cell.h"
#include "views/kinds/surroundings.h"

#include <QString>

#include <span>
#include <vector>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {

/// A column of a kind's own.
struct Column {
    const char* title; ///< Marked for translation in the context "Kinds". It also names the column in the settings.
    /// Depends on the object alone, so that only a change to that can move its row.
    Cell (*cell)(const api::Object& object) = [](const api::Object&) { return Cell(); };
    /// Takes its place where the cell depends on other objects. A list that is sorted by it is made anew at each
    /// change.
    Cell (*cellAmid)(const Surroundings& around, const api::Object& object) = nullptr;
};

/// The branch of the resource tree under which a kind stands.
enum class Branch : std::uint8_t { Dra, ClusterResources, Workloads, Unlisted };

/// All that the tree, the settings, lists and routes know of a kind.
struct KindInfo {
    api::GroupKind kind;
    const char* singularSource;
    const char* pluralSource;
    Branch branch = Branch::Unlisted;
    std::vector<Column> columns;
    /// The chip beside an object's name, if the kind has states.
    Cell (*state)(const api::Object& object) = nullptr;
    bool isEditable = true; ///< Whether Create and Edit are offered.
    /// Has its place wherever DRA is served, even if the kind itself is not.
    bool needsOnlyDra = false;
    /// Whether its columns read the inventory. Its list is then made anew at each change, and searched by them too.
    bool needsInventory = false;

    QString singular() const;
    QString plural() const;
    /// Its name in a Route.
    Atom page() const;
    bool isNamespaced() const;
    bool isOfferedBy(const cluster::Cluster& cluster) const;
};

/// In the order of the tree.
std::span<const KindInfo> kindTable();
/// Null for a kind that has no page.
const KindInfo* findKind(api::GroupKind kind);

/// "Resource Claim", or the API's name for a kind that has no page.
QString kindName(api::GroupKind kind);
QString columnTitle(const Column& column);

} // namespace claimboard::views

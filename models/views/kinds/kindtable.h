#pragma once

#include "views/cells/cell.h"
#include "views/kinds/surroundings.h"

#include <QString>

#include <span>
#include <vector>

namespace claimboard::cluster {
class Cluster;
struct ServedKind;
} // namespace claimboard::cluster

namespace claimboard::views {

/// A column of a kind's own.
struct Column {
    const char* title; ///< Marked for translation in the context "Kinds". It also names the column in the settings.
    /// Depends on the object alone, so that only a change to that can move its row.
    Cell (*cell)(const api::Object& object) = [](const api::Object&) { return Cell(); };
    /// Takes its place where the cell depends on other objects. A list that is sorted by it is made anew at each
    /// change.
    Cell (*cellAmid)(const Surroundings& around, const api::Object& object) = nullptr;

    int tableCell = -1;  ///< Where a server prints the column: its place in a cluster::TableRow.
    bool isWide = false; ///< Hidden until the user asks for it.
};

/// A check box by which a list keeps to some of its objects.
struct ListFilter {
    const char* title = nullptr; ///< Marked for translation in the context "Kinds".
    bool (*keeps)(const api::Object& object) = nullptr;
};

/// The branch of the resource tree under which a kind stands.
enum class Branch : std::uint8_t { Dra, ClusterResources, Workloads, Unlisted };

/// All that the tree, the settings, lists and routes know of a kind.
struct KindInfo {
    api::GroupKind kind;
    const char* singularSource = nullptr; ///< Null where it goes by the name that its API gives it.
    const char* pluralSource = nullptr;
    Branch branch = Branch::Unlisted;
    std::vector<Column> columns;
    /// The chip beside an object's name, if the kind has states.
    Cell (*state)(const api::Object& object) = nullptr;
    bool isEditable = true; ///< Whether Create and Edit are offered.
    /// Has its place wherever DRA is served, even if the kind itself is not.
    bool needsOnlyDra = false;
    /// Whether its columns read the inventory. Its list is then made anew at each change, and searched by them too.
    bool needsInventory = false;

    /// Its objects tell what happened to others, and a snapshot has only some. Its first column stands in the place of
    /// their names, and its second is the time by which they are sorted.
    bool isHistory = false;
    ListFilter filter;
    /// Set outside kindTable(), for a kind that is listed as its server prints it.
    const cluster::ServedKind* printed = nullptr;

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
/// "NetworkPolicies", from the kind NetworkPolicy and the resource networkpolicies.
QString pluralName(api::GroupKind kind, std::string_view resource);
/// A kind's name in a Route: its plural, with its group where an earlier kind has the same. Empty for an unknown kind.
Atom pageOf(api::GroupKind kind);
QString columnTitle(const Column& column);

} // namespace claimboard::views

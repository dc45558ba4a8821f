#pragma once

#include "api/snapshot.h"
#include "views/kinds/kindtable.h"

#include <QStringList>

#include <map>
#include <set>
#include <stop_token>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {

/// A row of a list: an object, or in a tree the heading of a cluster or of one of its namespaces.
/// It borrows its object from a snapshot, so that a list of any length is moved about as plain bytes.
struct ListRow {
    cluster::Cluster* cluster = nullptr; ///< Only compared, off the GUI thread.
    Atom clusterName;
    Atom ns;                             ///< Empty in a cluster's heading.
    const api::Object* object = nullptr; ///< Null in a heading.

    ListRow clusterHeading() const { return {cluster, clusterName}; }
    ListRow namespaceHeading() const { return {cluster, clusterName, ns}; }
    std::pair<const cluster::Cluster*, Atom> group() const { return {cluster, ns}; }
};

struct ListColumn {
    enum class Role : std::uint8_t { Cluster, Namespace, Name, Own, Created, Edit, Yaml, Delete };

    Role role = Role::Name;
    const Column* own = nullptr;

    bool isAction() const { return role >= Role::Edit; }
    bool isWide() const { return own && own->isWide; }
    /// Stable between versions and languages, for the settings.
    QString id() const;
    QString title() const;
    /// Not for an action. ListQuery::cell() also knows those that need more than the row.
    Cell cell(const ListRow& row) const;
};

std::vector<ListColumn> listColumns(const KindInfo& kind);

/// Which rows a list has, and in what order. A value, which any thread may use.
class ListQuery
{
public:
    explicit ListQuery(const KindInfo& kind);

    /// Every word must occur in a cell or a label, in any case. A word ns:NAME keeps to that namespace.
    void setSearch(const QString& text);
    /// Keeps to one namespace, whatever the search. Empty for all.
    void setNamespace(Atom ns) { m_pickedNamespace = ns; }
    bool hasSearch() const
    {
        return isFiltered || !m_words.isEmpty() || !m_namespaces.isEmpty() || !m_pickedNamespace.isEmpty();
    }
    Cell cell(const ListColumn& column, const ListRow& row) const;
    /// Whether a change to other objects can move a row, so that changes cannot be merged in one by one.
    bool dependsOnSurroundings() const;
    bool matches(const ListRow& row) const;

    /// Whether a heading above the row is collapsed.
    bool isFolded(const ListRow& row) const;
    /// The headings that a tree has above an object's row, outermost first.
    std::vector<ListRow> headingsOf(const ListRow& row) const;

    void sort(std::vector<ListRow>& rows) const;
    /// Where the row is in sorted rows, or would be.
    std::size_t positionOf(const ListRow& row, const std::vector<ListRow>& rows) const;
    bool sortsAlike(const ListRow& left, const ListRow& right) const;

    ListColumn sortColumn;
    bool isDescending = false;
    bool isTree = false;
    bool isFiltered = false; ///< By the kind's own filter.
    std::set<std::pair<const cluster::Cluster*, Atom>> collapsed;
    std::map<const cluster::Cluster*, Surroundings> surroundings;

private:
    struct Keyed;
    Keyed keyed(const ListRow& row) const;
    std::weak_ordering compare(const Keyed& left, const Keyed& right) const;

    const KindInfo* m_kind;
    QStringList m_words;
    QStringList m_namespaces;
    Atom m_pickedNamespace;
};

/// A query's answer, with the snapshots that its rows borrow from.
struct Listing {
    struct Source {
        ListRow heading;
        api::SnapshotPtr snapshot;
    };

    std::vector<Source> sources;
    std::vector<ListRow> rows;
    /// How many objects match under each heading of a tree, folded or not.
    std::map<std::pair<const cluster::Cluster*, Atom>, int> groupSizes;
    int matchCount = 0;
};

Listing makeListing(api::GroupKind kind, const ListQuery& query, std::vector<Listing::Source> sources,
                    const std::stop_token& stop = {});

/// Orders names as people do, node-2 before node-10. Only equal names are equivalent.
std::weak_ordering compareNaturally(std::string_view left, std::string_view right);

} // namespace claimboard::views

// What the list shows. How it follows changes is in objectlistupdates.cpp.

#include "views/lists/objectlistmodel.h"

#include "base/text.h"
#include "views/clusters/clusterset.h"

#include <algorithm>

namespace claimboard::views {

ObjectListModel::ObjectListModel(const KindInfo& kind, ClusterSet& clusters, QObject* parent)
    : QAbstractTableModel(parent)
    , m_kind(kind)
    , m_clusters(clusters)
    , m_columns(listColumns(kind))
    , m_query(kind)
    , m_wantedQuery(kind)
{
    m_throttle.setSingleShot(true);
    connect(&m_throttle, &QTimer::timeout, this, &ObjectListModel::catchUp);
    connect(&clusters, &ClusterSet::opened, this, [this](cluster::Cluster* cluster) {
        watch(cluster);
        relist();
    });
    connect(&clusters, &ClusterSet::closed, this, &ObjectListModel::drop);
    connect(&clusters, &ClusterSet::accessChanged, this, &ObjectListModel::announceUpdate);
    for (cluster::Cluster* cluster : clusters.all())
        watch(cluster);
    relist();
}

int ObjectListModel::columnOf(ListColumn::Role role) const
{
    const auto found = std::ranges::find(m_columns, role, &ListColumn::role);
    return found != m_columns.end() ? static_cast<int>(found - m_columns.begin()) : -1;
}

api::ObjectPtr ObjectListModel::objectAt(int row) const
{
    const ListRow& listed = rowAt(row);
    for (const Listing::Source& source : m_listing.sources) {
        if (listed.object && source.heading.cluster == listed.cluster)
            return source.snapshot->find(listed.object->ref());
    }
    return nullptr;
}

int ObjectListModel::totalCount() const
{
    std::size_t total = 0;
    for (const Listing::Source& source : m_listing.sources)
        total += source.snapshot->table(m_kind.kind).size();
    return static_cast<int>(total);
}

void ObjectListModel::setSearch(const QString& text)
{
    m_wantedQuery.setSearch(text);
    relist();
}

void ObjectListModel::setTree(bool isTree)
{
    if (std::exchange(m_wantedQuery.isTree, isTree) != isTree)
        relist();
}

void ObjectListModel::setCollapsed(int headingRow, bool isCollapsed)
{
    if (isCollapsed)
        m_wantedQuery.collapsed.insert(rowAt(headingRow).group());
    else
        m_wantedQuery.collapsed.erase(rowAt(headingRow).group());
    relist();
}

void ObjectListModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount() || m_columns[column].isAction())
        return;
    m_wantedQuery.sortColumn = m_columns[column];
    m_wantedQuery.isDescending = order == Qt::DescendingOrder;
    relist();
}

void ObjectListModel::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    if (!isPaused) {
        for (cluster::Cluster* cluster : m_clusters.all())
            cluster->hurry(m_kind.kind);
    }
    catchUp();
}

int ObjectListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_listing.rows.size());
}

int ObjectListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

Cell ObjectListModel::cellAt(const ListRow& row, const ListColumn& column) const
{
    if (!row.object) {
        const auto size = m_listing.groupSizes.find(row.group());
        if (column.role != ListColumn::Role::Name || size == m_listing.groupSizes.end())
            return {};
        Cell heading = Cell::strong(
            tr("%1 (%2)").arg(toQString(row.ns.isEmpty() ? row.clusterName : row.ns), QString::number(size->second)));
        heading.hint = m_query.collapsed.contains(row.group()) ? tr("Collapsed") : tr("Expanded");
        return heading;
    }
    if (!column.isAction())
        return column.cell(row);

    Cell action = Cell::action(column.title());
    if (column.role != ListColumn::Role::Yaml) {
        const char* verb = column.role == ListColumn::Role::Edit ? "update" : "delete";
        action.hint = m_clusters.refusal(*row.cluster, verb, m_kind.kind, row.ns);
        action.isEnabled = action.hint.isEmpty();
    }
    return action;
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? cellAt(rowAt(index.row()), m_columns[index.column()]).data(role) : QVariant();
}

QVariant ObjectListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const ListColumn& column = m_columns[section];
    if (role == Qt::DisplayRole && column.isAction())
        return m_columns[section - 1].isAction() ? QString() : tr("Actions");
    return role == Qt::DisplayRole || role == Qt::AccessibleTextRole ? column.title() : QVariant();
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren : Qt::NoItemFlags;
}

} // namespace claimboard::views

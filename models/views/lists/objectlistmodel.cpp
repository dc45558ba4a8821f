#include "views/lists/objectlistmodel.h"

#include "base/text.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/inventorycache.h"
#include "views/clusters/kindwatch.h"

#include <QElapsedTimer>

#include <algorithm>

namespace claimboard::views {

namespace {

/// More objects or changes than this could stall the GUI thread for a frame, and go to the pool.
constexpr std::size_t mostWorkInPlace = 1500;
/// Views do work for all their rows at each signal, so past this many one change of layout is cheaper.
constexpr std::size_t mostRowSignals = 4;
constexpr std::chrono::milliseconds restBetweenListings(500);

/// `rows` without those at the sorted positions `removed`, and with `added`, which is sorted too.
std::vector<ListRow> mergedRows(const std::vector<ListRow>& rows, const std::vector<std::size_t>& removed,
                                const std::vector<ListRow>& added, const ListQuery& query)
{
    std::vector<ListRow> merged;
    merged.reserve(rows.size() + added.size());
    std::size_t next = 0;
    auto gap = removed.begin();
    const auto copyUpTo = [&](std::size_t end) {
        for (; gap != removed.end() && *gap < end; next = *gap++ + 1)
            merged.insert(merged.end(), rows.data() + next, rows.data() + *gap);
        merged.insert(merged.end(), rows.data() + next, rows.data() + end);
        next = end;
    };
    for (const ListRow& row : added) {
        copyUpTo(query.positionOf(row, rows));
        merged.push_back(row);
    }
    copyUpTo(rows.size());
    return merged;
}

} // namespace

ObjectListModel::ObjectListModel(const KindInfo& kind, ClusterSet& clusters, QObject* parent,
                                 const KindWatch* kindWatch)
    : QAbstractTableModel(parent)
    , m_kind(kind)
    , m_clusters(clusters)
    , m_watch(kindWatch)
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
    if (m_watch)
        connect(m_watch, &KindWatch::changed, this, &ObjectListModel::catchUp);
    for (cluster::Cluster* cluster : clusters.all())
        watch(cluster);
    relist();
}

std::vector<cluster::Cluster*> ObjectListModel::clusters() const
{
    return m_watch ? m_watch->clusters() : m_clusters.all();
}

api::SnapshotPtr ObjectListModel::snapshotOf(const cluster::Cluster& cluster) const
{
    return m_watch ? m_watch->of(cluster).snapshot : cluster.snapshot();
}

int ObjectListModel::columnOf(ListColumn::Role role) const
{
    const auto found = std::ranges::find(m_columns, role, &ListColumn::role);
    return found != m_columns.end() ? static_cast<int>(found - m_columns.begin()) : -1;
}

api::ObjectPtr ObjectListModel::objectAt(int row) const
{
    const ListRow& listed = rowAt(row);
    // The row of a table has only metadata, and the cluster's own snapshot may know more.
    if (const api::ObjectPtr whole =
            m_watch && listed.object ? listed.cluster->snapshot()->find(listed.object->ref()) : nullptr;
        whole && whole->uid == listed.object->uid)
        return whole;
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

void ObjectListModel::setNamespace(Atom ns)
{
    m_wantedQuery.setNamespace(ns);
    relist();
}

void ObjectListModel::setFiltered(bool isFiltered)
{
    m_wantedQuery.isFiltered = isFiltered;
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
        return m_query.cell(column, row);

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

struct ObjectListModel::Edits {
    std::vector<std::size_t> removed; ///< Positions in the rows as they are.
    std::vector<ListRow> added;
    /// The headings that were touched, and whether each had a row before.
    std::map<std::pair<const cluster::Cluster*, Atom>, std::pair<ListRow, bool>> headings;
    bool hasMoves = false;
};

void ObjectListModel::watch(cluster::Cluster* cluster)
{
    if (!m_isPaused)
        cluster->hurry(m_kind.kind);
    connect(cluster, &cluster::Cluster::snapshotChanged, this, [this] {
        if (!m_isPaused && !m_throttle.isActive())
            m_throttle.start();
    });
}

void ObjectListModel::drop(cluster::Cluster* cluster)
{
    // Its rows go at once, since they point to it.
    cluster->disconnect(this);
    const Listing before{m_listing.sources};
    std::vector<ListRow> rows = m_listing.rows;
    std::erase_if(rows, [&](const ListRow& row) { return row.cluster == cluster; });
    std::erase_if(m_listing.sources, [&](const Listing::Source& source) { return source.heading.cluster == cluster; });
    std::erase_if(m_wantedQuery.collapsed, [&](const auto& group) { return group.first == cluster; });
    rearrange(std::move(rows));
    relist();
}

std::vector<Listing::Source> ObjectListModel::currentSources() const
{
    std::vector<Listing::Source> sources;
    for (cluster::Cluster* cluster : clusters())
        sources.push_back({{cluster, Atom(cluster->name().toStdString())}, snapshotOf(*cluster)});
    return sources;
}

void ObjectListModel::relist()
{
    const std::vector<Listing::Source> sources = currentSources();
    std::vector<std::shared_ptr<InventoryCache>> inventories;
    std::size_t objects = 0;
    for (const Listing::Source& source : sources) {
        inventories.push_back(m_kind.needsInventory ? InventoryCache::of(*source.heading.cluster) : nullptr);
        objects += source.snapshot->table(m_kind.kind).size();
    }
    const auto work = [kind = m_kind.kind, wanted = m_wantedQuery, sources, inventories](const std::stop_token& stop) {
        ListQuery query = wanted;
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const api::SnapshotPtr& snapshot = sources[index].snapshot;
            query.surroundings[sources[index].heading.cluster] = {
                snapshot, inventories[index] ? inventories[index]->inventoryOf(snapshot, stop) : nullptr};
        }
        Listing listing = makeListing(kind, query, sources, stop);
        return std::pair(std::move(query), std::move(listing));
    };
    const auto done = [this](std::pair<ListQuery, Listing> answer) {
        adopt(std::move(answer.first), std::move(answer.second));
    };

    if (objects > mostWorkInPlace || m_kind.needsInventory) {
        m_job.run(work, done);
    } else {
        m_job.cancel();
        done(work({}));
    }
}

void ObjectListModel::adopt(ListQuery query, Listing listing)
{
    // The old rows stay in place, and their snapshots alive, until the views have been told.
    std::vector<ListRow> rows = std::exchange(listing.rows, std::move(m_listing.rows));
    const Listing before = std::exchange(m_listing, std::move(listing));
    m_query = std::move(query);
    rearrange(std::move(rows));
    announceUpdate();
    if (m_query.dependsOnSurroundings())
        m_throttle.setInterval(restBetweenListings);
    m_throttle.start();
}

void ObjectListModel::catchUp()
{
    if (m_isPaused || m_job.isBusy())
        return;
    const auto isCurrent = [this](const Listing::Source& source) {
        return source.snapshot == snapshotOf(*source.heading.cluster);
    };
    if (std::ranges::all_of(m_listing.sources, isCurrent))
        return;
    if (m_query.dependsOnSurroundings())
        return relist();
    QElapsedTimer clock;
    clock.start();

    struct Change {
        const ListRow* source;
        const api::Object* before;
        const api::Object* after;
    };
    const std::vector<Listing::Source> before = m_listing.sources;
    std::vector<Change> changes;
    for (const Listing::Source& source : before) {
        const auto note = [&](const api::ObjectPtr* was, const api::ObjectPtr* is) {
            if (changes.size() <= mostWorkInPlace)
                changes.push_back({&source.heading, was ? was->get() : nullptr, is ? is->get() : nullptr});
        };
        snapshotOf(*source.heading.cluster)
            ->table(m_kind.kind)
            .forEachChangeSince(source.snapshot->table(m_kind.kind), note);
    }
    if (changes.size() > mostWorkInPlace)
        return relist();

    m_listing.sources = currentSources();
    for (const Listing::Source& source : m_listing.sources)
        m_query.surroundings[source.heading.cluster] = {source.snapshot};
    if (changes.empty()) {
        if (std::ranges::any_of(m_kind.columns, [](const Column& column) { return column.cellAmid != nullptr; })) {
            announceUpdate();
            m_throttle.setInterval(restBetweenListings);
        }
        return;
    }
    emit aboutToUpdate();
    Edits edits;
    for (const Change& change : changes)
        noteChange(*change.source, change.before, change.after, edits);
    apply(edits);
    announceUpdate();

    // Whatever a batch costs, as with thousands of rows selected, input keeps most of the thread.
    m_throttle.setInterval(static_cast<int>(std::clamp<qint64>(5 * clock.elapsed(), 50, 5000)));
}

void ObjectListModel::noteChange(const ListRow& source, const api::Object* before, const api::Object* after,
                                 Edits& edits)
{
    const Atom ns = (after ? after : before)->ns;
    const ListRow was{source.cluster, source.clusterName, ns, before};
    const ListRow is{source.cluster, source.clusterName, ns, after};
    const bool wasMatch = before && m_query.matches(was);
    const bool isMatch = after && m_query.matches(is);
    if (wasMatch != isMatch)
        count(isMatch ? is : was, isMatch ? 1 : -1, edits);
    if (m_query.isFolded(after ? is : was))
        return;

    if (wasMatch && isMatch && m_query.sortsAlike(was, is)) {
        m_listing.rows[m_query.positionOf(was, m_listing.rows)] = is;
        return;
    }
    if (wasMatch)
        edits.removed.push_back(m_query.positionOf(was, m_listing.rows));
    if (isMatch)
        edits.added.push_back(is);
    edits.hasMoves = edits.hasMoves || (wasMatch && isMatch);
}

void ObjectListModel::count(const ListRow& row, int step, Edits& edits)
{
    m_listing.matchCount += step;
    for (const ListRow& heading : m_query.headingsOf(row)) {
        int& size = m_listing.groupSizes[heading.group()];
        if (!m_query.isFolded(heading))
            edits.headings.try_emplace(heading.group(), heading, size > 0);
        size += step;
    }
}

void ObjectListModel::apply(Edits& edits)
{
    std::vector<ListRow>& rows = m_listing.rows;
    for (const auto& [group, touched] : edits.headings) {
        const auto& [heading, hadRow] = touched;
        if (const bool needsRow = m_listing.groupSizes[group] > 0; needsRow && !hadRow)
            edits.added.push_back(heading);
        else if (!needsRow && hadRow)
            edits.removed.push_back(m_query.positionOf(heading, rows));
    }
    std::ranges::sort(edits.removed);
    m_query.sort(edits.added);
    if (edits.hasMoves || edits.removed.size() + edits.added.size() > mostRowSignals)
        return rearrange(mergedRows(rows, edits.removed, edits.added, m_query));

    for (auto position = edits.removed.rbegin(); position != edits.removed.rend(); ++position) {
        const int row = static_cast<int>(*position);
        beginRemoveRows({}, row, row);
        rows.erase(rows.begin() + row);
        endRemoveRows();
    }
    for (const ListRow& added : edits.added) {
        const int row = static_cast<int>(m_query.positionOf(added, rows));
        beginInsertRows({}, row, row);
        rows.insert(rows.begin() + row, added);
        endInsertRows();
    }
}

/// A change of layout may not change the number of rows, so the table grows before it and shrinks after.
void ObjectListModel::rearrange(std::vector<ListRow> rows)
{
    std::vector<ListRow>& shown = m_listing.rows;
    const int before = rowCount();
    const int after = static_cast<int>(rows.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        shown.insert(shown.end(), rows.begin() + before, rows.end());
        endInsertRows();
    }
    if (before == 0)
        return;

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from)
        to.append(index(findSuccessor(shown[old.row()], rows), old.column()));
    if (after < before)
        rows.insert(rows.end(), shown.begin() + after, shown.end());
    shown = std::move(rows);
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);

    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        shown.resize(after);
        endRemoveRows();
    }
}

/// Where the row's heading, or the newest version of its object, is among `rows`. -1 if it is not.
int ObjectListModel::findSuccessor(const ListRow& row, const std::vector<ListRow>& rows) const
{
    const auto source = std::ranges::find(m_listing.sources, row.cluster,
                                          [](const Listing::Source& known) { return known.heading.cluster; });
    if (source == m_listing.sources.end())
        return -1;
    ListRow successor = row;
    if (row.object)
        successor.object = source->snapshot->find(row.object->ref()).get();
    if (!successor.object && (row.object || !m_query.isTree))
        return -1;
    const std::size_t position = m_query.positionOf(successor, rows);
    const bool isThere = position < rows.size() && rows[position].object == successor.object &&
                         rows[position].group() == successor.group();
    return isThere ? static_cast<int>(position) : -1;
}

void ObjectListModel::announceUpdate()
{
    // A view repaints only what is in sight, so one signal for all costs less than one for each.
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit updated();
}

} // namespace claimboard::views

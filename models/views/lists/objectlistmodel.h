#pragma once

#include "views/background/latestjob.h"
#include "views/lists/listquery.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace claimboard::views {

class ClusterSet;
class KindWatch;

/// The objects of one kind in every open cluster, searched, sorted and kept live. It is never reset.
///
/// A tree is the same flat table with rows for headings, because QTreeView lays out every row at each insertion.
/// Changes are merged in by binary search. A new query on a long list, or a flood of changes, is worked out on the
/// thread pool while the old rows stay. For the GUI thread.
class ObjectListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// A `kindWatch`, which must outlive it, takes the place of the clusters' snapshots.
    ObjectListModel(const KindInfo& kind, ClusterSet& clusters, QObject* parent = nullptr,
                    const KindWatch* kindWatch = nullptr);

    std::vector<cluster::Cluster*> clusters() const;
    api::SnapshotPtr snapshotOf(const cluster::Cluster& cluster) const;

    const KindInfo& kind() const { return m_kind; }
    const std::vector<ListColumn>& columns() const { return m_columns; }
    /// -1 where the kind has no such column.
    int columnOf(ListColumn::Role role) const;
    /// Valid until control returns to the event loop.
    const ListRow& rowAt(int row) const { return m_listing.rows[row]; }
    api::ObjectPtr objectAt(int row) const;

    /// What the rows now answer.
    const ListQuery& query() const { return m_query; }
    const Listing& listing() const { return m_listing; }
    /// How many objects there are, matching or not.
    int totalCount() const;
    /// Whether rows are being worked out.
    bool isBusy() const { return m_job.isBusy(); }

    void setSearch(const QString& text);
    /// Empty for all.
    void setNamespace(Atom ns);
    void setFiltered(bool isFiltered);
    void setTree(bool isTree);
    void setCollapsed(int headingRow, bool isCollapsed);
    /// A paused list does no work, and catches up when it is resumed.
    void setPaused(bool isPaused);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// Before a batch of changes from the clusters is merged in.
    void aboutToUpdate();
    /// Once after each batch of changes to the rows or their counts.
    void updated();

private:
    struct Edits;

    Cell cellAt(const ListRow& row, const ListColumn& column) const;
    void watch(cluster::Cluster* cluster);
    void drop(cluster::Cluster* cluster);
    std::vector<Listing::Source> currentSources() const;
    void relist();
    void adopt(ListQuery query, Listing listing);
    void catchUp();
    void noteChange(const ListRow& source, const api::Object* before, const api::Object* after, Edits& edits);
    void count(const ListRow& row, int step, Edits& edits);
    void apply(Edits& edits);
    void rearrange(std::vector<ListRow> rows);
    int findSuccessor(const ListRow& row, const std::vector<ListRow>& rows) const;
    void announceUpdate();

    const KindInfo& m_kind;
    ClusterSet& m_clusters;
    const KindWatch* m_watch;
    std::vector<ListColumn> m_columns;
    ListQuery m_query;
    ListQuery m_wantedQuery;
    Listing m_listing;
    LatestJob m_job{PoolFor::Lists};
    QTimer m_throttle;
    bool m_isPaused = false;
};

} // namespace claimboard::views

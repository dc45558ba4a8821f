#pragma once

#include "cluster/cluster.h"
#include "views/details/cardcontent.h"

#include <QTimer>

#include <set>

namespace claimboard::views {

/// The pods of a node that a drain evicts, in order of namespace and name.
std::vector<api::PodPtr> podsToDrain(const api::Snapshot& snapshot, Atom node);
/// Whether the pod has emptyDir data, or no controller to make it again.
bool evictionLosesWork(const api::Pod& pod);

/// Cordons a node and evicts its pods through the eviction API, asking again for as long as a budget refuses.
///
/// The cluster owns it. It stays when it has ended, so that the node's page can show how it went. For the GUI thread.
class NodeDrain : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Running, Drained, Incomplete, Cancelled };

    /// It starts at once, and takes the place of the node's earlier drain. `cordon` is the write that cordons the node.
    /// Of the pods whose eviction loses work, it takes only those whose UID is in `agreed`.
    NodeDrain(cluster::Cluster& cluster, const cluster::Write& cordon, std::set<std::string> agreed);

    /// The node's latest, or null.
    static NodeDrain* of(const cluster::Cluster& cluster, std::string_view node);
    static std::vector<NodeDrain*> runningIn(const cluster::Cluster& cluster);

    /// Sends no more evictions. The node stays cordoned.
    void cancel();

    Atom node() const { return m_node; }
    State state() const { return m_state; }
    /// The share of its pods that have gone.
    double fraction() const;
    /// How it stands, or why it has ended as it has.
    QString summary() const;
    /// A row for each pod: its progress, and what holds it up or has become of it.
    CardContent progress() const;

signals:
    void changed();
    void ended();

private:
    enum class Step : std::uint8_t { Waiting, HeldUp, Terminating, Gone, Refused };
    struct Entry {
        api::PodPtr pod;
        Step step = Step::Waiting;
        QString remark;
        bool isDue = true;
    };

    void follow(const std::vector<api::ObjectChange>& changes);
    void advance();
    void listPods(const api::Snapshot& snapshot);
    void evictNext();
    void noteAnswer(Entry& entry, const Result<cluster::Written>& answer);
    void retry();
    void conclude();
    void end(State state, const QString& why);
    Cell stepCell(const Entry& entry) const;
    /// `taken` has the UIDs of the pods that are no replacement, or that of another.
    QString fateOf(const api::Pod& gone, std::set<std::string>& taken) const;

    cluster::Cluster& m_cluster;
    Atom m_node;
    std::set<std::string> m_agreed;
    State m_state = State::Running;
    QString m_ending;
    bool m_isListed = false;
    bool m_isSending = true;
    std::vector<Entry> m_entries;
    std::set<std::string> m_siblings; ///< The UIDs of the pods that the same workloads had at the start.
    QTimer m_retry;
};

} // namespace claimboard::views

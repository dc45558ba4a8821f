#include "views/actions/nodedrain.h"

#include "api/ownership.h"
#include "base/text.h"
#include "simulation/controllers/replicas.h"
#include "simulation/evictionapi.h"
#include "views/cells/wording.h"

#include <algorithm>

namespace claimboard::views {

namespace {

/// Where the server names a budget, it does so in the causes.
QString refusalText(const Error& error)
{
    QStringList causes;
    for (const Problem& cause : error.causes)
        causes.append(cause.message);
    return causes.isEmpty() ? error.message : causes.join(u' ');
}

std::vector<const api::Pod*> siblingsOf(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const api::Owner* owner = pod.controller();
    return owner ? api::podsOf({owner->kind, pod.ns, owner->name}, snapshot) : std::vector<const api::Pod*>();
}

} // namespace

std::vector<api::PodPtr> podsToDrain(const api::Snapshot& snapshot, Atom node)
{
    const api::NodeEntry* entry = snapshot.findNode(node);
    std::vector<api::PodPtr> pods = entry ? entry->pods : std::vector<api::PodPtr>();
    std::erase_if(pods, [](const api::PodPtr& pod) { return api::staysWithNode(*pod); });
    std::ranges::sort(pods, {}, &api::Pod::key);
    return pods;
}

bool evictionLosesWork(const api::Pod& pod)
{
    return pod.deleted == 0 && (!engine::isRecreated(pod) || engine::hasLocalData(pod));
}

NodeDrain::NodeDrain(cluster::Cluster& cluster, const cluster::Write& cordon, std::set<std::string> agreed)
    : QObject(&cluster)
    , m_cluster(cluster)
    , m_node(cordon.target.name)
    , m_agreed(std::move(agreed))
{
    delete of(cluster, cordon.target.name);
    setObjectName(toQString(m_node));
    connect(&cluster, &cluster::Cluster::snapshotChanged, this, &NodeDrain::follow);
    connect(&m_retry, &QTimer::timeout, this, &NodeDrain::retry);
    m_retry.start(std::chrono::seconds(5));
    cluster.write(cordon, this, [this](const Result<cluster::Written>& answer) {
        m_isSending = false;
        if (answer)
            advance();
        else
            end(State::Incomplete, answer.error().toString());
    });
}

NodeDrain* NodeDrain::of(const cluster::Cluster& cluster, std::string_view node)
{
    return cluster.findChild<NodeDrain*>(toQString(node), Qt::FindDirectChildrenOnly);
}

std::vector<NodeDrain*> NodeDrain::runningIn(const cluster::Cluster& cluster)
{
    std::vector<NodeDrain*> running;
    std::ranges::copy_if(cluster.findChildren<NodeDrain*>(Qt::FindDirectChildrenOnly), std::back_inserter(running),
                         [](const NodeDrain* drain) { return drain->state() == State::Running; });
    return running;
}

void NodeDrain::cancel()
{
    end(State::Cancelled, tr("The drain was cancelled. The node stays cordoned."));
}

void NodeDrain::follow(const std::vector<api::ObjectChange>& changes)
{
    const auto isBudget = [](const api::ObjectChange& change) {
        return change.object().kind == api::kind::PodDisruptionBudget;
    };
    if (std::ranges::any_of(changes, isBudget))
        retry();
    else
        advance();
}

void NodeDrain::retry()
{
    for (Entry& entry : m_entries)
        entry.isDue = true;
    advance();
}

void NodeDrain::advance()
{
    const api::SnapshotPtr snapshot = m_cluster.snapshot();
    const auto* node = snapshot->find<api::Node>({}, m_node);
    const bool isCordoned = node && node->isCordoned;
    if (m_isListed && node && !isCordoned)
        end(State::Cancelled, tr("The drain has stopped, because the node was uncordoned."));
    else if (!node && !m_isListed)
        end(State::Incomplete, tr("The node cannot be seen, and so neither can its pods."));
    // Only once the cordon shows is the list of pods complete.
    if (m_state == State::Running && !m_isListed && !m_isSending && isCordoned)
        listPods(*snapshot);

    for (Entry& entry : m_entries) {
        const auto* now = snapshot->find<api::Pod>(entry.pod->ns, entry.pod->name);
        if (!now || now->uid != entry.pod->uid)
            entry.step = Step::Gone;
        else if (now->deleted != 0)
            entry.step = Step::Terminating;
    }
    if (m_state == State::Running && m_isListed && !m_isSending)
        evictNext();
    emit changed();
}

void NodeDrain::listPods(const api::Snapshot& snapshot)
{
    m_isListed = true;
    for (const api::PodPtr& pod : podsToDrain(snapshot, m_node)) {
        if (evictionLosesWork(*pod) && !m_agreed.contains(pod->uid.string()))
            m_entries.push_back({pod, Step::Refused, tr("It came after the confirmation, and would lose its work.")});
        else
            m_entries.push_back({pod});
        for (const api::Pod* sibling : siblingsOf(*pod, snapshot))
            m_siblings.insert(sibling->uid.string());
    }
}

void NodeDrain::evictNext()
{
    // Each pod has its first turn before any has a second.
    auto next = std::ranges::find(m_entries, Step::Waiting, &Entry::step);
    if (next == m_entries.end())
        next = std::ranges::find_if(m_entries,
                                    [](const Entry& entry) { return entry.step == Step::HeldUp && entry.isDue; });
    if (next == m_entries.end()) {
        if (std::ranges::all_of(m_entries, [](const Entry& entry) { return entry.step >= Step::Gone; }))
            conclude();
        return;
    }
    m_isSending = true;
    next->isDue = false;
    m_cluster.write(cluster::Write::evictionOf(*next->pod), this,
                    [this, entry = &*next](const Result<cluster::Written>& answer) {
                        m_isSending = false;
                        noteAnswer(*entry, answer);
                        advance();
                    });
}

void NodeDrain::noteAnswer(Entry& entry, const Result<cluster::Written>& answer)
{
    using enum Error::Category;
    if (answer || answer.error().category == NotFound) {
        entry.step = Step::Terminating;
        return;
    }
    // A conflict is about the budget, or says that another pod has the name now, which the snapshot will show.
    const Error& error = answer.error();
    const bool mayPass = error.httpStatus == cluster::Write::tooManyRequests || error.category == Conflict ||
                         error.category == Unreachable;
    entry.step = mayPass ? Step::HeldUp : Step::Refused;
    entry.remark = refusalText(error);
}

void NodeDrain::conclude()
{
    const api::SnapshotPtr snapshot = m_cluster.snapshot();
    QStringList left;
    for (const api::PodPtr& pod : podsToDrain(*snapshot, m_node))
        left.append(toQString(pod->key().toString()));
    if (!left.isEmpty())
        end(State::Incomplete, tr("The node still has %1.").arg(shortList(left)));
    else if (snapshot->mayLack(api::kind::Pod) || m_cluster.status().state == cluster::Status::State::Stale)
        end(State::Incomplete, tr("Not all pods can be seen, so the node may still have some."));
    else
        end(State::Drained, tr("The node is drained, and stays cordoned."));
}

void NodeDrain::end(State state, const QString& why)
{
    if (m_state != State::Running)
        return;
    m_state = state;
    m_ending = why;
    m_retry.stop();
    emit ended();
    emit changed();
}

double NodeDrain::fraction() const
{
    const auto gone = std::ranges::count(m_entries, Step::Gone, &Entry::step);
    return m_entries.empty() ? 0 : static_cast<double>(gone) / static_cast<double>(m_entries.size());
}

QString NodeDrain::summary() const
{
    if (m_state != State::Running)
        return m_ending;
    if (!m_isListed)
        return tr("Cordoning the node…");
    return tr("Pods that have gone: %1 of %2.")
        .arg(std::ranges::count(m_entries, Step::Gone, &Entry::step))
        .arg(m_entries.size());
}

Cell NodeDrain::stepCell(const Entry& entry) const
{
    if (entry.step == Step::Gone)
        return Cell::chip(tr("Evicted"), Tone::Good);
    if (entry.step == Step::Terminating)
        return Cell::chip(tr("Terminating"), Tone::Accent);
    if (entry.step == Step::Refused || m_state != State::Running)
        return Cell::chip(tr("Not evicted"), entry.step == Step::Refused ? Tone::Danger : Tone::Neutral);
    return entry.step == Step::HeldUp ? Cell::chip(tr("Held up"), Tone::Warning)
                                      : Cell::chip(tr("Waiting"), Tone::Neutral);
}

QString NodeDrain::fateOf(const api::Pod& gone, std::set<std::string>& taken) const
{
    if (!engine::isRecreated(gone))
        return tr("No controller recreates it.");
    const api::SnapshotPtr snapshot = m_cluster.snapshot();
    std::vector<const api::Pod*> pods = siblingsOf(gone, *snapshot);
    // Where a pod's name comes back, that is its replacement.
    if (const api::WorkloadKind* kind = api::controllerKindOf(gone);
        kind && kind->pods == api::WorkloadKind::Pods::Numbered)
        std::erase_if(pods, [&](const api::Pod* pod) { return pod->name != gone.name; });
    std::ranges::stable_sort(pods, {}, &api::Pod::created);
    for (const api::Pod* pod : pods) {
        if (!taken.insert(pod->uid.string()).second)
            continue;
        return pod->isBound() ? tr("Its replacement is on %1.").arg(toQString(pod->spec.nodeName))
                              : tr("Its replacement waits for a node.");
    }
    return {};
}

CardContent NodeDrain::progress() const
{
    CardContent card{tr("Drain", "a noun"), {}, {tr("Pod"), tr("Progress"), tr("Details")}};
    std::set<std::string> taken = m_siblings;
    card.list(m_entries, [&](const Entry& entry) -> CellRow {
        const bool hasLeft = entry.step == Step::Gone || entry.step == Step::Terminating;
        const QString name = toQString(entry.pod->key().toString());
        return {entry.step == Step::Gone ? Cell::plain(name) : Cell::link(entry.pod->ref(), name), stepCell(entry),
                Cell::muted(hasLeft ? fateOf(*entry.pod, taken) : entry.remark)};
    });
    card.note = summary();
    return card;
}

} // namespace claimboard::views

#include "moc_nodedrain.cpp"

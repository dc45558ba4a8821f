#include "diagnosis/fewestholders.h"

#include "allocator/nodedevices.h"
#include "api/ownership.h"
#include "scheduler/wording.h"
#include "simulation/controllers/replicas.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

using Holders = std::vector<api::ObjectRef>;

constexpr int trialsPerNode = 100;
constexpr int mostPodsLetAhead = 2;
constexpr std::int64_t mostReplicasMadeRoomFor = 8;

/// Which pods may go.
enum class Leavers : std::uint8_t {
    Ending,
    Scalable, ///< Also those that a controller would replace, by scaling their workload down.
    Idle,     ///< Only the idle ones, together with their owners.
};

std::shared_ptr<const api::Workload> scalableOwnerOf(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const std::vector<api::ObjectRef> chain = api::controllersOf(pod, snapshot);
    const auto top = chain.empty() ? nullptr : api::objectAs<api::Workload>(snapshot.find(chain.back()));
    return top && top->scale() ? top : nullptr;
}

bool canGiveWay(const api::ObjectRef& holder, const Trial& trial, Leavers leavers)
{
    const api::Snapshot& snapshot = *trial.report().judgedOn;
    const api::PodPtr pod = api::objectAs<api::Pod>(snapshot.find(holder));
    if (leavers == Leavers::Idle)
        return pod && trial.options().idlePods->contains(pod->key()) &&
               !api::belongsTo(*pod, trial.report().workload, snapshot);
    if (!pod)
        return true;
    const std::optional<api::ObjectRef> own = api::workloadOf(*trial.podInfo().pod, snapshot);
    if (endsForGood(*pod, snapshot))
        return !api::belongsTo(*pod, trial.report().workload, snapshot);
    return leavers == Leavers::Scalable && scalableOwnerOf(*pod, snapshot) &&
           !(own && api::belongsTo(*pod, *own, snapshot));
}

/// The pods that use a claim, or the claim itself where none does.
Holders usersOf(const api::ResourceClaim& claim, const api::Snapshot& snapshot)
{
    Holders users;
    for (const api::Pod* pod : snapshot.podsReferringTo(claim.ref())) {
        if (pod->occupiesNode())
            users.push_back(pod->ref());
    }
    return users.empty() ? Holders{claim.ref()} : users;
}

Holders holdersOn(const NodeAnswer& answer, const api::Snapshot& snapshot)
{
    const api::NodeEntry& node = *snapshot.findNode(answer.name);
    std::set<api::ObjectRef> holders;
    for (const api::Pool* pool : poolsOn(snapshot, node)) {
        for (const api::Hold& hold : pool->holds) {
            if (!hold.result->hasAdminAccess)
                std::ranges::copy(usersOf(*hold.claim, snapshot), std::inserter(holders, holders.end()));
        }
    }
    if (std::ranges::find(answer.filterReasons, ReasonCode::InsufficientResource, &Reason::code) !=
        answer.filterReasons.end()) {
        for (const auto& pod : node.pods) {
            if (!api::staysWithNode(*pod))
                holders.insert(pod->ref());
        }
    }
    return {holders.begin(), holders.end()};
}

/// A set that suffices, and from which none can be spared. Halving keeps this quick with a hundred pods on a node.
Holders withoutTheNeedless(Holders holders, Trial& trial, Atom node)
{
    for (std::size_t stride = std::max<std::size_t>(holders.size() / 2, 1); stride > 0; stride /= 2) {
        for (std::size_t end = holders.size(); end > 0 && !trial.isCancelled();) {
            const std::size_t start = end - std::min(stride, end);
            Holders fewer = holders;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(start),
                        fewer.begin() + static_cast<std::ptrdiff_t>(end));
            if (!fewer.empty() && trial.fitsWithout(fewer, node))
                holders = std::move(fewer);
            end = start;
        }
    }
    return holders;
}

/// The first set of exactly `size` that suffices, while the trials last.
std::optional<Holders> setOfSize(const Holders& holders, std::size_t size, Trial& trial, Atom node, int& trialsLeft)
{
    std::vector<bool> isChosen(holders.size());
    std::fill_n(isChosen.begin(), size, true);
    do {
        Holders chosen;
        for (std::size_t index = 0; index < holders.size(); ++index) {
            if (isChosen[index])
                chosen.push_back(holders[index]);
        }
        if (trial.fitsWithout(chosen, node))
            return chosen;
    } while (--trialsLeft > 0 && !trial.isCancelled() && std::prev_permutation(isChosen.begin(), isChosen.end()));
    return std::nullopt;
}

/// The fewest on one node, if there are fewer than `toBeat`.
std::optional<Holders> fewestOn(const NodeAnswer& answer, Trial& trial, std::size_t toBeat, Leavers leavers)
{
    if (answer.isRefusedForGood())
        return std::nullopt;
    Holders holders = holdersOn(answer, *trial.report().judgedOn);
    std::erase_if(holders, [&](const api::ObjectRef& holder) { return !canGiveWay(holder, trial, leavers); });
    if (holders.empty() || !trial.fitsWithout(holders, answer.name))
        return std::nullopt;

    Holders enough = withoutTheNeedless(holders, trial, answer.name);
    int trialsLeft = trialsPerNode;
    for (std::size_t size = 1; size < std::min(enough.size(), toBeat) && trialsLeft > 0; ++size) {
        if (std::optional<Holders> fewer = setOfSize(holders, size, trial, answer.name, trialsLeft))
            return fewer;
    }
    return enough.size() < toBeat ? std::optional(std::move(enough)) : std::nullopt;
}

std::vector<Atom> nodesOfIdlePods(const Trial& trial)
{
    std::set<Atom> nodes;
    for (const api::ObjectKey& key : *trial.options().idlePods) {
        const auto* pod = trial.report().judgedOn->find<api::Pod>(key.ns, key.name);
        if (pod && trial.report().nodes.find(pod->spec.nodeName))
            nodes.insert(pod->spec.nodeName);
    }
    return {nodes.begin(), nodes.end()};
}

/// The fewest on any of the nodes that are worth a look, and that node.
std::pair<Holders, Atom> fewestAnywhere(Trial& trial, Leavers leavers)
{
    Holders fewest;
    Atom where;
    for (const Atom node : leavers == Leavers::Idle ? nodesOfIdlePods(trial) : trial.report().closestNodes) {
        const std::size_t toBeat = fewest.empty() ? std::numeric_limits<std::size_t>::max() : fewest.size();
        const std::optional<NodeAnswer> answer = trial.report().nodes.find(node);
        if (std::optional<Holders> holders =
                answer && toBeat > 1 ? fewestOn(*answer, trial, toBeat, leavers) : std::nullopt) {
            fewest = std::move(*holders);
            where = node;
        }
    }
    return {fewest, where};
}

Phrase summaryOf(const Holders& holders, const std::vector<std::string>& nodes)
{
    std::vector<std::string> names;
    for (const api::ObjectRef& holder : holders)
        names.push_back(holder.key().toString());
    const bool areAllPods =
        std::ranges::all_of(holders, [](const api::ObjectRef& holder) { return holder.kind == api::kind::Pod; });
    return Phrase(areAllPods ? QT_TRANSLATE_NOOP("Phrase", "Wait for %1 to end on %2")
                             : QT_TRANSLATE_NOOP("Phrase", "Release %1 on %2"),
                  listOf(names), listOf(nodes));
}

/// The holders that are to go so far: those that end, and the workloads that shrink for the others.
class HolderRelease
{
public:
    void add(const Holders& holders, Atom node, const api::Snapshot& snapshot)
    {
        for (const api::ObjectRef& holder : holders) {
            const api::PodPtr pod = api::objectAs<api::Pod>(snapshot.find(holder));
            if (const auto owner = pod && !endsForGood(*pod, snapshot) ? scalableOwnerOf(*pod, snapshot) : nullptr) {
                std::int64_t& replicas = m_replicas.try_emplace(owner->ref(), *owner->scale()).first->second;
                replicas = std::max<std::int64_t>(replicas - 1, 0);
            } else {
                m_ending.push_back(holder);
                m_nodes.push_back(node.string());
            }
        }
    }

    /// A scale-down need not take the idle pod, so all of its owner goes.
    void addIdle(const Holders& pods, const api::Snapshot& snapshot)
    {
        for (const api::ObjectRef& ref : pods) {
            const api::PodPtr pod = api::objectAs<api::Pod>(snapshot.find(ref));
            const std::vector<api::ObjectRef> chain = api::controllersOf(*pod, snapshot);
            const api::ObjectRef owner = chain.empty() ? ref : chain.back();
            const bool shrinks = !endsForGood(*pod, snapshot) && scalableOwnerOf(*pod, snapshot);
            m_idle.emplace(owner, shrinks ? Change(Scale{owner, 0}) : Change(Remove{owner}));
        }
    }

    std::vector<Change> changes() const
    {
        std::vector<Change> all;
        for (const auto& entry : m_idle)
            all.push_back(entry.second);
        for (const api::ObjectRef& holder : m_ending)
            all.emplace_back(Remove{holder});
        for (const auto& [workload, replicas] : m_replicas)
            all.emplace_back(Scale{workload, replicas});
        return all;
    }

    Phrase summary() const
    {
        std::vector<std::string> idle;
        for (const auto& entry : m_idle)
            idle.push_back(concat(entry.first.kind.name(), " ", entry.first.key().toString()));
        if (!idle.empty())
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "Stop %1, whose devices are idle"), listOf(idle));
        Phrase whole = m_ending.empty() ? Phrase() : summaryOf(m_ending, m_nodes);
        for (const auto& [workload, replicas] : m_replicas) {
            const Phrase step = describe(Scale{workload, replicas});
            whole = whole.isEmpty() ? step : Phrase(QT_TRANSLATE_NOOP("Phrase", "%1; %2"), whole, step);
        }
        return whole;
    }

private:
    Holders m_ending;
    std::vector<std::string> m_nodes;
    std::map<api::ObjectRef, std::int64_t> m_replicas;
    std::map<api::ObjectRef, Change> m_idle;
};

bool tryRelease(Trial& trial, Leavers leavers)
{
    const WorkloadReport& report = trial.report();
    const std::int64_t missing = std::clamp<std::int64_t>(report.wanted - report.fit, 1, mostReplicasMadeRoomFor);
    HolderRelease release;
    std::optional<WorkloadReport> after;
    // More must go for each further replica, and where a pod that is ahead takes what is freed.
    for (std::int64_t round = 0; round < missing + mostPodsLetAhead && !trial.isCancelled(); ++round) {
        Trial further(after ? *after : report, trial.options());
        const auto [holders, node] = fewestAnywhere(further, leavers);
        if (holders.empty())
            return false;
        if (leavers == Leavers::Idle)
            release.addIdle(holders, *further.report().judgedOn);
        else
            release.add(holders, node, *further.report().judgedOn);
        if (trial.changeCluster(release.summary(), release.changes()))
            return true;
        after = trial.outcomeOf(release.changes());
        if (!after || after->verdict != Verdict::Unschedulable)
            return false;
    }
    return false;
}

} // namespace

bool endsForGood(const api::Pod& pod, const api::Snapshot& snapshot)
{
    if (!pod.controller() || isReplacedAlready(pod))
        return true;
    const auto runsOnce = [](const api::ObjectRef& controller) {
        const api::WorkloadKind* known = api::findWorkloadKind(controller.kind);
        return known && known->pods == api::WorkloadKind::Pods::RunToCompletion;
    };
    return std::ranges::any_of(api::controllersOf(pod, snapshot), runsOnce);
}

void tryWaitingForHolders(Trial& trial)
{
    if (trial.options().idlePods)
        tryRelease(trial, Leavers::Idle);
    if (!tryRelease(trial, Leavers::Ending))
        tryRelease(trial, Leavers::Scalable);
}

} // namespace claimboard::engine

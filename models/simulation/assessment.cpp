#include "simulation/assessment.h"

#include "api/ownership.h"
#include "scheduler/placer.h"
#include "scheduler/plugins/plugins.h"
#include "scheduler/visibility.h"
#include "scheduler/warnings.h"
#include "simulation/controllers/daemonset.h"
#include "simulation/rootcause.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Past this many replicas times nodes, replicas that are only counted go wherever there is room.
constexpr std::int64_t mostScoringsForCount = 100'000;

class Assessment
{
public:
    Assessment(WorkloadReport& report, PodInfo podInfo, const Allowance& allowance, PlacementOrder& order,
               const Options& options)
        : m_report(report)
        , m_allowance(allowance)
        , m_order(order)
        , m_options(options)
        , m_workload(api::objectAs<api::Workload>(podInfo.subject))
        , m_state(podInfo.snapshot, options.cache)
        , m_placer(std::move(podInfo), m_state, defaultProfile(), options.forScheduler())
        , m_breakTie([&order](const Tie& tie) { return order.breakTie(tie); })
    {
        m_attempt.podInfo = m_placer.podInfo();
        m_order.meetNodes(m_state.nodeNames());
    }

    Attempt run(const Explainer& explain)
    {
        NodeAnswers nodes = m_placer.answers();
        const bool isFirst = m_report.placements.empty();
        if (isPerNode())
            placeDaemons();
        else
            placeReplicas();
        if (m_attempt.podInfo->blockers.empty())
            m_order.noteOutcome(nodes, !m_attempt.wasRefusedByNodes && !m_attempt.preemption,
                                m_placer.hasActedLocally());
        if (isFirst) {
            m_report.nodes = std::move(nodes);
            m_report.podInfo = m_attempt.podInfo;
            m_report.judgedOn = m_attempt.podInfo->snapshot;
        }
        addPlacements();
        if (!m_attempt.preemption) {
            conclude(explain);
            countFurtherReplicas();
            addWarnings();
        }
        return std::move(m_attempt);
    }

private:
    bool isPerNode() const { return m_workload && m_workload->traits().pods == api::WorkloadKind::Pods::OnePerNode; }
    bool isMet() const { return m_report.fit >= (m_report.wanted == maxReplicas ? 1 : m_report.wanted); }
    bool isQuotaSpent() const
    {
        return std::ssize(m_attempt.placements) >= m_allowance.quota.count && m_attempt.podInfo->blockers.empty();
    }

    /// The answers for the replica that found no node. Those for the first are in the report.
    const NodeAnswers& obstacles() const { return m_obstacles.empty() ? m_report.nodes : m_obstacles; }

    bool keep(std::optional<Placement> placement)
    {
        if (!placement)
            return false;
        m_order.notePlacement(*m_state.findNode(placement->node));
        m_attempt.placements.push_back(std::move(*placement));
        return true;
    }

    void placeReplicas()
    {
        const bool isCounting = m_report.wanted == maxReplicas;
        const std::int64_t limit =
            isCounting ? m_options.replicaLimit : std::min(m_report.wanted, m_options.replicaLimit);
        std::int64_t placed = m_report.fit;
        for (; placed < std::min(limit, m_allowance.pods); ++placed) {
            m_wasRefusedByQuota = isQuotaSpent();
            if (m_wasRefusedByQuota)
                return;
            if (keep(isCounting && placed * std::ssize(m_state.nodes()) > mostScoringsForCount
                         ? m_placer.placeAnywhere()
                         : m_placer.placeNext(m_breakTie)))
                continue;
            if (m_allowance.mayPreempt && !isCounting)
                m_attempt.preemption = findPreemption();
            m_attempt.wasRefusedByNodes = !m_attempt.preemption;
            if (m_attempt.wasRefusedByNodes && placed > 0)
                m_obstacles = m_placer.answers();
            return;
        }
        m_report.isCountCapped = placed == limit && limit != m_report.wanted;
    }

    std::optional<Preemption> findPreemption()
    {
        const std::vector<api::PodPtr>& ending = m_allowance.ending;
        const ClusterState::Checkpoint without = m_state.checkpoint();
        for (const api::PodPtr& pod : ending)
            m_state.addPod(pod, *m_state.findNode(pod->spec.nodeName));
        std::optional<Preemption> preemption = m_placer.findPreemption(nullptr, m_breakTie);
        m_state.rollback(without);
        if (!preemption)
            return std::nullopt;
        std::erase_if(preemption->victims, [&](const api::PodPtr& pod) { return std::ranges::count(ending, pod) > 0; });
        return preemption->victims.empty() ? std::nullopt : preemption;
    }

    /// Those that the DaemonSet wants and has no pod on, in the order in which their pods are scheduled.
    std::vector<const NodeInfo*> nodesLackingDaemon()
    {
        const PodInfo& podInfo = *m_attempt.podInfo;
        // The controller goes by its template, and does not know what admission will add.
        const api::PodSpec daemon = asDaemon(m_workload->podSets.front().spec);
        const auto isSibling = [&](const api::PodPtr& pod) {
            return pod->deleted == 0 && pod->ns == m_workload->ns && pod->controller() &&
                   api::isOwnedBy(*pod, *m_workload) && !m_allowance.superseded.contains(pod->key());
        };
        std::vector<const NodeInfo*> nodes;
        for (const NodeInfo& node : m_state.nodes()) {
            if (wantsDaemonOn(daemon, node.node()) && std::ranges::none_of(node.entry().pods, isSibling))
                nodes.push_back(&node);
        }
        if (!m_placer.hasActedLocally() || std::ranges::any_of(podInfo.volumes, &PodVolume::isOpenAndShared))
            m_order.startAnywhere(nodes);
        return nodes;
    }

    void placeDaemons()
    {
        m_report.wanted = m_report.fit;
        std::vector<NodeAnswer> refusals;
        for (const NodeInfo* wanted : nodesLackingDaemon()) {
            const NodeInfo& node = *wanted;
            ++m_report.wanted;
            m_wasRefusedByQuota |= isQuotaSpent();
            if (m_wasRefusedByQuota || m_attempt.preemption || keep(m_placer.placeOn(node)))
                continue;
            if (m_allowance.mayPreempt)
                m_attempt.preemption = m_placer.findPreemption(&node, {});
            refusals.push_back(m_placer.answerFor(node));
        }
        m_obstacles = NodeAnswers(std::move(refusals));
        m_attempt.wasRefusedByNodes = !m_obstacles.empty() && !m_attempt.preemption;
    }

    void addPlacements()
    {
        const std::int64_t placed = std::ssize(m_attempt.placements);
        m_report.placements.insert(m_report.placements.end(), m_attempt.placements.begin(), m_attempt.placements.end());
        m_report.fit += placed;
        m_report.inDoubt += m_report.inDoubt > 0 ? placed : placed - m_placer.certainCount();
        if (m_report.doubts.empty())
            m_report.doubts = m_placer.doubts();
        // The nodes that cannot be seen may be the very ones that a DaemonSet wants.
        if (isPerNode() && m_report.wanted == 0 && m_state.snapshot().mayLack(api::kind::Node))
            m_report.doubts = {notVisible(m_state.snapshot(), api::kind::Node)};
    }

    std::optional<Reason> defectBehindRefusal()
    {
        if (!m_attempt.wasRefusedByNodes)
            return std::nullopt;
        // A DaemonSet needs each of its nodes, where replicas need any.
        const auto isUnknown = [](const NodeAnswer& answer) { return answer.verdict == Verdict::Unknown; };
        return !isPerNode() || std::ranges::all_of(obstacles().distinct(), isUnknown) ? doubtOfRefusal(obstacles())
                                                                                      : std::nullopt;
    }

    /// The terms in the way may be those that an operator adds, which no manifest shows.
    void explainExclusion()
    {
        const api::PodSet* podSet = m_workload ? m_workload->podSetOf(*m_attempt.podInfo->pod) : nullptr;
        const auto cause = std::ranges::find(m_report.reasons, ReasonCode::PodAffinityUnsatisfied, &Cause::code);
        if (!podSet || cause == m_report.reasons.end())
            return;
        for (const api::ExclusiveTopology& exclusive : podSet->traits.exclusive)
            cause->details.emplace_back(
                QT_TRANSLATE_NOOP("Phrase", "Its exclusive topology keeps each group of pods within one %1, which no "
                                            "other group may share."),
                exclusive.topologyKey);
    }

    void conclude(const Explainer& explain)
    {
        const PodInfo& podInfo = *m_attempt.podInfo;
        m_report.reasons.clear();
        m_report.closestNodes.clear();
        if (m_attempt.wasRefusedByNodes) {
            explainRefusal(m_report, *m_placer.podInfo(), obstacles());
            if (explain)
                explain(m_report.reasons, {*m_placer.podInfo(), m_state, obstacles()});
            explainExclusion();
        } else {
            m_report.closestNodes = closestNodesOf(m_report.nodes);
        }
        // A quota that is short refuses whatever the nodes would do.
        const bool isQuotaShort =
            m_report.wanted != maxReplicas &&
            m_report.wanted - m_report.fit + std::ssize(m_attempt.placements) > m_allowance.quota.count;
        if (m_wasRefusedByQuota || (isQuotaShort && podInfo.blockers.empty()))
            m_report.reasons.emplace_back(m_allowance.quota.obstacle);

        std::vector<Reason> doubts = m_report.doubts;
        if (isMet()) {
            m_report.verdict = doubts.empty() ? Verdict::Fits : Verdict::Unknown;
        } else if (m_report.isCountCapped) {
            m_report.verdict = Verdict::Unknown;
            doubts.push_back(
                {ReasonCode::Undecided, Phrase(QT_TRANSLATE_N_NOOP("Phrase", "Counting stopped after %n replica(s)."))
                                            .withCount(m_report.fit)});
        } else if (std::optional<Reason> defect = isQuotaShort ? std::nullopt : defectBehindRefusal()) {
            m_report.verdict = Verdict::Unknown;
            std::erase_if(m_report.reasons, [&](const Cause& cause) { return cause.code == defect->code; });
            doubts = {std::move(*defect)};
        } else if (m_attempt.wasRefusedByNodes && obstacles().count(Verdict::Error) > 0) {
            m_report.verdict = Verdict::Error;
        } else if (isQuotaShort || m_report.reasons.empty()) {
            m_report.verdict = Verdict::Unschedulable;
        } else if (podInfo.isRefusalInDoubt && podInfo.blockers.empty()) {
            m_report.verdict = Verdict::Unknown;
            doubts = podInfo.doubts;
        } else {
            m_report.verdict =
                stageOf(m_report.reasons.front().code) == Stage::Any ? Verdict::Unknown : Verdict::Unschedulable;
        }
        if (m_report.verdict == Verdict::Unknown)
            m_report.reasons.insert(m_report.reasons.begin(), doubts.begin(), doubts.end());
    }

    void countFurtherReplicas()
    {
        if (isPerNode())
            return;
        const bool isWhole = m_report.fit == m_report.wanted;
        const std::int64_t replicas = isWhole && m_workload && m_workload->traits().surges ? m_workload->replicas() : 0;
        const std::int64_t surge = replicas > 0 ? m_workload->update.maxSurge(replicas) : 0;
        const std::int64_t limit =
            std::min(m_options.countMore ? m_options.replicaLimit : surge, m_options.replicaLimit);
        const std::int64_t allowed = m_allowance.quota.count - std::ssize(m_attempt.placements);
        std::int64_t more = 0;
        std::int64_t beyondDoubt = 0;
        while (isWhole && more < std::min(limit, allowed) && m_placer.placeAnywhere()) {
            ++more;
            beyondDoubt += m_placer.doubts().empty() ? 1 : 0;
        }

        if (m_options.countMore && m_report.verdict != Verdict::Unknown) {
            m_report.more = beyondDoubt;
            m_report.isCountCapped |= more == limit;
        }
        if (replicas > 0 && m_report.verdict == Verdict::Fits)
            m_report.surge =
                Surge{surge, std::min(more, surge), more > 0 || m_workload->update.maxUnavailable(replicas) > 0};
    }

    void addWarnings()
    {
        std::vector<Warning> warnings = warningsFor(*m_attempt.podInfo, m_placer.traits());
        for (const Cause& cause : m_report.reasons) {
            if (!cause.defect.empty())
                warnings.push_back({codeName(cause.code), cause.message, cause.defect});
        }
        if (isPerNode() && m_report.wanted == 0 && m_report.verdict == Verdict::Fits &&
            api::podsOf(m_workload->ref(), m_state.snapshot()).empty())
            warnings.push_back({"NoNodeSelected",
                                Phrase(QT_TRANSLATE_NOOP("Phrase", "The DaemonSet would have no pod: there is no node "
                                                                   "that it selects and whose taints it tolerates."))});
        for (Warning& warning : warnings)
            addOnce(m_report.warnings, std::move(warning));
    }

    WorkloadReport& m_report;
    const Allowance& m_allowance;
    PlacementOrder& m_order;
    const Options& m_options;
    std::shared_ptr<const api::Workload> m_workload;
    ClusterState m_state;
    Placer m_placer;
    TieBreaker m_breakTie;
    Attempt m_attempt;
    NodeAnswers m_obstacles;
    bool m_wasRefusedByQuota = false;
};

} // namespace

Attempt assess(WorkloadReport& report, PodInfo podInfo, const Allowance& allowance, PlacementOrder& order,
               const Options& options, const Explainer& explain)
{
    return Assessment(report, std::move(podInfo), allowance, order, options).run(explain);
}

} // namespace claimboard::engine

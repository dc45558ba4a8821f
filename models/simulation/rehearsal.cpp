#include "simulation/rehearsal.h"

#include "api/ownership.h"
#include "base/text.h"
#include "diagnosis/fixes.h"
#include "diagnosis/nearmisses.h"
#include "scheduler/visibility.h"
#include "simulation/assessment.h"
#include "simulation/tainteviction.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// A claim that is in the way, and that the scheduler would take back since no other pod has reserved it.
const api::ResourceClaim* claimToReallocate(const WorkloadReport& report)
{
    if (report.fit > 0 || report.verdict != Verdict::Unschedulable)
        return nullptr;
    for (const NodeAnswer& node : report.nodes) {
        if (node.filterReasons.empty() || node.filterReasons.front().code != ReasonCode::ClaimAllocatedElsewhere)
            continue;
        const ClaimAsk& ask = report.question->claims[node.filterReasons.front().claim];
        const bool isInUse =
            std::ranges::any_of(report.judgedOn->podsReferringTo(ask.source->ref()),
                                [](const api::Pod* pod) { return pod->isBound() && !pod->isFinished(); });
        if (ask.otherConsumers == 0 && !isInUse)
            return api::objectAs<api::ResourceClaim>(ask.source.get());
    }
    return nullptr;
}

/// The node that comes closest to taking a pod back is often the one that was drained, which tells nobody anything.
Reason reasonElsewhere(const std::vector<Reason>& reasons, Atom formerNode)
{
    const auto found = std::ranges::find_if(reasons, [&](const Reason& reason) {
        return reason.code != ReasonCode::NodeUnschedulable || reason.subjects.empty() ||
               formerNode != reason.subjects.back().name;
    });
    if (found != reasons.end())
        return *found;
    return {ReasonCode::NodeUnschedulable, Phrase(QT_TRANSLATE_NOOP("Phrase", "No schedulable node can take it."))};
}

/// A terminating pod has been replaced already, unless its successor needs its name.
bool isLeavingAnyway(const api::Pod& pod)
{
    return pod.deleted != 0 && (pod.owners.empty() || pod.owners.front().kind != api::kind::StatefulSet);
}

} // namespace

Rehearsal::Rehearsal(api::SnapshotPtr snapshot, Options options)
    : m_options(std::move(options))
    , m_cluster(std::move(snapshot))
    , m_mayLackPods(mayLackPods(*m_cluster.current()))
{
    m_cluster.implyNodes();
}

Result<> Rehearsal::apply(const Change& change)
{
    current();
    return std::visit([this](const auto& alternative) { return perform(alternative); }, change);
}

Report Rehearsal::finish()
{
    bringBackEvicted();
    if (m_options.keepSnapshot)
        m_report.after = current();
    return std::move(m_report);
}

api::SnapshotPtr Rehearsal::current()
{
    if (!m_unboundPlacements.empty())
        m_cluster.bind(*m_unboundQuestion, std::exchange(m_unboundPlacements, {}));
    return m_cluster.current();
}

Error Rehearsal::notFound(const api::ObjectRef& ref, const api::Snapshot& snapshot)
{
    Error error{.category = Error::Category::NotFound,
                .message = tr("%1 %2 does not exist.").arg(toQString(ref.kind), toQString(ref.key().toString()))};
    if (const std::optional<std::string> meant = similarName(snapshot, ref))
        error.nextStep = tr("Did you mean %1?").arg(toQString(*meant));
    return error;
}

WorkloadReport Rehearsal::place(const api::ObjectPtr& subject, std::optional<std::int64_t> replicas,
                                const Options& options)
{
    WorkloadReport report = assess(current(), subject, replicas, options);
    std::vector<Warning> reallocations;
    while (const api::ResourceClaim* claim = claimToReallocate(report)) {
        reallocations.push_back(
            {"ClaimReallocated",
             Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 has devices where the pod cannot go and no pod uses them, so "
                                                "the scheduler will release them and allocate it again."),
                    claim->name)});
        m_cluster.deallocate(*claim);
        report = assess(current(), subject, replicas, options);
    }
    report.warnings.insert(report.warnings.end(), reallocations.begin(), reallocations.end());
    if (options.explain)
        addFixes(report, options);

    m_unboundQuestion = report.question;
    m_unboundPlacements = report.placements;
    return report;
}

void Rehearsal::evict(const std::vector<const api::Pod*>& pods)
{
    if (m_mayLackPods)
        warnOfUnseenPods(Phrase(
            current()->fileSource()
                ? QT_TRANSLATE_NOOP("Phrase", "The file lacks pods, so more may be evicted than are shown.")
                : QT_TRANSLATE_NOOP("Phrase", "Not all pods can be read, so more may be evicted than are shown.")));
    for (const api::Pod* pod : pods) {
        if (isLeavingAnyway(*pod))
            continue;
        const Atom owner = pod->owners.empty() ? Atom() : pod->owners.front().kind;
        if (!owner.isEmpty() && owner != api::kind::Node)
            m_returning.emplace_back(m_report.evicted.size(), freshPod(*pod));
        m_report.evicted.push_back({pod->key(), pod->spec.nodeName});
    }
    m_cluster.removePods(pods);
}

void Rehearsal::evictFor(const api::DeviceTaintRule& rule)
{
    if (rule.taint.effect != api::TaintEffect::NoExecute)
        return;
    const api::SnapshotPtr snapshot = current();
    // Only its claim says that a pod has the device.
    if (!m_mayLackPods && snapshot->mayLack(api::kind::ResourceClaim))
        warnOfUnseenPods(notVisible(*snapshot, api::kind::ResourceClaim).message);
    std::vector<const api::Pod*> pods;
    std::vector<std::int64_t> delays;
    for (const TaintVictim& victim : victimsOf(rule, *snapshot)) {
        if (isLeavingAnyway(*victim.pod))
            continue;
        if (victim.mayBeOverlooked) {
            m_report.warnings.push_back(
                {"EvictionUncertain",
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod %1 has a tainted device through an extended resource. "
                                                    "Kubernetes overlooks such pods, so it may not be evicted."),
                        victim.pod->key().toString())});
            continue;
        }
        pods.push_back(victim.pod);
        delays.push_back(victim.afterSeconds);
    }
    const std::size_t first = m_report.evicted.size();
    evict(pods);
    for (std::size_t index = 0; index < delays.size(); ++index)
        m_report.evicted[first + index].afterSeconds = delays[index];
}

void Rehearsal::forgetEvicted(const api::ObjectRef& gone)
{
    const api::SnapshotPtr snapshot = current();
    std::size_t forgotten = 0;
    for (const auto& [index, pod] : std::exchange(m_returning, {})) {
        const std::size_t position = index - forgotten;
        const bool goesWithIt = pod->ref() == gone || belongsTo(*pod, gone, *snapshot) ||
                                (gone.kind == api::kind::Namespace && pod->ns == std::string_view(gone.name));
        if (goesWithIt) {
            m_report.evicted.erase(m_report.evicted.begin() + static_cast<std::ptrdiff_t>(position));
            ++forgotten;
        } else {
            m_returning.emplace_back(position, pod);
        }
    }
}

void Rehearsal::warnOfUnseenPods(Phrase message)
{
    if (std::ranges::find(m_report.warnings, message, &Warning::message) == m_report.warnings.end())
        m_report.warnings.push_back({"PodsNotVisible", std::move(message)});
}

void Rehearsal::bringBackEvicted()
{
    const Options plain{.now = m_options.now, .stop = m_options.stop, .stepsPerNode = m_options.stepsPerNode};
    for (const auto& [index, pod] : std::exchange(m_returning, {})) {
        if (plain.stop.stop_requested())
            return;
        const WorkloadReport report = place(pod, 1, plain);
        if (report.verdict == Verdict::Fits)
            m_report.evicted[index].returnsTo = report.placements.front().node;
        else
            m_report.evicted[index].reason = reasonElsewhere(report.reasons, m_report.evicted[index].node);
    }
}

} // namespace claimboard::engine

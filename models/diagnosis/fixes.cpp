#include "diagnosis/fixes.h"

#include "api/ownership.h"
#include "api/queues/kueue.h"
#include "api/similarnames.h"
#include "diagnosis/fewestholders.h"
#include "diagnosis/nearmisses.h"
#include "diagnosis/requestfixes.h"
#include "diagnosis/resourcetroubles.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// The node that a reason with particulars names last.
const api::Node* nodeOf(const Reason& reason, const api::Snapshot& snapshot)
{
    const bool namesNode = !reason.subjects.empty() && reason.subjects.back().kind == api::kind::Node;
    return namesNode ? snapshot.find<api::Node>({}, reason.subjects.back().name) : nullptr;
}

void tryMeantClaim(Trial& trial, const Reason& reason)
{
    const std::optional<std::string> meant =
        reason.subjects.empty() ? std::nullopt : api::similarName(*trial.report().judgedOn, reason.subjects.front());
    if (!meant)
        return;
    const auto field =
        reason.code == ReasonCode::ClaimNotFound ? &api::ClaimEntry::claimName : &api::ClaimEntry::templateName;
    trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Use %1 in place of %2"), *meant, reason.subjects.front().name),
                    [&](api::PodSpec& pod) {
                        for (api::ClaimEntry& entry : pod.claims) {
                            if (entry.*field == reason.subjects.front().name)
                                entry.*field = *meant;
                        }
                    });
}

void tryNodeTolerations(Trial& trial, const api::Node& node)
{
    std::vector<std::string> keys;
    std::vector<api::Toleration> tolerations;
    for (const api::Taint& taint : node.taints) {
        // Those of node.kubernetes.io say that the node is unwell, and tolerating them mends nothing.
        if (api::isBlockedBy(taint, trial.podInfo().pod->spec.tolerations) &&
            !taint.key.view().starts_with("node.kubernetes.io/")) {
            keys.push_back(taint.key.string());
            tolerations.push_back({taint.key, true, {}, taint.effect});
        }
    }
    trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Let the pod tolerate the node taint %1"), listOf(keys)),
                    [&](api::PodSpec& pod) { std::ranges::copy(tolerations, std::back_inserter(pod.tolerations)); });
}

void tryOtherNodeSelector(Trial& trial)
{
    const api::PodSpec& original = trial.podInfo().pod->spec;
    for (std::size_t index = 0; index < original.nodeSelector.size(); ++index) {
        const api::Label& wanted = original.nodeSelector[index];
        const std::optional<std::string> meant = similarLabelValue(*trial.report().judgedOn, wanted);
        if (meant && trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Select nodes with %1=%2"), wanted.key, *meant),
                                     [&](api::PodSpec& pod) { pod.nodeSelector.edit()[index].value = *meant; }))
            continue;
        trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Drop the node selector %1=%2"), wanted.key, wanted.value),
                        [&](api::PodSpec& pod) { std::erase(pod.nodeSelector.edit(), wanted); });
    }
    if (original.nodeAffinity)
        trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Drop the required node affinity")),
                        [](api::PodSpec& pod) { pod.nodeAffinity.reset(); });
}

void tryRemovingTaintRules(Trial& trial, const Reason& reason)
{
    for (const api::ObjectRef& subject : reason.subjects) {
        if (subject.kind == api::kind::DeviceTaintRule)
            trial.changeCluster(Phrase(QT_TRANSLATE_NOOP("Phrase", "Delete the taint rule %1"), subject.name),
                                {Remove{subject}});
    }
}

void tryPreferring(Trial& trial)
{
    const std::vector<api::PodAffinityTerm>& terms = trial.podInfo().spec().podAffinity;
    for (const api::PodAffinityTerm& term : terms) {
        if (!term.isRequired())
            continue;
        trial.changePod(Phrase(term.isAnti ? QT_TRANSLATE_NOOP("Phrase", "Make the anti-affinity on %1 preferred")
                                           : QT_TRANSLATE_NOOP("Phrase", "Make the pod affinity on %1 preferred"),
                               term.topologyKey),
                        [&](api::PodSpec& pod) {
                            for (api::PodAffinityTerm& own : pod.podAffinity.edit()) {
                                if (own.isRequired() && own.isAnti == term.isAnti &&
                                    own.topologyKey == term.topologyKey)
                                    own.weight = maxNodeScore;
                            }
                        });
    }
}

void tryLooserSpread(Trial& trial)
{
    for (const api::SpreadConstraint& rule : trial.podInfo().spec().spread) {
        const auto change = [&](Phrase summary, const std::function<void(api::SpreadConstraint&)>& edit) {
            return trial.changePod(std::move(summary), [&](api::PodSpec& pod) {
                std::vector<api::SpreadConstraint>& rules = pod.spread.edit();
                if (const auto own = std::ranges::find(rules, rule); own != rules.end())
                    edit(*own);
            });
        };
        if (!rule.isRequired)
            continue;
        if (!rule.honorsTaints)
            change(Phrase(QT_TRANSLATE_NOOP("Phrase", "Set nodeTaintsPolicy to Honor for %1"), rule.topologyKey),
                   [](api::SpreadConstraint& own) { own.honorsTaints = true; });
        change(Phrase(QT_TRANSLATE_NOOP("Phrase", "Raise maxSkew for %1 to %2"), rule.topologyKey, rule.maxSkew + 1),
               [](api::SpreadConstraint& own) { ++own.maxSkew; });
        // A server refuses minDomains beside it.
        change(Phrase(rule.minDomains > 1
                          ? QT_TRANSLATE_NOOP("Phrase", "Spread over %1 with ScheduleAnyway, and without minDomains")
                          : QT_TRANSLATE_NOOP("Phrase", "Spread over %1 with ScheduleAnyway"),
                      rule.topologyKey),
               [](api::SpreadConstraint& own) {
                   own.isRequired = false;
                   own.minDomains = api::SpreadConstraint().minDomains;
               });
    }
}

void tryWaitingForNamedPod(Trial& trial, const Reason& reason)
{
    for (const api::ObjectRef& subject : reason.subjects) {
        const api::PodPtr pod = api::objectAs<api::Pod>(trial.report().judgedOn->find(subject));
        if (pod && endsForGood(*pod, *trial.report().judgedOn))
            trial.changeCluster(Phrase(QT_TRANSLATE_NOOP("Phrase", "Wait for %1 to end"), subject.key().toString()),
                                {Remove{subject}});
    }
}

void tryMeantVolume(Trial& trial, const Reason& reason)
{
    const api::ObjectRef& missing = reason.subjects.front();
    const std::optional<std::string> meant = api::similarName(*trial.report().judgedOn, missing);
    if (!meant || *meant == missing.name)
        return;
    trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Use %1 in place of %2"), *meant, missing.name),
                    [&](api::PodSpec& pod) {
                        for (api::Volume& volume : pod.volumes.edit()) {
                            if (volume.source == missing.name)
                                volume.source = *meant;
                        }
                    });
}

void tryLikeResources(Trial& trial, Atom wanted)
{
    const api::Snapshot& snapshot = *trial.report().judgedOn;
    const auto offersIt = [&](const api::Node* node) { return !node->allocatable[wanted].isZero(); };
    if (!api::isExtendedResource(wanted) || std::ranges::any_of(snapshot.all<api::Node>(), offersIt))
        return;
    for (const Atom like : likeResources(snapshot, wanted)) {
        const auto rename = [&](api::ResourceList& amounts) {
            api::ResourceList renamed;
            for (const api::ResourceList::Entry& entry : amounts)
                renamed.edit(entry.name == wanted ? like : entry.name) += entry.amount;
            amounts = std::move(renamed);
        };
        trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Use %1 in place of %2"), like, wanted),
                        [&](api::PodSpec& pod) {
                            for (api::Container& container : pod.containers.edit()) {
                                rename(container.requests);
                                rename(container.limits);
                            }
                        });
    }
}

void tryRemedies(Trial& trial, const Reason& reason)
{
    const api::Node* node = nodeOf(reason, *trial.report().judgedOn);
    switch (reason.code) {
    case ReasonCode::SchedulingGated:
        if (std::ranges::none_of(trial.podInfo().spec().gates, api::isKueueGate))
            trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Lift the scheduling gates")),
                            [](api::PodSpec& pod) { pod.gates.clear(); });
        break;
    case ReasonCode::ClaimNotFound:
    case ReasonCode::TemplateNotFound:
        tryMeantClaim(trial, reason);
        break;
    case ReasonCode::DeviceTainted:
        tryRemovingTaintRules(trial, reason);
        break;
    case ReasonCode::NodeUnschedulable:
        if (node)
            trial.changeCluster(Phrase(QT_TRANSLATE_NOOP("Phrase", "Uncordon node %1"), node->name),
                                {Uncordon{Atom(node->name)}});
        break;
    case ReasonCode::NodeTainted:
        if (node)
            tryNodeTolerations(trial, *node);
        break;
    case ReasonCode::PodAffinityUnsatisfied:
        tryPreferring(trial);
        tryWaitingForNamedPod(trial, reason);
        break;
    case ReasonCode::TopologySpreadUnsatisfied:
        tryLooserSpread(trial);
        break;
    case ReasonCode::HostPortInUse:
        // On the host's network every container port is one.
        if (!trial.podInfo().spec().usesHostNetwork)
            trial.changePod(Phrase(QT_TRANSLATE_NOOP("Phrase", "Drop the host ports")),
                            [](api::PodSpec& pod) { pod.hostPorts.clear(); });
        tryWaitingForNamedPod(trial, reason);
        break;
    case ReasonCode::InsufficientResource:
        tryLikeResources(trial, reason.shortage.resource);
        break;
    case ReasonCode::VolumeNotFound:
        tryMeantVolume(trial, reason);
        break;
    case ReasonCode::VolumeUnavailable:
        tryWaitingForNamedPod(trial, reason);
        tryOtherNodeSelector(trial);
        break;
    case ReasonCode::ClaimAllocatedElsewhere:
    case ReasonCode::NodeSelectorMismatch:
        tryOtherNodeSelector(trial);
        break;
    default:
        break;
    }
    tryChangingRequest(trial, reason, node ? Atom(node->name) : Atom());
}

} // namespace

void addFixes(WorkloadReport& report, const Options& options, FixBudget& budget)
{
    if (!report.placements.empty() || report.atMost || report.reasons.empty() ||
        stageOf(report.reasons.front().code) == Stage::Admission ||
        (report.verdict != Verdict::Unschedulable && report.verdict != Verdict::Error) ||
        api::staysWithNode(*report.podInfo->pod))
        return;

    if (budget.probes <= 0) {
        report.reasons.front().fixes.push_back({Phrase(
            QT_TRANSLATE_NOOP("Phrase", "Too many pods wait to try fixes for each. Ask about this one alone."))});
        return;
    }

    Trial trial(report, options);
    if (report.verdict == Verdict::Unschedulable)
        tryWaitingForHolders(trial);
    for (const Reason& reason : report.reasons)
        tryRemedies(trial, reason);
    budget.probes -= trial.probes();

    std::vector<Fix>& fixes = report.reasons.front().fixes;
    for (Fix& fix : trial.takeFixes()) {
        if (std::ranges::find(fixes, fix.summary, &Fix::summary) == fixes.end())
            fixes.push_back(std::move(fix));
    }
}

} // namespace claimboard::engine

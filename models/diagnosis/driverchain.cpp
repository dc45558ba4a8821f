#include "diagnosis/driverchain.h"

#include "api/ownership.h"
#include "base/text.h"
#include "diagnosis/kubelettroubles.h"
#include "diagnosis/workloadtroubles.h"
#include "inventory/drivers.h"
#include "scheduler/wording.h"
#include "simulation/controllers/daemonset.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

void addLogOf(Cause& cause, const api::Pod& pod)
{
    cause.fixes.push_back(
        {.summary = Phrase(QT_TRANSLATE_NOOP("Phrase", "Read the log of pod %1."), pod.key().toString()),
         .log = logOf(pod)});
}

bool tellOfOwnTrouble(Cause& cause, const api::Snapshot& snapshot, const api::Pod& pod)
{
    const std::vector<Cause> troubles = kubeletTroubles(snapshot, pod);
    if (troubles.empty())
        return false;
    cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Pod %1: %2"), pod.key().toString(),
                               troubles.front().message);
    // A container that has never run has no log.
    if (!troubles.front().fixes.empty())
        addLogOf(cause, pod);
    return true;
}

std::vector<const api::Node*> nodesInQuestion(const api::Snapshot& snapshot, const api::NodeEntry* node)
{
    std::vector<const api::Node*> nodes = node ? std::vector{node->node.get()} : snapshot.all<api::Node>();
    std::erase_if(nodes, [](const api::Node* one) { return !one || one->isImplied; });
    return nodes;
}

Phrase unselectedBy(const api::Workload& daemonSet, const std::vector<const api::Node*>& nodes)
{
    const api::PodSpec& spec = daemonSet.podSets.front().spec;
    std::vector<std::string> labels;
    for (const api::Label& wanted : spec.nodeSelector) {
        const auto hasIt = [&](const api::Node* node) { return std::ranges::count(node->labels, wanted) > 0; };
        if (std::ranges::none_of(nodes, hasIt))
            labels.push_back(concat(wanted.key, "=", wanted.value));
    }
    if (labels.empty() && spec.nodeAffinity) {
        for (const api::NodeSelectorTerm& term : spec.nodeAffinity->terms) {
            for (const api::Requirement& requirement : term.labels)
                labels.push_back(requirement.key.string());
        }
    }
    if (labels.empty())
        std::ranges::transform(spec.nodeSelector, std::back_inserter(labels),
                               [](const api::Label& label) { return concat(label.key, "=", label.value); });
    const std::string name = daemonSet.key().toString();
    return nodes.size() == 1
               ? Phrase(
                     QT_TRANSLATE_NOOP(
                         "Phrase", "DaemonSet %1 has no pod on node %2, which lacks the labels that it selects: %3."),
                     name, nodes.front()->name, listOf(labels))
               : Phrase(QT_TRANSLATE_NOOP("Phrase",
                                          "DaemonSet %1 has no pod, since no node has the labels that it selects: %2."),
                        name, listOf(labels));
}

/// For a node that the DaemonSet wants a pod on.
Phrase absenceFrom(const api::Workload& daemonSet, const api::Node& node, const api::Snapshot& snapshot)
{
    const std::string name = daemonSet.key().toString();
    const std::vector<const api::Pod*> pods = api::podsOf(daemonSet.ref(), snapshot);
    for (const api::Pod* pod : pods) {
        if (nodeOfDaemon(*pod) != std::string_view(node.name))
            continue;
        const std::vector<Cause> troubles = kubeletTroubles(snapshot, *pod);
        if (!troubles.empty())
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod %1: %2"), pod->key().toString(), troubles.front().message);
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod %1 of DaemonSet %2 is not scheduled on node %3. %4"), pod->name,
                      name, node.name, pod->extras->refusal ? pod->extras->refusal->message : std::string());
    }
    const Phrase absence(QT_TRANSLATE_NOOP("Phrase", "DaemonSet %1 has no pod on node %2."), name, node.name);
    const std::optional<Cause> refusal = WorkloadCheck(snapshot, 0).refusalOfPods(daemonSet);
    return refusal ? Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2"), absence, refusal->message) : absence;
}

/// How near a DaemonSet is to having a pod on a node. Of several, the nearest is the one that is meant for it.
struct DaemonAbsence {
    enum class Stage : std::uint8_t { NotSelected, NotTolerated, Wanted };

    Stage stage = Stage::NotSelected;
    const api::Workload* daemonSet = nullptr;
    const api::Node* node = nullptr;
};

DaemonAbsence nearestAbsence(const api::Workload& daemonSet, const std::vector<const api::Node*>& nodes)
{
    DaemonAbsence nearest{.daemonSet = &daemonSet};
    const api::PodSpec daemon = asDaemon(daemonSet.podSets.front().spec);
    for (const api::Node* node : nodes) {
        const auto stage =
            wantsDaemonOn(daemon, *node) ? DaemonAbsence::Stage::Wanted : DaemonAbsence::Stage::NotTolerated;
        if (daemon.selectsNode(*node) && stage > nearest.stage)
            nearest = {stage, &daemonSet, node};
    }
    return nearest;
}

Phrase absenceText(const DaemonAbsence& absence, const std::vector<const api::Node*>& nodes,
                   const api::Snapshot& snapshot)
{
    const api::Workload& daemonSet = *absence.daemonSet;
    if (absence.stage == DaemonAbsence::Stage::Wanted)
        return absenceFrom(daemonSet, *absence.node, snapshot);
    if (absence.stage == DaemonAbsence::Stage::NotSelected)
        return unselectedBy(daemonSet, nodes);
    const api::PodSpec daemon = asDaemon(daemonSet.podSets.front().spec);
    std::vector<std::string> taints;
    for (const api::Taint& taint : absence.node->taints) {
        if (api::isBlockedBy(taint, daemon.tolerations))
            taints.push_back(taint.toString());
    }
    return Phrase(
        QT_TRANSLATE_NOOP("Phrase", "DaemonSet %1 has no pod on node %2, whose taint %3 it does not tolerate."),
        daemonSet.key().toString(), absence.node->name, listOf(taints));
}

DriverFinding tellOfDaemonSet(Cause& cause, const api::Snapshot& snapshot, Atom driver, const api::NodeEntry* node)
{
    const std::vector<const api::Node*> nodes = nodesInQuestion(snapshot, node);
    if (nodes.empty() || snapshot.mayLack(api::kind::Pod))
        return DriverFinding::NotRecognised;
    std::optional<DaemonAbsence> nearest;
    for (const api::Workload* daemonSet : snapshot.all<api::Workload>(api::kind::DaemonSet)) {
        if (!belongsToDriver(*daemonSet, driver))
            continue;
        // Pods that it counts and the snapshot lacks may well be running.
        if (daemonSet->progress.pods > std::ssize(api::podsOf(daemonSet->ref(), snapshot)))
            return DriverFinding::NotRecognised;
        if (const DaemonAbsence absence = nearestAbsence(*daemonSet, nodes); !nearest || absence.stage > nearest->stage)
            nearest = absence;
    }
    if (!nearest)
        return DriverFinding::NotRecognised;
    cause.subjects.push_back(nearest->daemonSet->ref());
    cause.details.push_back(absenceText(*nearest, nodes, snapshot));
    return nearest->stage == DaemonAbsence::Stage::NotSelected ? DriverFinding::NotSelected : DriverFinding::Down;
}

} // namespace

DriverFinding traceDriver(Cause& cause, const api::Snapshot& snapshot, Atom driver, const api::NodeEntry* node)
{
    const DriverPresence presence = node ? driverOn(*node, driver) : worstPresenceOf(snapshot, driver);
    if (!presence.pod)
        return tellOfDaemonSet(cause, snapshot, driver, node);

    const api::Pod& pod = *presence.pod;
    cause.subjects.push_back(pod.ref());
    if (presence.state == DriverPresence::State::Down) {
        traceDriverPod(cause, snapshot, pod);
        return DriverFinding::Down;
    }
    cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Its pod %1 runs on node %2."), pod.key().toString(),
                               pod.spec.nodeName);
    addLogOf(cause, pod);
    return DriverFinding::Running;
}

Phrase whyNoDaemons(const api::Workload& workload, const api::Snapshot& snapshot)
{
    if (workload.traits().pods != api::WorkloadKind::Pods::OnePerNode || workload.replicas() > 0 ||
        !api::podsOf(workload.ref(), snapshot).empty())
        return {};
    const std::vector<const api::Node*> nodes = nodesInQuestion(snapshot, nullptr);
    return nodes.empty() ? Phrase() : absenceText(nearestAbsence(workload, nodes), nodes, snapshot);
}

void traceDriverPod(Cause& cause, const api::Snapshot& snapshot, const api::Pod& pod)
{
    if (!tellOfOwnTrouble(cause, snapshot, pod)) {
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Pod %1 on node %2 is %3."), pod.key().toString(),
                                   pod.spec.nodeName, pod.state);
        addLogOf(cause, pod);
    }
    // An operator's daemons wait for one another: the device plugin for the toolkit, and that for the kernel driver.
    if (pod.phase != api::Pod::Phase::Pending || pod.ns == "kube-system")
        return;
    for (const api::PodPtr& other : snapshot.findNode(pod.spec.nodeName)->pods) {
        if (other.get() != &pod && other->ns == pod.ns && api::staysWithNode(*other) &&
            tellOfOwnTrouble(cause, snapshot, *other))
            cause.subjects.push_back(other->ref());
    }
}

} // namespace claimboard::engine

#include "diagnosis/particulars.h"

#include "api/filesource.h"
#include "api/similarnames.h"
#include "diagnosis/devicetroubles.h"
#include "diagnosis/nearmisses.h"
#include "diagnosis/publication.h"
#include "diagnosis/resourcetroubles.h"
#include "scheduler/devicefilter.h"
#include "scheduler/visibility.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

void addNamespaceMisses(Reason& reason, const api::Snapshot& snapshot, const api::ObjectRef& missing)
{
    std::vector<std::string> namespaces;
    for (const auto& entry : snapshot.table(missing.kind)) {
        if (entry.first.name == missing.name) {
            namespaces.push_back(entry.first.ns.string());
            reason.subjects.push_back(entry.second->ref());
        }
    }
    if (!namespaces.empty())
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP(
                "Phrase", "One of that name is in namespace %1, but a pod can use only those of its own namespace."),
            listOf(namespaces));

    const api::GroupKind otherKind =
        missing.kind == api::kind::ResourceClaim ? api::kind::ResourceClaimTemplate : api::kind::ResourceClaim;
    if (const api::ObjectPtr other = snapshot.find({otherKind, missing.ns, missing.name})) {
        reason.details.emplace_back(
            otherKind == api::kind::ResourceClaim
                ? QT_TRANSLATE_NOOP("Phrase", "There is a claim of that name. Refer to it with resourceClaimName.")
                : QT_TRANSLATE_NOOP("Phrase",
                                    "There is a template of that name. Refer to it with resourceClaimTemplateName."));
        reason.subjects.push_back(other->ref());
    }
}

void nameClasses(Reason& reason, const api::Snapshot& snapshot)
{
    const std::vector<std::string> classes = api::namesOf(snapshot, api::kind::DeviceClass, {});
    reason.details.push_back(
        classes.empty()
            ? Phrase(QT_TRANSLATE_NOOP("Phrase", "The cluster has no device classes. A DRA driver installs them."))
            : Phrase(QT_TRANSLATE_NOOP("Phrase", "The cluster's classes are %1."), listOf(classes)));
}

void nameLargestUsers(Reason& reason, const PodInfo& podInfo, const api::NodeEntry& node)
{
    for (const api::ResourceList::Entry& wanted : podInfo.pod->spec.demand()) {
        if (wanted.amount <= node.node->allocatable[wanted.name] - node.used[wanted.name])
            continue;
        std::vector<std::pair<Quantity, std::string>> users;
        for (const auto& pod : node.pods) {
            if (const Quantity amount = pod->usage()[wanted.name]; !amount.isZero())
                users.emplace_back(-amount, concat(pod->key().toString(), " (", amount.toString(), ")"));
        }
        std::ranges::sort(users);
        std::vector<std::string> names;
        std::ranges::transform(users, std::back_inserter(names), [](const auto& user) { return user.second; });
        if (!names.empty())
            reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Its %1 goes to %2."), wanted.name, listOf(names));
    }
}

void addLabelMisses(Reason& reason, const PodInfo& podInfo)
{
    for (const api::Label& wanted : podInfo.pod->spec.nodeSelector) {
        if (const std::optional<std::string> meant = similarLabelValue(*podInfo.snapshot, wanted))
            reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "No node has %1=%2. Did you mean %1=%3?"),
                                        wanted.key, wanted.value, *meant);
    }
}

void nameConsumers(Reason& reason, const PodInfo& podInfo)
{
    // A pod group's claim may be one that an earlier replica made from a template.
    const auto* claim = api::objectAs<api::ResourceClaim>(podInfo.claims[reason.claim].source.get());
    if (!claim)
        return;
    std::vector<std::string> names;
    for (const api::Consumer& consumer : claim->reservedFor)
        names.push_back(consumer.name);
    if (!names.empty())
        reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It keeps them for as long as it is reserved for %1."),
                                    listOf(names));
}

void addNearMisses(Reason& reason, const PodInfo& podInfo)
{
    const bool namesMissingObject =
        reason.code == ReasonCode::ClaimNotFound || reason.code == ReasonCode::TemplateNotFound ||
        reason.code == ReasonCode::ClassNotFound || reason.code == ReasonCode::VolumeNotFound ||
        reason.code == ReasonCode::AdmissionRefused;
    if (!namesMissingObject || reason.subjects.empty() || podInfo.snapshot->find(reason.subjects.front()))
        return;

    const api::Snapshot& snapshot = *podInfo.snapshot;
    const api::ObjectRef missing = reason.subjects.front();
    if (const std::optional<std::string> meant = api::similarName(snapshot, missing)) {
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 Did you mean %2?"), reason.message, *meant);
        reason.subjects.push_back({missing.kind, missing.ns, *meant});
    }
    const bool mayBeLeftOut = api::isDumpWithout(snapshot, missing.kind);
    if (mayBeLeftOut)
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2"), reason.message, adviceToInclude(missing.kind));
    if (reason.code == ReasonCode::ClaimNotFound || reason.code == ReasonCode::TemplateNotFound)
        addNamespaceMisses(reason, snapshot, missing);
    else if (reason.code == ReasonCode::ClassNotFound && !mayBeLeftOut)
        nameClasses(reason, snapshot);
}

void addNames(Cause& reason, const Refusal& refusal, DeviceFilter& devices)
{
    const PodInfo& podInfo = refusal.podInfo;
    const NodeAnswer answer = refusal.answers.find(reason.node).value();
    const api::NodeEntry& node = *podInfo.snapshot->findNode(reason.node);
    const Phrase ofNode = reason.message;

    switch (reason.code) {
    case ReasonCode::ClaimAllocatedElsewhere:
        nameConsumers(reason, podInfo);
        break;
    case ReasonCode::NodeSelectorMismatch:
        addLabelMisses(reason, podInfo);
        break;
    case ReasonCode::InsufficientResource:
        nameLargestUsers(reason, podInfo, node);
        if (api::isExtendedResource(reason.shortage.resource))
            explainExtendedResource(reason, podInfo, node);
        break;
    case ReasonCode::HostPortInUse:
    case ReasonCode::PodAffinityUnsatisfied:
    case ReasonCode::TopologySpreadUnsatisfied:
    case ReasonCode::VolumeUnavailable:
        break;
    default:
        devices.inspect(node, [&](const Candidates& candidates) {
            const int choice = choiceOf(reason, *answer.outcome);
            if (reason.code == ReasonCode::NoDevicesPublished)
                explainPublication(reason, *podInfo.snapshot, *candidates.plan().choices[choice].deviceClass, node);
            else
                explainDevices(reason, {podInfo, refusal.state, answer, refusal.answers, candidates, choice});
        });
    }

    if (reason.message == ofNode)
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Node %1: %2"), node.name, ofNode);
    reason.subjects.push_back(node.node->ref());
}

} // namespace

void addParticulars(std::vector<Cause>& causes, const Refusal& refusal)
{
    DeviceFilter devices(refusal.podInfo, refusal.state);
    for (Cause& cause : causes) {
        if (cause.node.isEmpty())
            addNearMisses(cause, refusal.podInfo);
        else
            addNames(cause, refusal, devices);
    }
    // The nodes that the pod selects would have the devices if their driver ran.
    if (const auto down = std::ranges::find(causes, ReasonCode::DriverNotRunning, &Reason::code);
        down != causes.end() && causes.front().code == ReasonCode::NodeSelectorMismatch)
        std::rotate(causes.begin(), down, std::next(down));
    if (Cause& root = causes.front(); root.code == ReasonCode::NoDevicesPublished &&
                                      api::isDumpWithout(refusal.state.snapshot(), api::kind::ResourceSlice))
        root.details.push_back(adviceToInclude(api::kind::ResourceSlice));
}

} // namespace claimboard::engine

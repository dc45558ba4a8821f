#include "diagnosis/particulars.h"

#include "api/filesource.h"
#include "diagnosis/devicetroubles.h"
#include "diagnosis/nearmisses.h"
#include "diagnosis/publication.h"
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

    const Atom otherKind =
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
    const std::vector<std::string> classes = namesOf(snapshot, api::kind::DeviceClass, {});
    reason.details.push_back(
        classes.empty()
            ? Phrase(QT_TRANSLATE_NOOP("Phrase", "The cluster has no device classes. A DRA driver installs them."))
            : Phrase(QT_TRANSLATE_NOOP("Phrase", "The cluster's classes are %1."), listOf(classes)));
}

void nameLargestUsers(Reason& reason, const Question& question, const api::NodeEntry& node)
{
    for (const api::ResourceList::Entry& wanted : question.pod.demand()) {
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

void addLabelMisses(Reason& reason, const Question& question)
{
    for (const api::Label& wanted : question.pod.nodeSelector) {
        if (const std::optional<std::string> meant = similarLabelValue(*question.snapshot, wanted))
            reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "No node has %1=%2. Did you mean %1=%3?"),
                                        wanted.key, wanted.value, *meant);
    }
}

void nameConsumers(Reason& reason, const Question& question)
{
    // A pod group's claim may be one that an earlier replica made from a template.
    const auto* claim = api::objectAs<api::ResourceClaim>(question.claims[reason.claim].source.get());
    if (!claim)
        return;
    std::vector<std::string> names;
    for (const api::Consumer& consumer : claim->reservedFor)
        names.push_back(consumer.name);
    if (!names.empty())
        reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It keeps them for as long as it is reserved for %1."),
                                    listOf(names));
}

} // namespace

Reason withNearMisses(Reason reason, const Question& question)
{
    const bool namesMissingObject = reason.code == ReasonCode::ClaimNotFound ||
                                    reason.code == ReasonCode::TemplateNotFound ||
                                    reason.code == ReasonCode::ClassNotFound;
    if (!namesMissingObject || reason.subjects.empty())
        return reason;

    const api::Snapshot& snapshot = *question.snapshot;
    const api::ObjectRef missing = reason.subjects.front();
    if (const std::optional<std::string> meant = similarName(snapshot, missing)) {
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 Did you mean %2?"), reason.message, *meant);
        reason.subjects.push_back({missing.kind, missing.ns, *meant});
    }
    const bool mayBeLeftOut = api::isDumpWithout(snapshot, missing.kind);
    if (mayBeLeftOut)
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2"), reason.message, adviceToInclude(missing.kind));
    if (reason.code != ReasonCode::ClassNotFound)
        addNamespaceMisses(reason, snapshot, missing);
    else if (!mayBeLeftOut)
        nameClasses(reason, snapshot);
    return reason;
}

Reason withParticulars(Reason reason, const NodeAnswer& answer, const std::vector<NodeAnswer>& answers,
                       NodeJudge& judge)
{
    const Question& question = *judge.question();
    const api::NodeEntry& node = *question.snapshot->findNode(answer.name);
    const Phrase ofNode = reason.message;

    switch (reason.code) {
    case ReasonCode::ClaimAllocatedElsewhere:
        nameConsumers(reason, question);
        break;
    case ReasonCode::NodeSelectorMismatch:
        addLabelMisses(reason, question);
        break;
    case ReasonCode::InsufficientResource:
        nameLargestUsers(reason, question, node);
        break;
    default:
        judge.inspect(node, [&](const Candidates& candidates) {
            const int choice = choiceOf(reason, *answer.outcome);
            if (reason.code == ReasonCode::NoDevicesPublished)
                explainPublication(reason, *question.snapshot, *candidates.plan().choices[choice].deviceClass, node);
            else
                explainDevices(reason, {question, answer, answers, candidates, choice});
        });
    }

    if (reason.message == ofNode)
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "Node %1: %2"), node.name, ofNode);
    reason.subjects.push_back(node.node->ref());
    return reason;
}

Reason reasonWithoutNodes(const Question& question)
{
    for (const ClaimAsk& ask : question.claims) {
        if (ask.allocation || ask.spec->requests.empty())
            continue;
        const auto* deviceClass =
            question.snapshot->find<api::DeviceClass>({}, ask.spec->requests.front().alternatives.front().className);
        return {ReasonCode::NoDevicesPublished,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "There is no node with a device of class %1."), deviceClass->name),
                {},
                {deviceClass->ref()}};
    }
    return {ReasonCode::NodeUnschedulable, Phrase(QT_TRANSLATE_NOOP("Phrase", "The cluster has no nodes."))};
}

} // namespace claimboard::engine

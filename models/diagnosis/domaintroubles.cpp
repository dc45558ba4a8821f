#include "diagnosis/domaintroubles.h"

#include "api/computedomains.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool hasNoContainerYet(const api::Pod& pod)
{
    return pod.isBound() && pod.deleted == 0 && pod.phase == api::Pod::Phase::Pending &&
           std::ranges::all_of(pod.waits, &api::ContainerWait::isRoutine);
}

void tellOfOtherDomain(Cause& cause, const api::Snapshot& snapshot, const api::NodeEntry& node, const std::string& uid)
{
    const std::vector<const api::ComputeDomain*> domains = snapshot.all<api::ComputeDomain>();
    const auto other = std::ranges::find(domains, api::Uid(uid), &api::Object::uid);
    cause.details.emplace_back(
        QT_TRANSLATE_NOOP("Phrase", "A node serves one domain at a time, and %1 is labelled for %2."), node.name,
        other != domains.end() ? (*other)->key().toString() : uid);
    if (other != domains.end())
        cause.subjects.push_back((*other)->ref());
}

Cause unreadyOnNode(const api::ComputeDomain& domain, const api::Snapshot& snapshot, const api::NodeEntry& node)
{
    Cause cause(Reason{
        ReasonCode::PrepareFailed,
        Phrase(domain.findMember(node.name)
                   ? QT_TRANSLATE_NOOP("Phrase", "The pod waits for compute domain %1, which is not ready on node %2.")
                   : QT_TRANSLATE_NOOP("Phrase", "The pod waits for compute domain %1, which node %2 has not joined."),
               domain.name, node.name),
        {},
        {domain.ref(), {api::kind::Node, {}, node.name.string()}}});
    const std::string* served = node.node ? api::findLabel(node.node->labels, api::computeDomainLabel) : nullptr;
    if (served && *served != domain.uid.string()) {
        tellOfOtherDomain(cause, snapshot, node, *served);
    } else if (const api::Pod* daemon = api::daemonOfDomain(domain, node)) {
        const std::string_view state =
            daemon->waits.empty() ? api::phaseName(daemon->phase) : daemon->waits.front().reason.view();
        cause.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "The domain's daemon there is pod %1 (%2). Its log may say why."),
            daemon->key().toString(), state);
        cause.subjects.push_back(daemon->ref());
    } else if (!snapshot.mayLack(api::kind::Pod) && !snapshot.fileSource()) {
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The domain's daemon has no pod on that node."));
    }
    return cause;
}

/// Some drivers hold every pod back until the whole domain is ready.
Cause unreadyAsWhole(const api::ComputeDomain& domain)
{
    std::vector<std::string> unready;
    for (const api::ComputeDomain::Member& member : domain.nodes) {
        if (!member.isReady)
            unready.push_back(member.node.string());
    }
    const std::int64_t ready = std::ssize(domain.nodes) - std::ssize(unready);
    Cause cause(Reason{
        ReasonCode::PrepareFailed,
        Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod waits for compute domain %1, which has %2 of %3 nodes ready."),
               domain.name, ready, std::max<std::int64_t>(domain.expectedNodes, std::ssize(domain.nodes))),
        {},
        {domain.ref()}});
    if (!unready.empty())
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Not ready: %1."), listOf(unready));
    return cause;
}

} // namespace

void blameUnreadyDomain(std::vector<Cause>& causes, const api::Snapshot& snapshot, const api::Pod& pod)
{
    if (!hasNoContainerYet(pod))
        return;
    const api::Event* failure = snapshot.findEvent(pod, "FailedPrepareDynamicResources");
    const bool kubeletBlamesDomain = failure && failure->message.find("ComputeDomain") != std::string::npos;
    // A node joins only once the pod's channel is being prepared, so whatever fails before that is the cause.
    if (!kubeletBlamesDomain && !causes.empty())
        return;

    for (const api::ComputeDomain* domain : api::domainsOf(pod, snapshot)) {
        const api::ComputeDomain::Member* member = domain->findMember(pod.spec.nodeName);
        const bool isReadyHere = member && member->isReady;
        if (isReadyHere && (domain->isReady || !kubeletBlamesDomain))
            continue;
        Cause cause = isReadyHere ? unreadyAsWhole(*domain)
                                  : unreadyOnNode(*domain, snapshot, *snapshot.findNode(pod.spec.nodeName));
        if (kubeletBlamesDomain) {
            cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The driver says: %1"), failure->message);
            std::erase_if(causes, [](const Cause& other) { return other.code == ReasonCode::PrepareFailed; });
        }
        causes.insert(causes.begin(), std::move(cause));
        return;
    }
}

} // namespace claimboard::engine

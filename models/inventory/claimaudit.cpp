#include "inventory/claimaudit.h"

#include "api/filesource.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// A file without a single pod was saved without them, which does not make every pod a vanished one.
bool showsPods(const api::Snapshot& snapshot)
{
    return !snapshot.mayLack(api::kind::Pod) && !snapshot.table(api::kind::Pod).empty();
}

bool showsPodsOf(const api::Snapshot& snapshot, Atom ns)
{
    const api::FileSource* source = snapshot.fileSource();
    return showsPods(snapshot) && !(source && source->namespacesLackingPods.contains(ns));
}

/// What became of the consumers that a claim is reserved for.
struct Reservations {
    std::vector<Phrase> stale;
    std::vector<Phrase> others; ///< Those that are there, or that may be.
    std::vector<api::ObjectRef> objects;

    Reservations(const api::Snapshot& snapshot, const api::ResourceClaim& claim)
    {
        const bool seesPods = claim.deleted != 0 ? !snapshot.mayLack(api::kind::Pod) : showsPodsOf(snapshot, claim.ns);
        for (const api::Consumer& consumer : claim.reservedFor) {
            if (consumer.isPod())
                addPod(consumer, snapshot.find<api::Pod>(claim.ns, consumer.name), seesPods);
            else
                others.emplace_back(
                    QT_TRANSLATE_NOOP("Phrase", "It is reserved for %1 %2, which only its own controller can release."),
                    consumer.apiGroup.isEmpty() ? consumer.resource.string()
                                                : concat(consumer.resource, ".", consumer.apiGroup),
                    consumer.name);
        }
    }

    void addPod(const api::Consumer& consumer, const api::Pod* pod, bool seesPods)
    {
        if (pod)
            objects.push_back(pod->ref());
        if (!pod && seesPods)
            stale.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It is reserved for pod %1, which no longer exists."),
                               consumer.name);
        else if (pod && !consumer.is(*pod))
            stale.emplace_back(
                QT_TRANSLATE_NOOP("Phrase",
                                  "It is reserved for an earlier pod %1, with the UID %2, which no longer exists."),
                consumer.name, consumer.uid.string());
        else if (pod && pod->isFinished())
            stale.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It is reserved for pod %1, which has finished."),
                               consumer.name);
        else
            others.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It is reserved for pod %1."), consumer.name);
    }
};

std::vector<std::string> heldDevices(const api::ResourceClaim& claim)
{
    std::vector<std::string> devices;
    if (claim.allocation) {
        for (const api::DeviceResult& result : claim.allocation->results) {
            if (!result.hasAdminAccess)
                devices.push_back(concat(result.device.pool, "/", result.device.name));
        }
    }
    return devices;
}

void addKubeletRefusals(const api::Snapshot& snapshot, const api::ResourceClaim& claim, Finding& finding)
{
    for (const api::Pod* pod : podsUsing(snapshot, claim)) {
        const api::Event* refusal = snapshot.findEvent(*pod, "FailedPrepareDynamicResources");
        if (pod->phase == api::Pod::Phase::Pending && refusal) {
            finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The kubelet refuses pod %1: %2"), pod->name,
                                         refusal->message);
            finding.related.push_back(pod->ref());
        }
    }
}

/// A claim that outlives its pods, or its own deletion.
std::optional<Finding> lingeringFinding(const api::Snapshot& snapshot, const api::ResourceClaim& claim)
{
    const Reservations reservations(snapshot, claim);
    const bool isAbandoned =
        claim.allocation && claim.reservedFor.empty() && showsPods(snapshot) && podsUsing(snapshot, claim).empty();
    const bool isLeaked = !reservations.stale.empty() || isAbandoned;
    if (!isLeaked && (claim.deleted == 0 || claim.finalizers.empty()))
        return std::nullopt;

    Finding finding{.code = isLeaked ? FindingCode::ClaimLeaked : FindingCode::ClaimUndeletable,
                    .subject = claim.ref(),
                    .details = reservations.stale,
                    .related = reservations.objects,
                    .since = claim.deleted};
    if (isAbandoned)
        finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It is allocated, and no pod uses it."));
    if (claim.deleted != 0) {
        finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It has been deleted, and the finalizer %1 keeps it."),
                                     join(claim.finalizers, ", "));
    }
    finding.message = finding.details.front();
    finding.details.erase(finding.details.begin());
    finding.details.insert(finding.details.end(), reservations.others.begin(), reservations.others.end());
    if (const std::vector<std::string> devices = heldDevices(claim); !devices.empty())
        finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It still holds %1."), listOf(devices));
    if (isLeaked && claim.owners.empty() && claim.deleted == 0)
        finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It has no owner, so nothing will delete it."));
    addKubeletRefusals(snapshot, claim, finding);
    return finding;
}

bool hasContainerFor(const api::Pod& pod, const api::ResourceClaim& claim)
{
    const auto isUsedEntry = [&](const api::ClaimEntry& entry) {
        // An entry that the pod's group resolves may stand for this claim too.
        return (entry.resolvedName() == claim.name || (entry.resolvedName().empty() && !pod.spec.podGroup.empty())) &&
               std::ranges::any_of(pod.spec.containers, [&](const api::Container& container) {
                   return std::ranges::find(container.claimNames, entry.name) != container.claimNames.end();
               });
    };
    return pod.extras->extendedResourceClaim == claim.name || std::ranges::any_of(pod.spec.claims, isUsedEntry);
}

/// A network driver puts its device into the pod's network namespace, where every container has it unasked.
bool isForWholePod(const api::ResourceClaim& claim)
{
    return std::ranges::all_of(claim.allocation->results,
                               [](const api::DeviceResult& result) { return result.device.driver == "dra.net"; }) ||
           std::ranges::any_of(claim.deviceStatuses,
                               [](const api::DeviceStatus& status) { return !status.networkData.isNull(); });
}

std::optional<Finding> unusedFinding(const api::Snapshot& snapshot, const api::ResourceClaim& claim)
{
    if (!claim.allocation || isForWholePod(claim))
        return std::nullopt;
    const std::vector<const api::Pod*> pods = podsUsing(snapshot, claim);
    if (pods.empty() || std::ranges::any_of(pods, [&](const api::Pod* pod) { return hasContainerFor(*pod, claim); }))
        return std::nullopt;
    const std::vector<std::string> devices = heldDevices(claim);
    if (devices.empty())
        return std::nullopt;
    return Finding{.code = FindingCode::ClaimUnused,
                   .subject = claim.ref(),
                   .message = Phrase(QT_TRANSLATE_NOOP("Phrase", "It holds %1, and no container of pod %2 uses it."),
                                     listOf(devices), pods.front()->name),
                   .details = {Phrase(QT_TRANSLATE_NOOP(
                       "Phrase", "A container gets a claim's devices only if its resources.claims names it."))},
                   .related = {pods.front()->ref()}};
}

} // namespace

std::vector<const api::Pod*> podsUsing(const api::Snapshot& snapshot, const api::ResourceClaim& claim)
{
    std::vector<const api::Pod*> pods = snapshot.podsReferringTo(claim.ref());
    for (const api::Consumer& consumer : claim.reservedFor) {
        const auto* group = consumer.isPod() ? nullptr : snapshot.find<api::PodGroup>(claim.ns, consumer.name);
        if (!group || !consumer.is(*group))
            continue;
        for (const api::Pod* member : snapshot.podsReferringTo(group->ref())) {
            if (std::ranges::find(pods, member) == pods.end())
                pods.push_back(member);
        }
    }
    std::erase_if(pods, [](const api::Pod* pod) { return pod->isFinished(); });
    return pods;
}

std::vector<const api::ResourceClaim*> ClaimAudit::claimsToReview(const api::Snapshot& snapshot) const
{
    if (!m_last || showsPods(*m_last) != showsPods(snapshot) ||
        m_last->mayLack(api::kind::Pod) != snapshot.mayLack(api::kind::Pod))
        return snapshot.all<api::ResourceClaim>();

    std::set<api::ObjectKey> keys = m_faulted;
    for (const api::ObjectChange& change : snapshot.changesSince(*m_last)) {
        if (change.object().kind == api::kind::ResourceClaim)
            keys.insert(change.object().key());
        for (const api::Object* version : {change.before.get(), change.after.get()}) {
            if (const auto* pod = api::objectAs<api::Pod>(version)) {
                for (std::string& name : pod->claimNames())
                    keys.insert({pod->ns, std::move(name)});
            }
        }
    }
    std::vector<const api::ResourceClaim*> claims;
    for (const api::ObjectKey& key : keys) {
        if (const auto* claim = snapshot.find<api::ResourceClaim>(key.ns, key.name))
            claims.push_back(claim);
    }
    return claims;
}

void ClaimAudit::audit(const api::SnapshotPtr& snapshot, std::vector<Finding>& findings, const std::stop_token& stop)
{
    std::set<api::ObjectKey> faulted;
    for (const api::ResourceClaim* claim : claimsToReview(*snapshot)) {
        if (stop.stop_requested())
            return;
        std::optional<Finding> finding = lingeringFinding(*snapshot, *claim);
        if (!finding)
            finding = unusedFinding(*snapshot, *claim);
        if (finding) {
            faulted.insert(claim->key());
            findings.push_back(std::move(*finding));
        }
    }
    m_faulted = std::move(faulted);
    m_last = snapshot;
}

} // namespace claimboard::engine

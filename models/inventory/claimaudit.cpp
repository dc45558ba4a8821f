#include "inventory/claimaudit.h"

#include "api/filesource.h"
#include "diagnosis/afterscheduling.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::allocation {

namespace {

/// A file without a single pod was saved without them, which does not make every pod a vanished one.
bool showsPods(const dra::Snapshot& snapshot)
{
    return !snapshot.mayLack(dra::kind::Pod) && !snapshot.table(dra::kind::Pod).empty();
}

bool showsPodsOf(const dra::Snapshot& snapshot, Atom ns)
{
    const dra::FileSource* source = snapshot.fileSource();
    return showsPods(snapshot) && !(source && source->namespacesLackingPods.contains(ns));
}

/// What became of the consumers that a claim is reserved for.
struct Reservations {
    std::vector<Phrase> stale;
    std::vector<Phrase> others; ///< Those that are there, or that may be.
    std::vector<dra::ObjectRef> objects;

    Reservations(const dra::Snapshot& snapshot, const dra::ResourceClaim& claim)
    {
        const bool seesPods = claim.deleted != 0 ? !snapshot.mayLack(dra::kind::Pod) : showsPodsOf(snapshot, claim.ns);
        for (const dra::Consumer& consumer : claim.reservedFor) {
            if (consumer.isPod())
                addPod(consumer, snapshot.find<dra::Pod>(claim.ns, consumer.name), seesPods);
            else
                others.emplace_back(
                    QT_TRANSLATE_NOOP("Phrase", "It is reserved for %1 %2, which only its own controller can release."),
                    consumer.apiGroup.isEmpty() ? consumer.resource.string()
                                                : concat(consumer.resource, ".", consumer.apiGroup),
                    consumer.name);
        }
    }

    void addPod(const dra::Consumer& consumer, const dra::Pod* pod, bool seesPods)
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
                consumer.name, consumer.uid);
        else if (pod && pod->isFinished())
            stale.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It is reserved for pod %1, which has finished."),
                               consumer.name);
        else
            others.emplace_back(QT_TRANSLATE_NOOP("Phrase", "It is reserved for pod %1."), consumer.name);
    }
};

std::vector<std::string> heldDevices(const dra::ResourceClaim& claim)
{
    std::vector<std::string> devices;
    if (claim.allocation) {
        for (const dra::DeviceResult& result : claim.allocation->results) {
            if (!result.hasAdminAccess)
                devices.push_back(concat(result.device.pool, "/", result.device.name));
        }
    }
    return devices;
}

void addKubeletRefusals(const dra::Snapshot& snapshot, const dra::ResourceClaim& claim, Finding& finding)
{
    for (const dra::Pod* pod : podsUsing(snapshot, claim)) {
        const dra::Event* refusal = findEvent(snapshot, *pod, "FailedPrepareDynamicResources");
        if (pod->phase == dra::Pod::Phase::Pending && refusal) {
            finding.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "The kubelet refuses pod %1: %2"), pod->name,
                                         refusal->message);
            finding.related.push_back(pod->ref());
        }
    }
}

/// A claim that outlives its pods, or its own deletion.
std::optional<Finding> lingeringFinding(const dra::Snapshot& snapshot, const dra::ResourceClaim& claim)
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

bool hasContainerFor(const dra::Pod& pod, const dra::ResourceClaim& claim)
{
    const auto isUsedEntry = [&](const dra::ClaimEntry& entry) {
        // An entry that the pod's group resolves may stand for this claim too.
        return (entry.resolvedName() == claim.name || (entry.resolvedName().empty() && !pod.spec.podGroup.empty())) &&
               std::ranges::any_of(pod.spec.containers, [&](const dra::Container& container) {
                   return std::ranges::find(container.claimNames, entry.name) != container.claimNames.end();
               });
    };
    return pod.extendedResourceClaim == claim.name || std::ranges::any_of(pod.spec.claims, isUsedEntry);
}

/// A network driver puts its device into the pod's network namespace, where every container has it unasked.
bool isForWholePod(const dra::ResourceClaim& claim)
{
    return std::ranges::all_of(claim.allocation->results,
                               [](const dra::DeviceResult& result) { return result.device.driver == "dra.net"; }) ||
           std::ranges::any_of(claim.deviceStatuses,
                               [](const dra::DeviceStatus& status) { return !status.networkData.isNull(); });
}

std::optional<Finding> unusedFinding(const dra::Snapshot& snapshot, const dra::ResourceClaim& claim)
{
    if (!claim.allocation || isForWholePod(claim))
        return std::nullopt;
    const std::vector<const dra::Pod*> pods = podsUsing(snapshot, claim);
    if (pods.empty() || std::ranges::any_of(pods, [&](const dra::Pod* pod) { return hasContainerFor(*pod, claim); }))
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

std::vector<const dra::Pod*> podsUsing(const dra::Snapshot& snapshot, const dra::ResourceClaim& claim)
{
    std::vector<const dra::Pod*> pods = snapshot.podsReferringTo(claim.ref());
    for (const dra::Consumer& consumer : claim.reservedFor) {
        const auto* group = consumer.isPod() ? nullptr : snapshot.find<dra::PodGroup>(claim.ns, consumer.name);
        if (!group || !consumer.is(*group))
            continue;
        for (const dra::Pod* member : snapshot.podsReferringTo(group->ref())) {
            if (std::ranges::find(pods, member) == pods.end())
                pods.push_back(member);
        }
    }
    std::erase_if(pods, [](const dra::Pod* pod) { return pod->isFinished(); });
    return pods;
}

std::vector<const dra::ResourceClaim*> ClaimAudit::claimsToReview(const dra::Snapshot& snapshot) const
{
    if (!m_last || showsPods(*m_last) != showsPods(snapshot) ||
        m_last->mayLack(dra::kind::Pod) != snapshot.mayLack(dra::kind::Pod))
        return snapshot.all<dra::ResourceClaim>();

    std::set<dra::ObjectKey> keys = m_faulted;
    for (const dra::ObjectChange& change : snapshot.changesSince(*m_last)) {
        if (change.object().kind == dra::kind::ResourceClaim)
            keys.insert(change.object().key());
        for (const dra::Object* version : {change.before.get(), change.after.get()}) {
            if (const auto* pod = dra::objectAs<dra::Pod>(version)) {
                for (std::string& name : pod->claimNames())
                    keys.insert({pod->ns, std::move(name)});
            }
        }
    }
    std::vector<const dra::ResourceClaim*> claims;
    for (const dra::ObjectKey& key : keys) {
        if (const auto* claim = snapshot.find<dra::ResourceClaim>(key.ns, key.name))
            claims.push_back(claim);
    }
    return claims;
}

void ClaimAudit::audit(const dra::SnapshotPtr& snapshot, std::vector<Finding>& findings)
{
    const std::vector<const dra::ResourceClaim*> claims = claimsToReview(*snapshot);
    m_faulted.clear();
    m_last = snapshot;
    for (const dra::ResourceClaim* claim : claims) {
        std::optional<Finding> finding = lingeringFinding(*snapshot, *claim);
        if (!finding)
            finding = unusedFinding(*snapshot, *claim);
        if (finding) {
            m_faulted.insert(claim->key());
            findings.push_back(std::move(*finding));
        }
    }
}

} // namespace claimboard::allocation

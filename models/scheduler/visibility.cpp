#include "scheduler/visibility.h"

#include "api/filesource.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

std::string commandThatLists(const api::ApiKind& kind)
{
    return concat("kubectl get ", kind.plural, kind.isNamespaced() ? " -A" : "", " -o yaml");
}

/// Whether all that is known of missing claims is what a dump's pods show.
bool podsShowMissingClaims(const api::Snapshot& snapshot)
{
    return snapshot.fileSource() && !snapshot.fileSource()->namespacesLackingClaims.empty();
}

} // namespace

Reason notVisible(const api::Snapshot& snapshot, api::GroupKind kind)
{
    const api::ApiKind& unseen = *api::findApiKind(kind);
    const bool holdsResources = kind == api::kind::ResourceClaim || kind == api::kind::Pod;
    Phrase message;
    if (snapshot.fileSource()) {
        message = Phrase(
            holdsResources
                ? QT_TRANSLATE_NOOP(
                      "Phrase", "The file lacks some %1, so what looks free is an upper bound. They are listed by %2.")
                : QT_TRANSLATE_NOOP("Phrase",
                                    "The answer depends on %1 that the file may lack. They are listed by %2."),
            unseen.plural, commandThatLists(unseen));
    } else if (snapshot.coverage(kind) == api::Coverage::Pending) {
        message = Phrase(QT_TRANSLATE_NOOP("Phrase", "The cluster's %1 have not been read yet."), unseen.plural);
    } else {
        message = Phrase(
            holdsResources
                ? QT_TRANSLATE_NOOP("Phrase", "Not all %1 can be read, so what looks free is an upper bound. It "
                                              "takes the permission to list them in every namespace.")
                : QT_TRANSLATE_NOOP(
                      "Phrase",
                      "The answer depends on %1, not all of which can be read. It takes the permission to list them."),
            unseen.plural);
    }
    return {ReasonCode::NotVisible, std::move(message)};
}

Reason labelNotVisible(Atom key)
{
    return {
        ReasonCode::NotVisible,
        Phrase(QT_TRANSLATE_NOOP("Phrase", "The answer depends on the nodes' label %1, and the file holds no nodes."),
               key)};
}

bool mayBeUnseen(const api::Snapshot& snapshot, const api::ObjectRef& missing)
{
    if (missing.kind != api::kind::ResourceClaim || !podsShowMissingClaims(snapshot))
        return snapshot.mayLack(missing.kind);
    return !api::hasAnyIn(snapshot, missing.kind, missing.ns) ||
           snapshot.fileSource()->namespacesLackingClaims.contains(missing.ns);
}

bool dumpShowsMissingPods(const api::Snapshot& snapshot)
{
    return snapshot.fileSource() && !snapshot.fileSource()->namespacesLackingPods.empty();
}

bool mayLackPods(const api::Snapshot& snapshot)
{
    const auto isReservedForPod = [](const api::ResourceClaim* claim) {
        return std::ranges::any_of(claim->reservedFor, &api::Consumer::isPod);
    };
    return snapshot.mayLack(api::kind::Pod) || dumpShowsMissingPods(snapshot) ||
           (snapshot.table(api::kind::Pod).empty() &&
            std::ranges::any_of(snapshot.all<api::ResourceClaim>(), isReservedForPod));
}

bool mayLackAnywhere(const api::Snapshot& snapshot, api::GroupKind kind)
{
    if (kind != api::kind::ResourceClaim)
        return snapshot.mayLack(kind);
    // A device of a wide pool can be held from one node and wanted from another.
    return snapshot.mayLack(api::kind::ResourceClaim) &&
           (!podsShowMissingClaims(snapshot) || !snapshot.fileSource()->hasClaims || !snapshot.widePools().empty());
}

std::optional<Reason> unseenClaimOn(const api::Snapshot& snapshot, Atom node)
{
    const api::FileSource* source = snapshot.fileSource();
    if (!source || !source->missingClaims.contains(node))
        return std::nullopt;
    for (const api::FileSource::MissingClaim& missing : source->missingClaims.at(node)) {
        // A simulation may have taken the pod off the node since, and its devices with it.
        const auto* pod = snapshot.find<api::Pod>(missing.pod.ns, missing.pod.name);
        if (!pod || pod->spec.nodeName != node)
            continue;
        return Reason{ReasonCode::NotVisible,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod %1 on node %2 has claim %3, which the file lacks, so "
                                                         "what looks free there is an upper bound."),
                             pod->key().toString(), node, missing.claim.name),
                      {},
                      {missing.pod}};
    }
    return std::nullopt;
}

Phrase adviceToInclude(api::GroupKind kind)
{
    const api::ApiKind& absent = *api::findApiKind(kind);
    return Phrase(
        QT_TRANSLATE_NOOP("Phrase", "The file holds no %1 at all. If the cluster has some, add the output of %2."),
        absent.plural, commandThatLists(absent));
}

} // namespace claimboard::engine

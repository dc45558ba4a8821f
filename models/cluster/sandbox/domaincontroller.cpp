#include "cluster/sandbox/domaincontroller.h"

#include "api/computedomains.h"
#include "authoring/apiversions.h"
#include "authoring/conversion.h"

#include <algorithm>
#include <set>

namespace claimboard::cluster {

namespace {

void writeDomainStatus(ObjectStore& store, const api::ComputeDomain& domain, const api::Snapshot& snapshot)
{
    static const Atom cliqueLabel("nvidia.com/gpu.clique");
    std::set<Atom> hosts;
    for (const api::Pod* pod : api::podsOfDomain(domain, snapshot)) {
        if (pod->isBound())
            hosts.insert(pod->spec.nodeName);
    }
    store.edit(domain.ref(), [&](Value& manifest) {
        // A node that is listed already keeps its state, which may have come from a file.
        Value::Array& members = manifest.edit("status").edit("nodes").editItems();
        std::erase_if(members, [&](const Value& member) { return hosts.erase(member["name"].atom()) == 0; });
        for (const Atom host : hosts) {
            const auto* node = snapshot.find<api::Node>({}, host);
            const std::string* clique = node ? api::findLabel(node->labels, cliqueLabel) : nullptr;
            members.push_back(
                Value::object({{"name", host}, {"cliqueID", clique ? *clique : ""}, {"status", "Ready"}}));
        }
        const auto isReady = [](const Value& member) { return member["status"].text() != "NotReady"; };
        const bool isWhole = std::ssize(members) >= domain.expectedNodes && std::ranges::all_of(members, isReady);
        manifest.edit("status").set("status", isWhole ? "Ready" : "NotReady");
    });
}

} // namespace

void reconcileDomain(ObjectStore& store, const api::ObjectChange& change)
{
    if (change.before && change.after && change.before->uid == change.after->uid)
        return;
    if (const auto gone = api::objectAs<api::ComputeDomain>(change.before)) {
        for (const std::string& name : gone->templateNames) {
            const api::ObjectPtr made = store.snapshot()->find({api::kind::ResourceClaimTemplate, gone->ns, name});
            const std::string* maker = made ? api::findLabel(made->labels, api::computeDomainLabel) : nullptr;
            if (maker && *maker == gone->uid.string())
                store.remove(made->ref());
        }
    }
    const auto domain = api::objectAs<api::ComputeDomain>(change.after);
    if (!domain)
        return;
    const api::SnapshotPtr snapshot = store.snapshot();
    const std::vector<std::string> versions =
        api::servedVersions(api::kind::ResourceClaimTemplate, snapshot->release());
    for (const Value& manifest : domain->channelTemplates()) {
        Result<Value> served = api::convertToServed(manifest, versions);
        if (served &&
            !store.contains({api::kind::ResourceClaimTemplate, domain->ns, manifest["metadata"]["name"].string()}))
            store.add(*std::move(served));
    }
    writeDomainStatus(store, *domain, *snapshot);
}

void updateDomainMembers(ObjectStore& store, const api::Pod& pod)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    for (const api::ComputeDomain* domain : api::domainsOf(pod, *snapshot))
        writeDomainStatus(store, *domain, *snapshot);
}

} // namespace claimboard::cluster

#include "cluster/sandbox/quotacontroller.h"

#include "api/core/policies.h"
#include "simulation/admission/quotausage.h"

#include <set>

namespace claimboard::cluster {

namespace {

api::ResourceList usageUnder(const api::ResourceQuota& quota, const api::Snapshot& snapshot)
{
    api::ResourceList used;
    for (const api::GroupKind kind : snapshot.kinds()) {
        for (const api::Object* object : snapshot.allIn<api::Object>(quota.ns, kind)) {
            // A Deployment's usage includes its ReplicaSet.
            if (kind != api::kind::ReplicaSet || !object->controller())
                used += engine::usageOf(*object, quota, snapshot);
        }
    }
    return used;
}

} // namespace

void updateQuotas(ObjectStore& store, const api::Snapshot& before)
{
    const api::SnapshotPtr now = store.snapshot();
    if (now->table(api::kind::ResourceQuota).empty())
        return;
    std::set<Atom> changedNamespaces;
    for (const api::ObjectChange& change : now->changesSince(before))
        changedNamespaces.insert(change.object().ns);

    for (const api::ResourceQuota* quota : now->all<api::ResourceQuota>()) {
        if (!changedNamespaces.contains(quota->ns))
            continue;
        const api::ResourceList counted = usageUnder(*quota, *now);
        const api::ResourceList countedBefore = usageUnder(*quota, before);
        store.edit(quota->ref(), [&](Value& manifest) {
            Value used = Value::object();
            for (const auto& [name, hard] : quota->hard) {
                const Quantity* reported = quota->used.find(name);
                const Quantity unseen = reported ? *reported - countedBefore[name] : Quantity();
                used.set(name, (counted[name] + unseen).toString());
            }
            manifest.set("status", Value::object({{"hard", manifest["spec"]["hard"]}, {"used", used}}));
        });
    }
}

} // namespace claimboard::cluster

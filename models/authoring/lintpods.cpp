#include "authoring/lintchecks.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api::linting {

namespace {

void checkSourceExists(const Field& reference, GroupKind wanted, GroupKind other, Atom ns, const Surroundings& around)
{
    const Snapshot& snapshot = *around.snapshot;
    const std::string name(reference.text());
    if (name.empty() || snapshot.find({wanted, ns, name}))
        return;

    const QString message =
        Lint::tr("Namespace %1 has no %2 %3.").arg(toQString(ns), toQString(wanted), toQString(name));
    if (snapshot.find({other, ns, name})) {
        const QString mixUp = Lint::tr("%1 That name belongs to a %2.").arg(message, toQString(other));
        around.knowsAll(wanted) ? reference.refuse(mixUp) : reference.warn(mixUp);
        return;
    }
    if (!around.knowsAll(wanted))
        return;
    for (const auto& entry : snapshot.table(wanted)) {
        if (entry.first.name == name) {
            reference.refuse(
                Lint::tr("%1 The one in %2 cannot be used from here.").arg(message, toQString(entry.first.ns)));
            return;
        }
    }
    reference.refuse(withSuggestion(message, name, namesIn(snapshot, wanted, ns)));
}

const ClaimSpec* specBehind(const Value& entry, Atom ns, const Snapshot& snapshot)
{
    if (const auto* claim = snapshot.find<ResourceClaim>(ns, entry["resourceClaimName"].text()))
        return &claim->spec;
    const auto* claimTemplate = snapshot.find<ResourceClaimTemplate>(ns, entry["resourceClaimTemplateName"].text());
    return claimTemplate ? &claimTemplate->spec : nullptr;
}

/// dranet puts its device into the pod's network namespace, where every container has it unasked.
bool asksOnlyForNetwork(const ClaimSpec& spec, const Snapshot& snapshot)
{
    const auto isOfDranet = [&](const Alternative& alternative) {
        const auto* deviceClass = snapshot.find<DeviceClass>({}, alternative.className);
        return deviceClass && std::ranges::any_of(deviceClass->selectors, [](const std::string& selector) {
                   return selector.find("dra.net") != std::string::npos;
               });
    };
    return std::ranges::all_of(
        spec.requests, [&](const Request& request) { return std::ranges::all_of(request.alternatives, isOfDranet); });
}

void checkEntryIsUsed(const Field& entry, const std::vector<Field>& containers, Atom ns, const Snapshot& snapshot)
{
    const ClaimSpec* spec = specBehind(entry.value(), ns, snapshot);
    std::vector<std::string> requests;
    for (std::size_t index = 0; spec && index < spec->requests.size(); ++index)
        requests.push_back(spec->requests[index].name);

    bool isUsed = false;
    for (const Field& container : containers) {
        for (const Field& use : container["resources"]["claims"].items()) {
            if (use["name"].text() != entry["name"].text())
                continue;
            isUsed = true;
            const std::string_view request = use["request"].text();
            if (spec && !request.empty() && std::ranges::find(requests, request) == requests.end()) {
                const QString message = Lint::tr("The claim has no request %1, so the container gets no device.");
                use["request"].refuse(withSuggestion(message.arg(toQString(request)), request, requests));
            }
        }
    }
    if (!isUsed && !(spec && asksOnlyForNetwork(*spec, snapshot)))
        entry.warn(Lint::tr("No container names this claim in resources.claims. Unless they are network devices, "
                            "its devices are held and nothing gets them."));
}

/// The scheduler allocates such a claim once for each entry, and then cannot store the second result.
void checkClaimsDiffer(const Field& entries, Atom ns, const Snapshot& snapshot)
{
    std::set<std::string_view> named;
    for (const Field& entry : entries.items()) {
        const Field name = entry["resourceClaimName"];
        const auto* claim = snapshot.find<ResourceClaim>(ns, name.text());
        if (!name.text().empty() && !named.insert(name.text()).second && !(claim && claim->allocation))
            name.refuse(Lint::tr("An earlier entry names this claim too, so the pod never binds. Name it once, and let "
                                 "both containers use that entry."));
    }
}

/// A node where a device plugin and a DRA driver both hand out the GPUs.
const NodeEntry* nodeOfferingGpusTwice(const Snapshot& snapshot, Atom resource)
{
    for (const auto& entry : snapshot.nodes()) {
        const NodeEntry& node = *entry.second;
        const bool hasSlices = std::ranges::any_of(node.pools, [](const PoolPtr& pool) {
            return pool->id.driver == "gpu.nvidia.com" && !pool->slices.empty();
        });
        if (hasSlices && node.node && node.node->allocatable[resource].sign() > 0)
            return &node;
    }
    return nullptr;
}

} // namespace

void checkClaimSources(const Field& entries, Atom ns, const Surroundings& around)
{
    for (const Field& entry : entries.items()) {
        checkSourceExists(entry["resourceClaimName"], kind::ResourceClaim, kind::ResourceClaimTemplate, ns, around);
        checkSourceExists(entry["resourceClaimTemplateName"], kind::ResourceClaimTemplate, kind::ResourceClaim, ns,
                          around);
    }
}

void checkNewPod(const Field& spec)
{
    if (!spec["nodeName"].text().empty() && !spec["resourceClaims"].items().empty())
        spec["nodeName"].warn(
            Lint::tr("A pod that is created with a node bypasses the scheduler, so nothing allocates its claims."));
}

void checkPod(const Field& spec, const Field& ownContainer, Atom ns, const Surroundings& around)
{
    checkClaimSources(spec["resourceClaims"], ns, around);
    checkClaimsDiffer(spec["resourceClaims"], ns, *around.snapshot);
    std::vector<Field> containers = containersOf(spec);
    if (ownContainer.isSet())
        containers.push_back(ownContainer);
    for (const Field& entry : spec["resourceClaims"].items())
        checkEntryIsUsed(entry, containers, ns, *around.snapshot);

    const Atom classicGpu("nvidia.com/gpu");
    for (const Field& container : containers) {
        for (const Field& limit : container["resources"]["limits"].entries()) {
            if (const NodeEntry* node =
                    limit.key() == classicGpu ? nodeOfferingGpusTwice(*around.snapshot, classicGpu) : nullptr) {
                limit.warn(Lint::tr("Node %1 offers its GPUs both as this resource and in slices, so two pods can get "
                                    "the same card.")
                               .arg(toQString(node->name)));
            }
        }
    }
}

} // namespace claimboard::api::linting

#include "api/resource/computedomain.h"
#include "authoring/defaults.h"
#include "authoring/embedded.h"
#include "authoring/readiness.h"
#include "base/text.h"
#include "cluster/sandbox/claimcontroller.h"
#include "cluster/sandbox/demoexpansion.h"
#include "cluster/sandbox/operatorcontroller.h"
#include "cluster/sandbox/podlifecycle.h"
#include "cluster/sandbox/quotacontroller.h"
#include "cluster/sandbox/records.h"
#include "cluster/sandbox/snapshotloader.h"
#include "cluster/sandbox/workloadpods.h"
#include "scheduler/extendedresources.h"

#include <QDateTime>

// Builds the demo cluster. Its files hold the objects and, under `demo`, each pod's node and devices. The sandbox's
// controllers derive the claims and statuses from those. resources/demo/README.md describes the files.

namespace claimboard::cluster {

namespace {

constexpr int demoMinorVersion = 36;
constexpr int demoPatchVersion = 3;

/// Reads 90m, 5h or 3d.
api::Time secondsOfAge(std::string_view age)
{
    const api::Time unit = age.ends_with('d') ? 86'400 : age.ends_with('h') ? 3'600 : 60;
    return toQString(age).chopped(1).toLongLong() * unit;
}

struct PublishedDevice {
    api::DeviceId id;
    const api::Device* device = nullptr;
};

/// In the demo no two devices that a node can reach have one name.
PublishedDevice findDeviceOn(const api::Snapshot& snapshot, Atom node, Atom name)
{
    for (const api::ResourceSlice* slice : snapshot.all<api::ResourceSlice>()) {
        if (!slice->reach.node.isEmpty() && slice->reach.node != node)
            continue;
        const auto found = std::ranges::find(slice->devices, name, &api::Device::name);
        if (found != slice->devices.end())
            return {slice->idOf(*found), &*found};
    }
    return {};
}

class DemoPlayer
{
public:
    DemoPlayer(api::SnapshotPtr empty, api::Time now)
        : m_store(std::move(empty), {}, 1)
        , m_now(now)
    {
    }

    ObjectStore& store() { return m_store; }

    void play(Value manifest)
    {
        const Value script = manifest.take("demo");
        m_store.setNow(m_now - secondsOfAge(script.contains("age") ? script["age"].text() : "41d"));
        api::applyDefaults(manifest, m_store.now());
        if (manifest["kind"].text() == api::kind::Pod)
            manifest.edit("status").set("phase", "Pending");
        if (manifest["metadata"].contains("ownerReferences")) {
            const Atom ns = manifest["metadata"]["namespace"].atom();
            for (Value& owner : manifest.edit("metadata").edit("ownerReferences").editItems()) {
                if (!owner.contains("uid"))
                    owner.set("uid",
                              m_store.snapshot()->find({api::kindOf(owner), ns, owner["name"].string()})->uid.string());
            }
        }
        if (manifest["kind"].text() == api::kind::ResourceSlice) {
            const api::ObjectPtr node =
                m_store.snapshot()->find({api::kind::Node, {}, manifest["spec"]["nodeName"].string()});
            manifest.edit("metadata").set("ownerReferences", controlledBy(*node));
        }

        const api::ObjectPtr object = m_store.add(std::move(manifest));
        if (object->kind == api::kind::Pod) {
            playPod(object->ref(), script);
        } else if (const auto domain = api::objectAs<api::ComputeDomain>(object)) {
            for (const Value& channel : domain->channelTemplates())
                play(channel);
        } else if (const auto workload = api::objectAs<api::Workload>(object)) {
            for (const Value& podScript : script["pods"].items()) {
                if (podScript.contains("age"))
                    m_store.setNow(m_now - secondsOfAge(podScript["age"].text()));
                const api::ObjectPtr pod = workload->traits().isCustom
                                               ? addOperatorPods(m_store, *workload, 1).front()
                                               : addPodOf(m_store, *workload, podScript["node"].atom());
                playPod(pod->ref(), podScript);
            }
            updateWorkloadStatus(m_store, *workload);
        }
    }

private:
    void playPod(const api::ObjectRef& ref, const Value& script)
    {
        generateClaims(m_store, ref);
        const auto pod = api::objectAs<api::Pod>(m_store.snapshot()->find(ref));
        if (!pod->spec.gates.empty())
            markGated(m_store, ref);
        else if (script.contains("refused"))
            refusePod(m_store, *pod, "Unschedulable", script["refused"].text());
        else
            placePod(*pod, script);
    }

    void placePod(const api::Pod& pod, const Value& script)
    {
        const Atom node = script["node"].atom();
        reserveDevices(m_store, pod, scriptedPlacement(pod, script));
        if (script["awaitsBinding"].toBool()) {
            const std::string message = concat("waiting for binding conditions for device on node ", node);
            recordEvent(m_store, pod, {"default-scheduler", "BindingConditionsPending", message});
            return;
        }

        bindPod(m_store, pod, node);
        if (script.contains("prepareError")) {
            recordEvent(m_store, pod,
                        {"kubelet", "FailedPrepareDynamicResources", script["prepareError"].text(), true});
            return;
        }

        startPod(m_store, pod.ref());
        if (script.contains("crashes"))
            crashPod(m_store, pod, script["crashes"].text());
        for (const std::string& claim : pod.claimNames()) {
            m_store.edit({api::kind::ResourceClaim, pod.ns, claim},
                         [&](Value& manifest) { reportNetwork(manifest.edit("status"), script["network"]); });
        }
        if (script.contains("health")) {
            m_store.edit(pod.ref(), [&](Value& manifest) {
                Value& container = manifest.edit("status").edit("containerStatuses").editItems().front();
                container.set("allocatedResourcesStatus", script["health"]);
            });
        }
    }

    engine::Placement scriptedPlacement(const api::Pod& pod, const Value& script)
    {
        const api::SnapshotPtr snapshot = m_store.snapshot();
        engine::Placement placement{.node = script["node"].atom()};
        const auto allocate = [&](const api::ClaimSpec& spec) {
            api::Allocation allocation{.config = spec.config};
            for (const api::Request& request : spec.requests) {
                for (const api::Alternative& alternative : request.alternatives) {
                    const std::string name = request.resultName(alternative);
                    for (const Value& device : script["devices"][name].items())
                        addResult(allocation, name, alternative, findDeviceOn(*snapshot, placement.node, device.atom()),
                                  placement);
                }
            }
            return allocation;
        };
        for (const api::ClaimEntry& entry : pod.spec.claims) {
            placement.claims.push_back(
                {entry.name, allocate(snapshot->find<api::ResourceClaim>(pod.ns, entry.resolvedName())->spec)});
        }
        api::Allocation extended = allocate(engine::extendedResourceClaim(
            pod.spec, engine::backedResourcesOf(pod.spec, *snapshot), engine::ReleaseRules(snapshot->release())));
        if (!extended.results.empty())
            placement.claims.push_back({std::string(engine::extendedClaimName), std::move(extended)});
        return placement;
    }

    void addResult(api::Allocation& allocation, const std::string& request, const api::Alternative& alternative,
                   const PublishedDevice& published, engine::Placement& placement)
    {
        const api::DeviceExtras& extras = *published.device->extras;
        allocation.results.push_back({.request = Atom(request),
                                      .device = published.id,
                                      .hasAdminAccess = alternative.hasAdminAccess,
                                      .tolerations = alternative.tolerations,
                                      .bindingConditions = extras.bindingConditions,
                                      .bindingFailureConditions = extras.bindingFailureConditions,
                                      .shareId = published.device->isShareable ? m_store.newUid() : std::string(),
                                      .consumedCapacity = alternative.capacity});
        if (published.id.pool == placement.node || extras.bindsToNode)
            allocation.node = placement.node;
        for (const api::NodeResourceMapping& mapping : extras.nodeResources)
            placement.claimCharges.edit(mapping.resource) += alternative.capacity[mapping.capacityKey];
    }

    void reportNetwork(Value& status, const Value& dataByDevice) const
    {
        const Value results = status["allocation"]["devices"]["results"];
        for (Value device : results.items()) {
            const Value& data = dataByDevice[device["device"].text()];
            if (data.isNull())
                continue;
            device.take("request");
            device.take("consumedCapacity");
            setCondition(device, {"Ready", true, "NetworkReady"}, m_store.now());
            device.set("networkData", data);
            status.edit("devices").append(std::move(device));
        }
    }

    ObjectStore m_store;
    api::Time m_now;
};

} // namespace

Result<LoadedSnapshot> loadDemo(const LoadOptions& options)
{
    const api::Time now = options.now != 0 ? options.now : QDateTime::currentSecsSinceEpoch();
    api::SnapshotBuilder builder;
    builder.setRelease(
        api::withGates(options.release.value_or(api::Release(demoMinorVersion, demoPatchVersion)), options.gates));
    DemoPlayer player(builder.build(), now);

    const Value variables = Value::object({{"hourAgo", api::formatTime(now - secondsOfAge("1h"))},
                                           {"weeksAgo", api::formatTime(now - secondsOfAge("20d"))}});
    player.play(api::readinessDefinition());
    for (const char* file : {"hardware", "classes", "system", "domains", "workloads", "queues"}) {
        Value objects = expandLoops(api::readEmbeddedYaml(concat("demo/", file, ".yaml"))["objects"], variables);
        for (Value& manifest : objects.editItems())
            player.play(std::move(manifest));
    }
    updateQuotas(player.store(), api::Snapshot());
    return LoadedSnapshot{.snapshot = player.store().snapshot(),
                          .manifests = options.keepManifests ? player.store().manifests() : Manifests()};
}

} // namespace claimboard::cluster

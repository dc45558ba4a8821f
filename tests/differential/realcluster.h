#pragma once

#include "differential/mirror.h"
#include "differential/podscenario.h"

namespace claimboard::testing {

/// A control plane with its scheduler and controllers. This class stands in for what cannot run beside it: the
/// kubelets, a volume provisioner, the node lifecycle controller and kubectl.
class RealCluster
{
public:
    explicit RealCluster(Setting setting = Setting::Mixed)
        : m_plane({.gates = QString(), .packs = setting == Setting::Packing})
    {
    }

    Result<> start();
    ControlPlane& plane() { return m_plane; }
    Mirror& mirror() { return *m_mirror; }

    Result<> create(const std::vector<Value>& objects);
    /// Returns false if the server refuses. It only begins a drain, or the adding of a node.
    Result<bool> perform(const Question& question, const Value& lastApplied);
    /// Takes the next step of those, in a scenario that is at rest. Returns whether there was one.
    Result<bool> carryOn(const std::string& scenario, const Question& question);
    /// Tries once to evict each pod of a node. Returns whether any went.
    Result<bool> evictFrom(const std::string& scenario, const std::string& node);

    /// Tends pods and volumes until the scheduler has been through all that is in its queue.
    Result<> awaitScheduler();
    /// Makes the scheduler try the pods that it has set aside, as it does by itself every five minutes.
    Result<> wakeWaitingPods();
    /// Cuts short the growing pause of controllers that a quota has refused, once for each change to that quota.
    /// Returns whether there were any.
    Result<bool> wakeControllers(const std::string& scenario);

private:
    Result<Value> post(const Value& object);
    Result<Value> patch(const Value& object, const Value& mergePatch, std::string_view subresource = {});
    Result<Value> remove(const Value& object, std::string_view query);
    Result<> addCopyOf(const Value& node);

    Result<> tend();
    Result<Value> runPod(const Value& pod);
    Result<Value> provision(const Value& claim);

    ControlPlane m_plane;
    std::unique_ptr<Mirror> m_mirror;
    std::set<std::string> m_done; ///< What has been done for which UID, since the mirror shows it only later.
    int m_serial = 0;
};

} // namespace claimboard::testing

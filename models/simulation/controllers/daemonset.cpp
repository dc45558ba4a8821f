#include "simulation/controllers/daemonset.h"

#include "base/text.h"

#include <algorithm>
#include <limits>

namespace claimboard::engine {

std::vector<api::Toleration> daemonTolerations(const api::PodSpec& spec)
{
    std::vector<api::Toleration> tolerations;
    const auto tolerate = [&](const char* condition, api::TaintEffect effect) {
        tolerations.push_back({Atom(concat("node.kubernetes.io/", condition)), true, {}, effect});
    };
    for (const char* condition : {"not-ready", "unreachable"})
        tolerate(condition, api::TaintEffect::NoExecute);
    for (const char* condition : {"disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"})
        tolerate(condition, api::TaintEffect::NoSchedule);
    if (spec.usesHostNetwork)
        tolerate("network-unavailable", api::TaintEffect::NoSchedule);
    return tolerations;
}

api::PodSpec asDaemon(api::PodSpec spec)
{
    std::ranges::copy(daemonTolerations(spec), std::back_inserter(spec.tolerations));
    // Each is tied to its node by affinity, so a spread that honours affinity sees one domain and no skew.
    for (api::SpreadConstraint& spread : spec.spread.edit()) {
        if (spread.honorsAffinity && spread.minDomains <= 1)
            spread.maxSkew = std::numeric_limits<std::int32_t>::max();
    }
    return spec;
}

bool wantsDaemonOn(const api::PodSpec& daemon, const api::Node& node)
{
    return keepsDaemonOn(daemon, node) && std::ranges::none_of(node.taints, [&](const api::Taint& taint) {
               return api::isBlockedBy(taint, daemon.tolerations);
           });
}

bool keepsDaemonOn(const api::PodSpec& daemon, const api::Node& node)
{
    const auto evicts = [&](const api::Taint& taint) {
        return taint.effect == api::TaintEffect::NoExecute && api::isBlockedBy(taint, daemon.tolerations);
    };
    // The labels of a node that a file only implies are not known.
    return (daemon.nodeName.isEmpty() || daemon.nodeName == std::string_view(node.name)) &&
           (node.isImplied || daemon.selectsNode(node)) && std::ranges::none_of(node.taints, evicts);
}

Atom nodeOfDaemon(const api::Pod& pod)
{
    return pod.isBound() || !pod.spec.nodeAffinity ? pod.spec.nodeName : pod.spec.nodeAffinity->singleNode();
}

} // namespace claimboard::engine

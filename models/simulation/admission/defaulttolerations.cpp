#include "simulation/admission/admissionplugins.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// GKE and EKS run the plugin ExtendedResourceToleration, which is off by default. Their nodes give them away.
bool toleratesExtendedResources(const api::Snapshot& snapshot)
{
    const auto isOfProvider = [](const api::Label& label) {
        return label.key.view().starts_with("cloud.google.com/gke-") ||
               label.key.view().starts_with("eks.amazonaws.com/");
    };
    // All nodes of a cluster have one provider, so a few tell.
    constexpr int nodesAsked = 8;
    int asked = 0;
    for (auto entry = snapshot.nodes().begin(); entry != snapshot.nodes().end() && asked++ < nodesAsked; ++entry) {
        const api::Node* node = entry->second->node.get();
        const std::string_view version = node ? node->kubeletVersion.view() : std::string_view();
        if (version.find("-gke.") != std::string_view::npos || version.find("-eks-") != std::string_view::npos ||
            (node && std::ranges::any_of(node->labels, isOfProvider)))
            return true;
    }
    return false;
}

} // namespace

void addDefaultTolerations(api::Pod& pod, const api::Snapshot& snapshot)
{
    std::vector<api::Toleration>& tolerations = pod.spec.tolerations.edit();
    for (const char* condition : {"not-ready", "unreachable"}) {
        constexpr std::int64_t seconds = 300;
        const api::Taint taint{Atom(concat("node.kubernetes.io/", condition)), {}, api::TaintEffect::NoExecute};
        if (!api::isTolerated(taint, tolerations))
            tolerations.push_back({taint.key, true, {}, taint.effect, seconds});
    }
    for (const api::ResourceList::Entry& wanted : pod.spec.containerDemand()) {
        if (api::isExtendedResource(wanted.name) && toleratesExtendedResources(snapshot))
            tolerations.push_back({wanted.name, true, {}, api::TaintEffect::NoSchedule});
    }
}

} // namespace claimboard::engine

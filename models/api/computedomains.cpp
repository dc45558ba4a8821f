#include "api/computedomains.h"

#include "api/codec/decode.h"

#include <algorithm>

namespace claimboard::api {

std::vector<ObjectPtr> templatesMadeFor(const Object& object, const Snapshot& snapshot)
{
    std::vector<ObjectPtr> templates;
    const auto* domain = objectAs<ComputeDomain>(&object);
    for (const Value& manifest : domain ? domain->channelTemplates() : std::vector<Value>()) {
        // The controller leaves alone a template that has the name already.
        if (ObjectPtr made = decode(manifest); !snapshot.find(made->ref()))
            templates.push_back(std::move(made));
    }
    return templates;
}

const ComputeDomain* domainMaking(const Snapshot& snapshot, Atom ns, std::string_view templateName)
{
    for (const ComputeDomain* domain : snapshot.allIn<ComputeDomain>(ns)) {
        if (std::ranges::count(domain->templateNames, templateName) > 0)
            return domain;
    }
    return nullptr;
}

std::vector<const ComputeDomain*> domainsOf(const Pod& pod, const Snapshot& snapshot)
{
    std::vector<const ComputeDomain*> domains;
    for (const ClaimEntry& entry : pod.spec.claims) {
        const ComputeDomain* domain = domainMaking(snapshot, pod.ns, entry.templateName);
        if (domain && std::ranges::count(domains, domain) == 0)
            domains.push_back(domain);
    }
    return domains;
}

std::vector<const Pod*> podsOfDomain(const ComputeDomain& domain, const Snapshot& snapshot)
{
    std::vector<const Pod*> pods;
    for (const std::string& name : domain.templateNames) {
        std::ranges::copy_if(snapshot.podsReferringTo({kind::ResourceClaimTemplate, domain.ns, name}),
                             std::back_inserter(pods), [](const Pod* pod) { return !pod->isFinished(); });
    }
    std::ranges::sort(pods, {}, &Pod::name);
    pods.erase(std::unique(pods.begin(), pods.end()), pods.end());
    return pods;
}

const Pod* daemonOfDomain(const ComputeDomain& domain, const NodeEntry& node)
{
    const auto found = std::ranges::find_if(node.pods, [&](const PodPtr& pod) {
        const std::string* owner = findLabel(pod->labels, computeDomainLabel);
        return owner && *owner == domain.uid.string();
    });
    return found != node.pods.end() ? found->get() : nullptr;
}

} // namespace claimboard::api

#include "scheduler/nodefilters.h"

#include "allocator/releaserules.h"
#include "api/filesource.h"
#include "base/text.h"
#include "scheduler/visibility.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

const api::Taint cordonTaint{Atom("node.kubernetes.io/unschedulable"), {}, api::TaintEffect::NoSchedule};

bool repels(const api::AntiAffinityTerm& term, Atom ownNamespace, const Question& question)
{
    const Atom ns = question.subject->ns;
    const bool coversNamespace =
        term.selectsNamespaces ||
        (term.namespaces.empty() ? ns == ownNamespace
                                 : std::ranges::find(term.namespaces, ns) != term.namespaces.end());
    return coversNamespace && std::ranges::all_of(term.labels, [&](const api::Requirement& requirement) {
               return requirement.accepts(api::findLabel(question.podLabels, requirement.key));
           });
}

} // namespace

NodeFilters::NodeFilters(const Question& question)
    : m_question(question)
    , m_demand(question.pod.demand())
    , m_mayMeetUnseenClaims(question.needsDevices() && question.snapshot->fileSource() &&
                            !question.snapshot->fileSource()->missingClaims.empty())
    , m_mayMeetUnseenPods(!m_demand.empty() && dumpShowsMissingPods(*question.snapshot))
{
    m_demand.edit(api::resource::pods) = Quantity(1);
    for (const ClaimAsk& ask : question.claims) {
        for (const api::Request& request : ask.spec->requests) {
            const auto* deviceClass =
                question.snapshot->find<api::DeviceClass>({}, request.alternatives.front().className);
            if (!ask.allocation && deviceClass && deviceClass->suitableNodes)
                m_classesWithSuitableNodes.push_back(deviceClass);
        }
    }
    if (!question.isAboutLoneClaim())
        findRepellingDomains();
}

void NodeFilters::findRepellingDomains()
{
    const api::Snapshot& snapshot = *m_question.snapshot;
    for (const auto& entry : snapshot.podsWithAntiAffinity()) {
        const api::Pod& pod = *entry.second;
        for (const api::AntiAffinityTerm& term : pod.spec.antiAffinity) {
            const auto* node =
                repels(term, pod.ns, m_question) ? snapshot.find<api::Node>({}, pod.spec.nodeName) : nullptr;
            if (const std::string* value = node ? api::findLabel(node->labels, term.topologyKey) : nullptr)
                m_repellingDomains.push_back({{term.topologyKey, *value}, pod.ref()});
        }
    }
}

bool NodeFilters::leavesToDra(const api::Node& node, const BackedResource& resource) const
{
    const Quantity* allocatable = node.allocatable.find(resource.name);
    return !allocatable ||
           (allocatable->sign() <= 0 && ReleaseRules(m_question.snapshot->release()).zeroAllocatableLeavesToDra);
}

std::vector<Reason> NodeFilters::rejections(const api::Node& node, const api::ResourceList& used) const
{
    const std::vector<api::Toleration>& tolerations = m_question.pod.tolerations;
    std::vector<Reason> reasons;
    if (node.isCordoned && api::isBlockedBy(cordonTaint, tolerations))
        reasons.push_back(
            {ReasonCode::NodeUnschedulable, Phrase(QT_TRANSLATE_NOOP("Phrase", "The node is cordoned."))});

    const auto taint = std::ranges::find_if(node.taints, [&](const api::Taint& one) {
        return api::isBlockedBy(one, tolerations) && !(node.isCordoned && one.key == cordonTaint.key);
    });
    if (taint != node.taints.end()) {
        reasons.push_back(
            {ReasonCode::NodeTainted,
             Phrase(m_question.isAboutLoneClaim()
                        ? QT_TRANSLATE_NOOP("Phrase",
                                            "Only a pod that tolerates the node's taint %1 could use the claim there.")
                        : QT_TRANSLATE_NOOP("Phrase", "The pod does not tolerate the node's taint %1."),
                    taint->toString())});
    }
    if (std::optional<Reason> mismatch = selectorMismatch(node))
        reasons.push_back(std::move(*mismatch));
    if (std::optional<Reason> lack = shortage(node, used, m_demand))
        reasons.push_back(std::move(*lack));
    return reasons;
}

std::optional<Reason> NodeFilters::selectorMismatch(const api::Node& node) const
{
    const api::PodSpec& pod = m_question.pod;
    const auto mismatch = [](Phrase message) { return Reason{ReasonCode::NodeSelectorMismatch, std::move(message)}; };
    if (!pod.nodeName.isEmpty() && pod.nodeName != std::string_view(node.name))
        return mismatch(Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod names node %1."), pod.nodeName));

    for (const api::Label& wanted : pod.nodeSelector) {
        const std::string* value = api::findLabel(node.labels, wanted.key);
        if (value && *value != wanted.value)
            return mismatch(
                Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod's node selector wants %1=%2; the node has %1=%3."),
                       wanted.key, wanted.value, *value));
        if (!value && !node.isImplied)
            return mismatch(
                Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod's node selector wants %1=%2; the node has no such label."),
                       wanted.key, wanted.value));
    }
    if (node.isImplied)
        return std::nullopt;
    if (pod.nodeAffinity && !pod.nodeAffinity->matches(node))
        return mismatch(
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The node does not meet the pod's required node affinity.")));
    for (const api::DeviceClass* deviceClass : m_classesWithSuitableNodes) {
        if (!deviceClass->suitableNodes->matches(node))
            return mismatch(Phrase(QT_TRANSLATE_NOOP("Phrase", "The node is not among the suitableNodes of class %1."),
                                   deviceClass->name));
    }
    return std::nullopt;
}

std::optional<Reason> NodeFilters::shortage(const api::Node& node, const api::ResourceList& used,
                                            const api::ResourceList& demand) const
{
    if (node.isImplied)
        return std::nullopt;
    for (const api::ResourceList::Entry& wanted : demand) {
        const Quantity allocatable = node.allocatable[wanted.name];
        const Quantity left = allocatable - used[wanted.name];
        const auto providesIt = [&](const BackedResource& resource) {
            return resource.name == wanted.name && leavesToDra(node, resource);
        };
        if (wanted.amount.isZero() || wanted.amount <= left ||
            std::ranges::any_of(m_question.backedResources, providesIt))
            continue;
        if (wanted.name == api::resource::pods)
            return Reason{
                ReasonCode::InsufficientResource,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "All %1 pod slots of the node are taken."), allocatable.toString())};
        return Reason{ReasonCode::InsufficientResource,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod needs %1 of %2; the node has %3 left of %4."),
                             wanted.amount.toString(), wanted.name, std::max(left, Quantity()).toString(),
                             allocatable.toString())};
    }
    return std::nullopt;
}

std::optional<Reason> NodeFilters::unavailableClaim(const api::Node& node) const
{
    for (int index = 0; index < std::ssize(m_question.claims); ++index) {
        const ClaimAsk& ask = m_question.claims[index];
        if (!ask.allocation || !ask.allocation->nodeSelector || ask.allocation->nodeSelector->matches(node))
            continue;
        const Atom home = ask.allocation->node();
        return Reason{
            ReasonCode::ClaimAllocatedElsewhere,
            home.isEmpty()
                ? Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 already has devices that the node cannot reach."),
                         ask.source->name)
                : Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 already has its devices on node %2."), ask.source->name,
                         home),
            {},
            {ask.source->ref()},
            {},
            index};
    }
    return std::nullopt;
}

std::optional<Reason> NodeFilters::rejectionOfCharges(const api::Node& node, const api::ResourceList& used,
                                                      const api::ResourceList& charges) const
{
    if (charges.empty())
        return std::nullopt;
    api::ResourceList needed = m_question.pod.containerDemand();
    needed += charges;
    for (const auto& [name, granted] : m_question.pod.podRequests) {
        if (needed[name] > granted) {
            return Reason{
                ReasonCode::InsufficientResource,
                Phrase(
                    QT_TRANSLATE_NOOP(
                        "Phrase",
                        "The pod-level request of %1 for %2 does not cover its containers and claims, which need %3."),
                    granted.toString(), name, needed[name].toString())};
        }
    }
    return shortage(node, used, m_question.pod.demand(charges));
}

std::optional<Reason> NodeFilters::doubt(const api::Node& node) const
{
    const api::PodSpec& pod = m_question.pod;
    const auto isUnknownLabel = [&](const api::Label& wanted) { return !api::findLabel(node.labels, wanted.key); };
    if (node.isImplied && (std::ranges::any_of(pod.nodeSelector, isUnknownLabel) ||
                           (pod.nodeAffinity && !pod.nodeAffinity->matches(node))))
        return Reason{
            ReasonCode::NotVisible,
            Phrase(QT_TRANSLATE_NOOP(
                "Phrase",
                "The devices fit, but the pod selects nodes by label, and the node's labels are not known."))};

    for (const RepellingDomain& domain : m_repellingDomains) {
        const std::string* value = api::findLabel(node.labels, domain.label.key);
        if (value && *value == domain.label.value) {
            return Reason{
                ReasonCode::NotModelled,
                Phrase(QT_TRANSLATE_NOOP(
                           "Phrase", "The devices fit, but pod %1 has an anti-affinity that may keep this pod away."),
                       domain.pod.key().toString()),
                {},
                {domain.pod}};
        }
    }
    if (m_mayMeetUnseenPods && !node.isImplied)
        return notVisible(*m_question.snapshot, api::kind::Pod);
    return m_mayMeetUnseenClaims ? unseenClaimOn(*m_question.snapshot, Atom(node.name)) : std::nullopt;
}

} // namespace claimboard::engine

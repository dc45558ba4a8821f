#include "scheduler/podinfo.h"

#include "api/computedomains.h"
#include "api/workloads/podgroup.h"
#include "api/workloads/podrequests.h"
#include "scheduler/visibility.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

constexpr int firstMinorWithPodGroups = 36;

/// Finds the claim or template behind each entry of `spec.resourceClaims`.
class ClaimResolver
{
public:
    explicit ClaimResolver(PodInfo& podInfo)
        : m_podInfo(podInfo)
        , m_snapshot(*podInfo.snapshot)
        , m_ns(podInfo.subject->ns)
    {
        const std::string& groupName = podInfo.pod->spec.podGroup;
        if (groupName.empty())
            return;
        const auto* group = m_snapshot.find<api::PodGroup>(m_ns, groupName);
        if (m_snapshot.release().mayHave(api::Feature::WorkloadClaims))
            m_group = group;
        if (!group && m_snapshot.release().minorVersion() >= firstMinorWithPodGroups) {
            blockForMissing(
                {api::kind::PodGroup, m_ns, groupName}, ReasonCode::ClaimNotCreated,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod group %1 does not exist in namespace %2."), groupName, m_ns));
        }
    }

    void resolve(const api::ClaimEntry& entry)
    {
        const api::ClaimEntry* ofGroup = api::groupEntryLike(m_group, entry);
        const auto sharing = [&](PodClaim::Sharing otherwise) {
            return ofGroup ? PodClaim::Sharing::PodGroup : otherwise;
        };
        const std::optional<std::string>& generated =
            ofGroup && !entry.generatedName ? ofGroup->generatedName : entry.generatedName;

        if (!entry.claimName.empty()) {
            addClaim(entry, entry.claimName, sharing(PodClaim::Sharing::Named));
        } else if (entry.templateName.empty()) {
            m_podInfo.blockers.push_back(
                {ReasonCode::ClaimNotFound,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Entry %1 of spec.resourceClaims has neither resourceClaimName nor "
                                                    "resourceClaimTemplateName."),
                        entry.name)});
        } else if (!generated) {
            addTemplate(entry, sharing(PodClaim::Sharing::OnePerPod));
        } else if (!generated->empty()) {
            addClaim(entry, *generated, sharing(PodClaim::Sharing::OnePerPod));
        }
    }

private:
    void blockForMissing(const api::ObjectRef& missing, ReasonCode code, Phrase message)
    {
        m_podInfo.blockers.push_back(mayBeUnseen(m_snapshot, missing)
                                         ? notVisible(m_snapshot, missing.kind)
                                         : Reason{code, std::move(message), {}, {missing}});
    }

    PodClaim& add(const api::ClaimEntry& entry, const api::ObjectPtr& source, PodClaim::Sharing sharing)
    {
        m_podInfo.claims.push_back(
            {.name = entry.name, .source = source, .spec = claimSpecOf(source), .sharing = sharing});
        return m_podInfo.claims.back();
    }

    void addTemplate(const api::ClaimEntry& entry, PodClaim::Sharing sharing)
    {
        const api::ObjectRef ref{api::kind::ResourceClaimTemplate, m_ns, entry.templateName};
        if (const api::ObjectPtr claimTemplate = m_snapshot.find(ref)) {
            add(entry, claimTemplate, sharing);
            return;
        }
        blockForMissing(
            ref, ReasonCode::TemplateNotFound,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Template %1 does not exist in namespace %2."), ref.name, m_ns));
        if (const api::ComputeDomain* domain = api::domainMaking(m_snapshot, m_ns, ref.name)) {
            Reason& missing = m_podInfo.blockers.back();
            missing.details.emplace_back(
                QT_TRANSLATE_NOOP(
                    "Phrase", "Compute domain %1 should make it. Check that the controller of NVIDIA's driver runs."),
                domain->name);
            missing.subjects.push_back(domain->ref());
        }
    }

    void addClaim(const api::ClaimEntry& entry, const std::string& name, PodClaim::Sharing sharing)
    {
        const api::ObjectRef ref{api::kind::ResourceClaim, m_ns, name};
        const auto claim = api::objectAs<api::ResourceClaim>(m_snapshot.find(ref));
        if (!claim) {
            blockForMissing(
                ref, ReasonCode::ClaimNotFound,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 does not exist in namespace %2."), name, m_ns));
            return;
        }
        // The scheduler allocates it once for each entry, and then cannot store the second result.
        if (const auto twin = std::ranges::find(m_podInfo.claims, claim, &PodClaim::source);
            twin != m_podInfo.claims.end()) {
            if (!claim->allocation)
                m_podInfo.blockers.push_back(
                    {ReasonCode::ClaimNotCreated,
                     Phrase(QT_TRANSLATE_NOOP("Phrase",
                                              "Entries %1 and %2 both name claim %3, which the scheduler then fails to "
                                              "allocate. Name it once, and let both containers use that entry."),
                            twin->name, entry.name, name),
                     {},
                     {ref}});
            return;
        }

        if (claim->deleted != 0) {
            m_podInfo.blockers.push_back(
                {ReasonCode::ClaimBeingDeleted,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 is being deleted, so no further pod can use it."), name),
                 {},
                 {ref}});
        } else if (sharing == PodClaim::Sharing::OnePerPod && !claim->owners.empty() &&
                   !api::isOwnedBy(*claim, *m_podInfo.subject)) {
            m_podInfo.blockers.push_back(
                {ReasonCode::ClaimNotCreated,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 was not created for this pod."), name),
                 {},
                 {ref}});
        }
        PodClaim& ask = add(entry, claim, sharing);
        ask.allocation = claim->allocation;
        ask.otherConsumers = std::ranges::count_if(claim->reservedFor, [this](const api::Consumer& consumer) {
            return !consumer.is(*m_podInfo.subject) && !(m_group && consumer.is(*m_group));
        });
    }

    PodInfo& m_podInfo;
    const api::Snapshot& m_snapshot;
    Atom m_ns;
    const api::PodGroup* m_group = nullptr;
};

void checkNodeName(PodInfo& podInfo)
{
    const api::PodSpec& pod = podInfo.pod->spec;

    if (!pod.nodeName.isEmpty() &&
        std::ranges::any_of(podInfo.claims, [](const PodClaim& ask) { return !ask.allocation; })) {
        podInfo.blockers.push_back(
            {ReasonCode::NoConsumer,
             Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod sets nodeName %1 and so bypasses the scheduler, which alone "
                                                "allocates claims. Use a node selector."),
                    pod.nodeName)});
    }
}

} // namespace

bool PodInfo::isAboutLoneClaim() const
{
    return subject->kind == api::kind::ResourceClaim || subject->kind == api::kind::ResourceClaimTemplate;
}

bool PodInfo::needsDevices() const
{
    return !backedResources.empty() || std::ranges::any_of(claims, [](const PodClaim& ask) {
        return !ask.allocation && !ask.spec->requests.empty();
    });
}

void PodInfo::noteReplica(const Placement& placement)
{
    ++replicasPlaced;
    for (const VolumeBinding& binding : placement.volumes) {
        if (!binding.volume->name.empty())
            takenVolumes.push_back(binding.volume.get());
        if (!volumes[binding.position].isPerPod)
            volumes[binding.position].volume = binding.volume;
    }
    for (std::size_t index = 0; index < claims.size() && replicasPlaced == 1; ++index) {
        PodClaim& claim = claims[index];
        claim.allocation = claim.sharing == PodClaim::Sharing::OnePerPod
                               ? std::nullopt
                               : std::optional(placement.claims[index].allocation);
    }
}

bool isPlaceable(const api::Object& object)
{
    if (const auto* generic = api::objectAs<api::GenericObject>(&object))
        return api::mayMakePods(*generic);
    return api::objectAs<api::Pod>(&object) || api::objectAs<api::Workload>(&object) ||
           api::objectAs<api::ResourceClaim>(&object) || api::objectAs<api::ResourceClaimTemplate>(&object);
}

std::shared_ptr<const api::ClaimSpec> claimSpecOf(const api::ObjectPtr& object)
{
    if (const auto claim = api::objectAs<api::ResourceClaim>(object))
        return {claim, &claim->spec};
    if (const auto claimTemplate = api::objectAs<api::ResourceClaimTemplate>(object))
        return {claimTemplate, &claimTemplate->spec};
    return nullptr;
}

PodInfo makePodInfo(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject, const api::PodPtr& pod,
                    api::Time now)
{
    PodInfo podInfo{.snapshot = snapshot, .now = now, .subject = subject, .pod = pod};
    if (podInfo.isAboutLoneClaim()) {
        podInfo.claims.push_back({.name = subject->name, .source = subject, .spec = claimSpecOf(subject)});
    } else if (api::objectAs<api::GenericObject>(subject.get())) {
        podInfo.blockers.push_back(
            {ReasonCode::NotModelled,
             Phrase(QT_TRANSLATE_NOOP("Phrase",
                                      "Which pods a %1 makes is not modelled. Ask about one of its pods instead."),
                    subject->kind)});
    } else if (const auto* workload = api::objectAs<api::Workload>(subject.get())) {
        if (const api::PodSet* podSet = workload->podSetOf(*pod); podSet && !podSet->traits.gap.isEmpty())
            podInfo.doubts.push_back(
                {podSet->traits.lacksRuntime ? ReasonCode::NotVisible : ReasonCode::NotModelled, podSet->traits.gap});
    }

    ClaimResolver resolver(podInfo);
    for (const api::ClaimEntry& entry : podInfo.pod->spec.claims)
        resolver.resolve(entry);
    podInfo.backedResources = backedResourcesOf(podInfo.pod->spec, *snapshot);
    std::vector<Reason> faults;
    podInfo.volumes = resolveVolumes(*pod, *snapshot, faults);
    // A volume that cannot be seen can only make things worse.
    for (Reason& fault : faults)
        (stageOf(fault.code) == Stage::Any ? podInfo.doubts : podInfo.blockers).push_back(std::move(fault));
    checkNodeName(podInfo);
    return podInfo;
}

} // namespace claimboard::engine

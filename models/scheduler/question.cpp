#include "scheduler/question.h"

#include "api/workloads/podgroup.h"
#include "scheduler/doubts.h"
#include "scheduler/extendedresources.h"
#include "scheduler/visibility.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// What the DaemonSet controller adds to its pods, as far as scheduling goes.
void addDaemonTolerations(api::PodSpec& pod)
{
    for (const char* condition : {"disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"})
        pod.tolerations.push_back(
            {Atom(concat("node.kubernetes.io/", condition)), true, {}, api::TaintEffect::NoSchedule});
    for (const char* condition : {"not-ready", "unreachable"})
        pod.tolerations.push_back(
            {Atom(concat("node.kubernetes.io/", condition)), true, {}, api::TaintEffect::NoExecute});
}

/// Finds the claim or template behind each entry of `spec.resourceClaims`.
class ClaimResolver
{
public:
    explicit ClaimResolver(Question& question)
        : m_question(question)
        , m_snapshot(*question.snapshot)
        , m_ns(question.subject->ns)
    {
        const std::string& groupName = question.pod.podGroup;
        if (groupName.empty() || !m_snapshot.release().mayHave(api::Feature::WorkloadClaims))
            return;
        m_group = m_snapshot.find<api::PodGroup>(m_ns, groupName);
        if (!m_group) {
            blockForMissing(
                {api::kind::PodGroup, m_ns, groupName}, ReasonCode::ClaimNotCreated,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod group %1 does not exist in namespace %2."), groupName, m_ns));
        }
    }

    void resolve(const api::ClaimEntry& entry)
    {
        const api::ClaimEntry* ofGroup = api::groupEntryLike(m_group, entry);
        const auto sharing = [&](ClaimAsk::Sharing otherwise) {
            return ofGroup ? ClaimAsk::Sharing::PodGroup : otherwise;
        };
        const std::optional<std::string>& generated =
            ofGroup && !entry.generatedName ? ofGroup->generatedName : entry.generatedName;

        if (!entry.claimName.empty()) {
            addClaim(entry, entry.claimName, sharing(ClaimAsk::Sharing::Named));
        } else if (entry.templateName.empty()) {
            m_question.blockers.push_back(
                {ReasonCode::ClaimNotFound,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Entry %1 of spec.resourceClaims has neither resourceClaimName nor "
                                                    "resourceClaimTemplateName."),
                        entry.name)});
        } else if (!generated) {
            addTemplate(entry, sharing(ClaimAsk::Sharing::OnePerPod));
        } else if (!generated->empty()) {
            addClaim(entry, *generated, sharing(ClaimAsk::Sharing::OnePerPod));
        }
    }

private:
    void blockForMissing(const api::ObjectRef& missing, ReasonCode code, Phrase message)
    {
        m_question.blockers.push_back(mayBeUnseen(m_snapshot, missing)
                                          ? notVisible(m_snapshot, missing.kind)
                                          : Reason{code, std::move(message), {}, {missing}});
    }

    ClaimAsk& add(const api::ClaimEntry& entry, const api::ObjectPtr& source, ClaimAsk::Sharing sharing)
    {
        const bool isUsed = std::ranges::any_of(m_question.pod.containers, [&](const api::Container& container) {
            return std::ranges::find(container.claimNames, entry.name) != container.claimNames.end();
        });
        m_question.claims.push_back({.name = entry.name,
                                     .source = source,
                                     .spec = claimSpecOf(source),
                                     .sharing = sharing,
                                     .isUsedByContainer = isUsed});
        return m_question.claims.back();
    }

    void addTemplate(const api::ClaimEntry& entry, ClaimAsk::Sharing sharing)
    {
        const api::ObjectRef ref{api::kind::ResourceClaimTemplate, m_ns, entry.templateName};
        if (const api::ObjectPtr claimTemplate = m_snapshot.find(ref)) {
            add(entry, claimTemplate, sharing);
            return;
        }
        blockForMissing(
            ref, ReasonCode::TemplateNotFound,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Template %1 does not exist in namespace %2."), ref.name, m_ns));
    }

    void addClaim(const api::ClaimEntry& entry, const std::string& name, ClaimAsk::Sharing sharing)
    {
        const api::ObjectRef ref{api::kind::ResourceClaim, m_ns, name};
        const auto claim = api::objectAs<api::ResourceClaim>(m_snapshot.find(ref));
        if (!claim) {
            blockForMissing(
                ref, ReasonCode::ClaimNotFound,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 does not exist in namespace %2."), name, m_ns));
            return;
        }
        // Two entries may name one claim, which is still allocated once.
        if (std::ranges::any_of(m_question.claims, [&](const ClaimAsk& ask) { return ask.source == claim; }))
            return;

        if (claim->deleted != 0) {
            m_question.blockers.push_back(
                {ReasonCode::ClaimBeingDeleted,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 is being deleted, so no further pod can use it."), name),
                 {},
                 {ref}});
        } else if (sharing == ClaimAsk::Sharing::OnePerPod && !claim->owners.empty() &&
                   !api::isOwnedBy(*claim, *m_question.subject)) {
            m_question.blockers.push_back(
                {ReasonCode::ClaimNotCreated,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 was not created for this pod."), name),
                 {},
                 {ref}});
        }
        ClaimAsk& ask = add(entry, claim, sharing);
        ask.allocation = claim->allocation;
        ask.otherConsumers = std::ranges::count_if(claim->reservedFor, [this](const api::Consumer& consumer) {
            return !consumer.is(*m_question.subject) && !(m_group && consumer.is(*m_group));
        });
    }

    Question& m_question;
    const api::Snapshot& m_snapshot;
    Atom m_ns;
    const api::PodGroup* m_group = nullptr;
};

/// Whether the claim's devices are charged to a node's CPU or memory, in which case two pods cannot share it.
bool chargesNode(const api::Allocation& allocation, const api::Snapshot& snapshot)
{
    return snapshot.release().mayHave(api::Feature::NodeAllocatable) &&
           std::ranges::any_of(allocation.results, [&](const api::DeviceResult& result) {
               const api::Pool* pool = snapshot.findPool({result.device.driver, result.device.pool});
               const api::Device* device = pool ? pool->findDevice(result.device.name) : nullptr;
               return device && !device->extras().nodeResources.empty();
           });
}

/// Whether a pod's spec is anywhere inside, as in an operator's job.
bool describesPods(const Value& content)
{
    return content["containers"].at(0).contains("image") || std::ranges::any_of(content.items(), describesPods) ||
           std::ranges::any_of(content.members(), describesPods, &Value::Member::value);
}

void checkClasses(Question& question)
{
    const api::Snapshot& snapshot = *question.snapshot;
    for (int claim = 0; claim < std::ssize(question.claims); ++claim) {
        const ClaimAsk& ask = question.claims[claim];
        for (int index = 0; !ask.allocation && index < std::ssize(ask.spec->requests); ++index) {
            const api::Request& request = ask.spec->requests[index];
            for (const api::Alternative& alternative : request.alternatives) {
                const api::ObjectRef ref{api::kind::DeviceClass, {}, alternative.className.string()};
                if (snapshot.find(ref))
                    continue;
                question.blockers.push_back(
                    snapshot.mayLack(ref.kind)
                        ? notVisible(snapshot, ref.kind)
                        : Reason{
                              ReasonCode::ClassNotFound,
                              Phrase(QT_TRANSLATE_NOOP("Phrase", "Request %1 asks for class %2, which does not exist."),
                                     request.resultName(alternative), ref.name),
                              {},
                              {ref},
                              {},
                              claim,
                              index});
            }
        }
    }
}

void checkPod(Question& question)
{
    const api::PodSpec& pod = question.pod;
    if (!pod.gates.empty()) {
        question.blockers.push_back(
            {ReasonCode::SchedulingGated,
             Phrase(QT_TRANSLATE_N_NOOP(
                        "Phrase", "The scheduler ignores the pod until its scheduling gate(s) %1 (is|are) lifted."),
                    listOf(pod.gates))
                 .withCount(std::ssize(pod.gates))});
    }
    if (!pod.nodeName.isEmpty() &&
        std::ranges::any_of(question.claims, [](const ClaimAsk& ask) { return !ask.allocation; })) {
        question.blockers.push_back(
            {ReasonCode::NoConsumer,
             Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod sets nodeName %1 and so bypasses the scheduler, which alone "
                                                "allocates claims. Use a node selector."),
                    pod.nodeName)});
    }
}

} // namespace

bool Question::isAboutLoneClaim() const
{
    return subject->kind == api::kind::ResourceClaim || subject->kind == api::kind::ResourceClaimTemplate;
}

bool Question::needsDevices() const
{
    return !backedResources.empty() || std::ranges::any_of(claims, [](const ClaimAsk& ask) {
        return !ask.allocation && !ask.spec->requests.empty();
    });
}

bool isPlaceable(const api::Object& object)
{
    if (const auto* generic = api::objectAs<api::GenericObject>(&object))
        return describesPods(generic->content);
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

Question makeQuestion(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject, api::Time now)
{
    Question question{.snapshot = snapshot, .now = now, .subject = subject};
    if (const auto* pod = api::objectAs<api::Pod>(subject.get())) {
        question.pod = pod->spec;
        question.podLabels = pod->labels;
    } else if (const auto* workload = api::objectAs<api::Workload>(subject.get())) {
        question.pod = workload->podSpec;
        question.podLabels = workload->podLabels;
        if (workload->kind == api::kind::DaemonSet)
            addDaemonTolerations(question.pod);
    } else if (question.isAboutLoneClaim()) {
        question.claims.push_back({.name = subject->name, .source = subject, .spec = claimSpecOf(subject)});
    } else {
        question.blockers.push_back(
            {ReasonCode::NotModelled,
             Phrase(QT_TRANSLATE_NOOP("Phrase",
                                      "Which pods a %1 makes is not modelled. Ask about one of its pods instead."),
                    subject->kind)});
    }

    ClaimResolver resolver(question);
    for (const api::ClaimEntry& entry : question.pod.claims)
        resolver.resolve(entry);
    question.backedResources = backedResourcesOf(question.pod, *snapshot);
    checkPod(question);
    checkReservations(question, 0);
    checkClasses(question);
    addDoubts(question);
    std::ranges::stable_sort(question.blockers, {}, &Reason::code);
    return question;
}

void checkReservations(Question& question, std::int64_t replicasPlaced)
{
    for (const ClaimAsk& ask : question.claims) {
        if (!ask.allocation)
            continue;
        const auto block = [&](Phrase message) {
            question.blockers.push_back({ReasonCode::ReservationFull, std::move(message), {}, {ask.source->ref()}});
        };
        if (ask.otherConsumers + (ask.sharing == ClaimAsk::Sharing::Named ? replicasPlaced : 0) >=
            api::maxConsumersPerClaim)
            block(Phrase(
                QT_TRANSLATE_NOOP("Phrase", "Claim %1 already has %2 consumers, the most that a claim can have."),
                ask.source->name, api::maxConsumersPerClaim));
        else if (ask.otherConsumers + replicasPlaced > 0 && chargesNode(*ask.allocation, *question.snapshot))
            block(Phrase(
                QT_TRANSLATE_NOOP("Phrase",
                                  "Claim %1 provides CPU or memory to another pod, and such a claim cannot be shared."),
                ask.source->name));
    }
}

} // namespace claimboard::engine

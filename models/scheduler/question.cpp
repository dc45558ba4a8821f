#include "scheduler/question.h"

#include "api/workloads/groupclaims.h"
#include "scheduler/doubts.h"
#include "scheduler/extendedresources.h"
#include "scheduler/visibility.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::allocation {

namespace {

/// What the DaemonSet controller adds to its pods, as far as scheduling goes.
void addDaemonTolerations(dra::PodSpec& pod)
{
    for (const char* condition : {"disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"})
        pod.tolerations.push_back(
            {Atom(concat("node.kubernetes.io/", condition)), true, {}, dra::TaintEffect::NoSchedule});
    for (const char* condition : {"not-ready", "unreachable"})
        pod.tolerations.push_back(
            {Atom(concat("node.kubernetes.io/", condition)), true, {}, dra::TaintEffect::NoExecute});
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
        if (groupName.empty() || !m_snapshot.release().mayHave(dra::Feature::WorkloadClaims))
            return;
        m_group = m_snapshot.find<dra::PodGroup>(m_ns, groupName);
        if (!m_group) {
            blockForMissing(
                {dra::kind::PodGroup, m_ns, groupName}, ReasonCode::ClaimNotCreated,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod group %1 does not exist in namespace %2."), groupName, m_ns));
        }
    }

    void resolve(const dra::ClaimEntry& entry)
    {
        const dra::ClaimEntry* ofGroup = dra::groupEntryLike(m_group, entry);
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
    void blockForMissing(const dra::ObjectRef& missing, ReasonCode code, Phrase message)
    {
        m_question.blockers.push_back(mayBeUnseen(m_snapshot, missing)
                                          ? notVisible(m_snapshot, missing.kind)
                                          : Reason{code, std::move(message), {}, {missing}});
    }

    ClaimAsk& add(const dra::ClaimEntry& entry, const dra::ObjectPtr& source, ClaimAsk::Sharing sharing)
    {
        const bool isUsed = std::ranges::any_of(m_question.pod.containers, [&](const dra::Container& container) {
            return std::ranges::find(container.claimNames, entry.name) != container.claimNames.end();
        });
        m_question.claims.push_back({.name = entry.name,
                                     .source = source,
                                     .spec = claimSpecOf(source),
                                     .sharing = sharing,
                                     .isUsedByContainer = isUsed});
        return m_question.claims.back();
    }

    void addTemplate(const dra::ClaimEntry& entry, ClaimAsk::Sharing sharing)
    {
        const dra::ObjectRef ref{dra::kind::ResourceClaimTemplate, m_ns, entry.templateName};
        if (const dra::ObjectPtr claimTemplate = m_snapshot.find(ref)) {
            add(entry, claimTemplate, sharing);
            return;
        }
        blockForMissing(
            ref, ReasonCode::TemplateNotFound,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "Template %1 does not exist in namespace %2."), ref.name, m_ns));
    }

    void addClaim(const dra::ClaimEntry& entry, const std::string& name, ClaimAsk::Sharing sharing)
    {
        const dra::ObjectRef ref{dra::kind::ResourceClaim, m_ns, name};
        const auto claim = dra::objectAs<dra::ResourceClaim>(m_snapshot.find(ref));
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
                   !dra::isOwnedBy(*claim, *m_question.subject)) {
            m_question.blockers.push_back(
                {ReasonCode::ClaimNotCreated,
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 was not created for this pod."), name),
                 {},
                 {ref}});
        }
        ClaimAsk& ask = add(entry, claim, sharing);
        ask.allocation = claim->allocation;
        ask.otherConsumers = std::ranges::count_if(claim->reservedFor, [this](const dra::Consumer& consumer) {
            return !consumer.is(*m_question.subject) && !(m_group && consumer.is(*m_group));
        });
    }

    Question& m_question;
    const dra::Snapshot& m_snapshot;
    Atom m_ns;
    const dra::PodGroup* m_group = nullptr;
};

/// Whether the claim's devices are charged to a node's CPU or memory, in which case two pods cannot share it.
bool chargesNode(const dra::Allocation& allocation, const dra::Snapshot& snapshot)
{
    return snapshot.release().mayHave(dra::Feature::NodeAllocatable) &&
           std::ranges::any_of(allocation.results, [&](const dra::DeviceResult& result) {
               const dra::Pool* pool = snapshot.findPool({result.device.driver, result.device.pool});
               const dra::Device* device = pool ? pool->findDevice(result.device.name) : nullptr;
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
    const dra::Snapshot& snapshot = *question.snapshot;
    for (int claim = 0; claim < std::ssize(question.claims); ++claim) {
        const ClaimAsk& ask = question.claims[claim];
        for (int index = 0; !ask.allocation && index < std::ssize(ask.spec->requests); ++index) {
            const dra::Request& request = ask.spec->requests[index];
            for (const dra::Alternative& alternative : request.alternatives) {
                const dra::ObjectRef ref{dra::kind::DeviceClass, {}, alternative.className.string()};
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
    const dra::PodSpec& pod = question.pod;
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
    return subject->kind == dra::kind::ResourceClaim || subject->kind == dra::kind::ResourceClaimTemplate;
}

bool Question::needsDevices() const
{
    return !backedResources.empty() || std::ranges::any_of(claims, [](const ClaimAsk& ask) {
        return !ask.allocation && !ask.spec->requests.empty();
    });
}

bool isPlaceable(const dra::Object& object)
{
    if (const auto* generic = dra::objectAs<dra::GenericObject>(&object))
        return describesPods(generic->content);
    return dra::objectAs<dra::Pod>(&object) || dra::objectAs<dra::Workload>(&object) ||
           dra::objectAs<dra::ResourceClaim>(&object) || dra::objectAs<dra::ResourceClaimTemplate>(&object);
}

std::shared_ptr<const dra::ClaimSpec> claimSpecOf(const dra::ObjectPtr& object)
{
    if (const auto claim = dra::objectAs<dra::ResourceClaim>(object))
        return {claim, &claim->spec};
    if (const auto claimTemplate = dra::objectAs<dra::ResourceClaimTemplate>(object))
        return {claimTemplate, &claimTemplate->spec};
    return nullptr;
}

Question makeQuestion(const dra::SnapshotPtr& snapshot, const dra::ObjectPtr& subject, dra::Time now)
{
    Question question{.snapshot = snapshot, .now = now, .subject = subject};
    if (const auto* pod = dra::objectAs<dra::Pod>(subject.get())) {
        question.pod = pod->spec;
        question.podLabels = pod->labels;
    } else if (const auto* workload = dra::objectAs<dra::Workload>(subject.get())) {
        question.pod = workload->podSpec;
        question.podLabels = workload->podLabels;
        if (workload->kind == dra::kind::DaemonSet)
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
    for (const dra::ClaimEntry& entry : question.pod.claims)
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
            dra::maxConsumersPerClaim)
            block(Phrase(
                QT_TRANSLATE_NOOP("Phrase", "Claim %1 already has %2 consumers, the most that a claim can have."),
                ask.source->name, dra::maxConsumersPerClaim));
        else if (ask.otherConsumers + replicasPlaced > 0 && chargesNode(*ask.allocation, *question.snapshot))
            block(Phrase(
                QT_TRANSLATE_NOOP("Phrase",
                                  "Claim %1 provides CPU or memory to another pod, and such a claim cannot be shared."),
                ask.source->name));
    }
}

} // namespace claimboard::allocation

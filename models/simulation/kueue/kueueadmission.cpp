#include "simulation/kueue/kueueadmission.h"

#include "api/filesource.h"
#include "scheduler/visibility.h"
#include "scheduler/wording.h"
#include "simulation/admission/admission.h"
#include "simulation/kueue/obstacles.h"

#include <algorithm>
#include <iterator>

namespace claimboard::engine {

namespace {

using Share = KueueDecision::Share;

/// More pods than any cluster takes.
constexpr std::int64_t unboundedPods = std::int64_t{1} << 20;

/// A file without any of Kueue's objects is believed, as it is of quotas.
bool mayRunKueue(const api::Snapshot& snapshot)
{
    if (!snapshot.table(api::kind::LocalQueue).empty() || !snapshot.table(api::kind::ClusterQueue).empty() ||
        !snapshot.table(api::kind::KueueWorkload).empty() || snapshot.mayLack(api::kind::LocalQueue))
        return true;
    const api::FileSource* file = snapshot.fileSource();
    return snapshot.coverage(api::kind::LocalQueue) == api::Coverage::Complete &&
           (!file || (!file->isDump && file->snapshotVersion > 1));
}

/// Kueue labels what is created without a queue, where the namespace has one of this name.
std::string localQueueFor(const api::Object& subject, const api::Snapshot& snapshot)
{
    if (const std::string* named = queueNamedBy(subject))
        return *named;
    const bool isNew = subject.uid.isEmpty() && !subject.controller();
    const api::ObjectRef usual{api::kind::LocalQueue, subject.ns, "default"};
    return isNew && (snapshot.find(usual) || snapshot.mayLack(usual.kind)) ? usual.name : "";
}

/// Of a Deployment, and where only the pod template names the queue, each pod is a Workload of its own.
bool isQueuedPodByPod(const api::Object& subject)
{
    const auto* workload = api::objectAs<api::Workload>(&subject);
    if (!workload || subject.kind == api::kind::Deployment)
        return true;
    return queueNamedBy(subject) && !api::findLabel(subject.labels, api::queueNameLabel) &&
           !api::findLabel(workload->jobLabels, api::queueNameLabel);
}

bool areNone(const std::vector<KueueAdmission::Pods>& pods)
{
    return std::ranges::all_of(pods, [](const KueueAdmission::Pods& some) { return some.count == 0; });
}

bool mayPreemptFor(api::ClusterQueue::Victims policy, std::int32_t priority, const Reservation& victim)
{
    // A new workload is newer than all others, so it never preempts its equals for their age.
    return policy == api::ClusterQueue::Victims::Any ||
           (policy != api::ClusterQueue::Victims::None && victim.priority < priority);
}

/// One workload before Kueue. It borrows its arguments, and adds what becomes of the workload to `outcomes`.
class Application
{
public:
    Application(const api::Object& subject, std::vector<KueueAdmission::Pods> pods, KueueState& state,
                std::vector<KueueAdmission::Outcome>& outcomes)
        : m_subject(subject)
        , m_state(state)
        , m_snapshot(state.snapshot())
        , m_outcomes(outcomes)
        , m_localQueue(localQueueFor(subject, m_snapshot))
        , m_queue(state.clusterQueueBehind(subject.ns, m_localQueue))
        , m_existing(state.workloadOf(subject))
        , m_pods(std::move(pods))
    {
        for (KueueAdmission::Pods& some : m_pods) {
            some.pod = admit(*some.pod, m_snapshot).pod;
            // A job that changes asks for all its quota again.
            some.count += m_existing && some.count >= 0 ? some.kept : 0;
        }
    }

    KueueDecision decide(bool replacesPods, const api::Snapshot& start) &&
    {
        if (keepsItsAdmission())
            return std::move(m_decision);
        for (const Reservation& reservation : std::vector(m_state.reservations())) {
            if (reservation.workload && (reservation.workload == m_existing || reservation.holder == m_subject.ref()))
                m_state.release(*reservation.workload);
        }

        std::optional<QueueObstacle> obstacle = obstacleToEntering(m_subject.ns, m_localQueue, m_state);
        if (!obstacle)
            obstacle = readTerms();
        if (obstacle)
            refuseRest(std::move(*obstacle));
        else if (std::optional<Reason> unseen = doubtOfQuotas())
            m_decision.doubt = std::move(unseen);
        else
            standInLine(start);

        if (replacesPods && isQueuedPodByPod(m_subject) && !obstacle &&
            (m_isRefused || m_decision.shares[m_pods.front().podSet].size() > 1)) {
            m_decision = {
                .doubt =
                    Reason{ReasonCode::NotModelled,
                           Phrase(QT_TRANSLATE_NOOP("Phrase", "Queue %1 has no quota for the new pods beside the old, "
                                                              "and who gets what those give back is not modelled."),
                                  m_localQueue)}};
        }
        for (const KueueAdmission::Pods& some : m_pods) {
            std::vector<Share>& shares = m_decision.shares[some.podSet];
            if (shares.empty())
                shares.push_back(shareInAnyFlavor());
            shares.back().pods.reset();
        }
        m_decision.isInQueue = true;
        m_decision.priority = m_priority;
        return std::move(m_decision);
    }

private:
    void doubt(ReasonCode code, Phrase message)
    {
        if (!m_decision.doubt)
            m_decision.doubt = Reason{code, std::move(message)};
    }

    /// A job that has been admitted keeps its flavors, unless it grows.
    bool keepsItsAdmission()
    {
        if (!m_existing || !m_existing->isAdmitted())
            return false;
        std::map<std::string, std::vector<Share>> shares;
        for (const KueueAdmission::Pods& some : m_pods) {
            const auto& parts = m_existing->podSets;
            const auto part = parts.size() == 1 && m_pods.size() == 1
                                  ? parts.begin()
                                  : std::ranges::find(parts, some.podSet, &api::KueueWorkload::Part::name);
            if (part == parts.end() || some.count < 0 || some.count > part->count ||
                admitSpec(part->spec, *some.pod).demand() != some.pod->spec.demand())
                return false;
            shares[some.podSet] = {shareIn(part->flavors, std::nullopt)};
        }
        m_decision.shares = std::move(shares);
        return true;
    }

    api::PodSpec admitSpec(const api::PodSpec& spec, api::Pod like) const
    {
        like.spec = spec;
        return admit(like, m_snapshot).pod->spec;
    }

    /// Finds its priority, and whether its pods can be counted.
    std::optional<QueueObstacle> readTerms()
    {
        for (const KueueAdmission::Pods& some : m_pods) {
            Charge charge = m_state.charges().of(some.pod->spec, m_subject.ns, 1);
            if (!charge.refusal.isEmpty())
                return QueueObstacle{charge.refusal, Prospect::WaitingCannotHelp};
            if (charge.doubt)
                m_decision.doubt = std::move(charge.doubt);
        }
        m_isChargeKnown = !m_decision.doubt;
        if (api::findLabel(m_subject.labels, api::podGroupNameLabel))
            doubt(ReasonCode::NotModelled,
                  Phrase(QT_TRANSLATE_NOOP("Phrase",
                                           "Kueue admits the pods of a group together, which is not modelled.")));

        const Atom label("kueue.x-k8s.io/priority-class");
        const std::string* className = api::findLabel(labelsSeenByKueue(m_subject), label);
        className = className ? className : api::findLabel(m_pods.front().pod->labels, label);
        m_priority = m_pods.front().pod->priority();
        if (!className)
            return std::nullopt;
        const api::ObjectPtr found = m_snapshot.find({api::kind::WorkloadPriorityClass, {}, *className});
        if (const auto* priorityClass = api::objectAs<api::GenericObject>(found.get()))
            m_priority = static_cast<std::int32_t>(priorityClass->content["value"].toInt());
        else if (m_state.mayLack(api::kind::WorkloadPriorityClass))
            m_decision.doubt = notVisible(m_snapshot, api::kind::WorkloadPriorityClass);
        else
            return QueueObstacle{
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Its workload priority class %1 does not exist."), *className),
                Prospect::WaitingCannotHelp};
        return std::nullopt;
    }

    /// What keeps the arithmetic from being done at all.
    std::optional<Reason> doubtOfQuotas() const
    {
        if (!m_queue) {
            const bool hasLocalQueue = m_snapshot.find<api::LocalQueue>(m_subject.ns, m_localQueue) != nullptr;
            return notVisible(m_snapshot, hasLocalQueue ? api::kind::ClusterQueue : api::kind::LocalQueue);
        }
        if (!m_queue->cohort.isEmpty() && m_snapshot.mayLack(api::kind::Cohort))
            return notVisible(m_snapshot, api::kind::Cohort);
        if (!m_queue->namespaceSelector.isEmpty() &&
            !m_snapshot.find({api::kind::Namespace, {}, m_subject.ns.string()}))
            return notVisible(m_snapshot, api::kind::Namespace);
        const auto isOverridden = [](const api::QuotaHolder* holder) { return holder->hasOverriddenQuotas; };
        if (std::ranges::any_of(neighbours(), isOverridden) ||
            (!m_queue->cohort.isEmpty() && std::ranges::any_of(m_snapshot.all<api::Cohort>(), isOverridden)))
            return Reason{ReasonCode::NotModelled,
                          Phrase(QT_TRANSLATE_NOOP("Phrase", "The quotas of cluster queue %1 are overridden by "
                                                             "status.effectiveQuotas, which is not modelled."),
                                 m_queue->name)};
        return std::nullopt;
    }

    /// The cluster queues that draw on the same quota, its own among them.
    std::vector<const api::ClusterQueue*> neighbours() const
    {
        std::vector<const api::ClusterQueue*> queues = m_snapshot.all<api::ClusterQueue>();
        std::erase_if(queues, [this](const api::ClusterQueue* other) {
            return !m_state.quotas().shareQuota(Atom(m_queue->name), Atom(other->name));
        });
        return queues;
    }

    void standInLine(const api::Snapshot& start)
    {
        const KueueState before(start);
        std::optional<QueueObstacle> blockage;
        for (const api::ClusterQueue* queue : neighbours()) {
            std::optional<QueueObstacle> head = letOthersGoFirst(*queue, before);
            if (queue == m_queue)
                blockage = std::move(head);
        }
        for (const KueueAdmission::Outcome& earlier : m_outcomes) {
            const Reservation& other = earlier.reservation;
            if (!earlier.isWaiting || other.queue != std::string_view(m_queue->name) || other.priority < m_priority)
                continue;
            ++m_ahead;
            if (m_queue->isStrictFifo && !blockage)
                blockage = obstacleAhead(other.holder, *m_queue, Prospect::Unknown);
        }

        if (!blockage) {
            ask();
        } else if (const std::optional<QueueObstacle> own = obstacleInQuota(wholeRequests(), *m_queue, m_state);
                   own && own->prospect == Prospect::WaitingCannotHelp) {
            refuseRest(*own);
        } else if (m_queue->ordersByUsage) {
            doubt(ReasonCode::NotModelled,
                  Phrase(QT_TRANSLATE_NOOP("Phrase", "Cluster queue %1 orders by past usage, which is not modelled."),
                         m_queue->name));
        } else {
            refuseRest(*blockage);
        }
    }

    /// Gives quota to those that wait and would get it now. Returns what holds up the rest of a StrictFIFO queue.
    std::optional<QueueObstacle> letOthersGoFirst(const api::ClusterQueue& queue, const KueueState& before)
    {
        const std::vector<const api::KueueWorkload*>& line = m_state.lineOf(queue);
        if (queue.pendingCount > std::ssize(line) && (m_snapshot.mayLack(api::kind::KueueWorkload) ||
                                                      (m_snapshot.fileSource() && m_snapshot.fileSource()->isDump)))
            doubt(ReasonCode::NotVisible, notVisible(m_snapshot, api::kind::KueueWorkload).message);

        const auto* queueBefore = before.snapshot().find<api::ClusterQueue>({}, queue.name);
        std::optional<QueueObstacle> blockage;
        for (const api::KueueWorkload* other : line) {
            if (queue.isStopped || (&queue == m_queue && (other == m_existing || other->priority < m_priority)))
                break;
            const std::vector<QuotaRequest> requests = m_state.requestsOf(*other);
            const FlavorAssignment assignment = m_state.assign(requests, queue);
            // Kueue knows more than the arithmetic, so its refusal stands unless a change has made room.
            const bool isAdmitted = !blockage && assignment.fits() &&
                                    !(other->refusal() && queueBefore && before.assign(requests, *queueBefore).fits());
            const api::ObjectRef holder = KueueState::subjectOf(*other);
            if (isAdmitted) {
                m_state.reserve({holder, Atom(queue.name), assignment.usage, other->priority});
                doubt(ReasonCode::NotModelled,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue would also admit %1, whose pods may take the room."),
                             holder.key().toString()));
                continue;
            }
            m_ahead += &queue == m_queue ? 1 : 0;
            if (queue.isStrictFifo && !blockage) {
                const std::optional<QueueObstacle> ofHead = obstacleInQuota(requests, queue, m_state);
                blockage = obstacleAhead(holder, queue, ofHead ? ofHead->prospect : Prospect::Unknown);
            }
        }
        return blockage;
    }

    QuotaRequest requestFor(const KueueAdmission::Pods& some, std::int64_t count) const
    {
        return {&some.pod->spec, count, m_state.charges().of(some.pod->spec, m_subject.ns, count).amounts};
    }

    /// The least that can be admitted.
    std::vector<QuotaRequest> wholeRequests() const
    {
        std::vector<QuotaRequest> requests;
        requests.reserve(m_pods.size());
        for (const KueueAdmission::Pods& some : m_pods)
            requests.push_back(requestFor(some, some.count < 0 || isQueuedPodByPod(m_subject) ? 1 : some.count));
        return requests;
    }

    void ask()
    {
        const bool isCounting = m_pods.front().count < 0;
        if (isCounting || isQueuedPodByPod(m_subject)) {
            for (const KueueAdmission::Pods& some : m_pods)
                askPodByPod(some);
        } else if (const FlavorAssignment assignment = m_state.assign(wholeRequests(), *m_queue); assignment.fits()) {
            for (std::size_t index = 0; index < m_pods.size(); ++index)
                grant(m_pods[index], assignment.flavors[index], m_pods[index].count);
            reserve(assignment);
        } else {
            refuseForQuota(wholeRequests(), m_pods);
        }
        if (m_isRefused || m_decision.doubt)
            return;
        const std::string flavors = listOf(m_flavors);
        m_decision.note = Warning{
            "AdmittedByKueue",
            Phrase(m_borrows
                       ? QT_TRANSLATE_NOOP("Phrase", "Kueue would admit it now from queue %1, on borrowed quota of "
                                                     "flavor %2. It does not check that the pods fit those nodes.")
                       : QT_TRANSLATE_NOOP("Phrase", "Kueue would admit it now from queue %1, on quota of flavor "
                                                     "%2. It does not check that the pods fit those nodes."),
                   m_localQueue, flavors.empty() ? "-" : flavors)};
    }

    /// Pods fill one flavor and then the next. A job that is only being counted has to stay in one.
    void askPodByPod(const KueueAdmission::Pods& some)
    {
        std::int64_t left = some.count < 0 ? unboundedPods : some.count;
        while (left > 0) {
            const FlavorAssignment first = m_state.assign({requestFor(some, 1)}, *m_queue);
            if (!first.fits())
                return refuseForQuota({requestFor(some, 1)}, {some});
            const std::int64_t count = mostPodsIn(first.flavors.front(), some, left);
            const FlavorAssignment assignment = m_state.assign({requestFor(some, count)}, *m_queue);
            if (count < left && !isQueuedPodByPod(m_subject)) {
                grant(some, assignment.flavors.front(), count);
                refuseForQuota({requestFor(some, count + 1)}, {some});
                return reserve(assignment);
            }
            grant(some, assignment.flavors.front(), count);
            reserve(assignment);
            left -= count;
        }
    }

    std::int64_t mostPodsIn(const std::vector<Atom>& flavors, const KueueAdmission::Pods& some, std::int64_t most) const
    {
        std::int64_t least = 1;
        while (least < most) {
            const std::int64_t count = least + (most - least + 1) / 2;
            const FlavorAssignment tried = m_state.assign({requestFor(some, count)}, *m_queue);
            if (tried.fits() && (tried.flavors.front() == flavors || !isQueuedPodByPod(m_subject)))
                least = count;
            else
                most = count - 1;
        }
        return least;
    }

    Share shareIn(const std::vector<Atom>& flavors, std::optional<std::int64_t> pods)
    {
        Share share{.pods = pods};
        for (const Atom name : flavors) {
            const auto* flavor = m_snapshot.find<api::ResourceFlavor>({}, name);
            if (!flavor) {
                doubt(ReasonCode::NotVisible, notVisible(m_snapshot, api::kind::ResourceFlavor).message);
                share.tolerations = shareInAnyFlavor().tolerations;
                continue;
            }
            std::ranges::copy(flavor->nodeLabels, std::back_inserter(share.nodeLabels));
            std::ranges::copy(flavor->tolerations, std::back_inserter(share.tolerations));
            if (!flavor->topology.isEmpty())
                doubt(ReasonCode::NotModelled,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue places the pods of flavor %1 by topology %2, which is "
                                                         "not modelled."),
                             name, flavor->topology));
        }
        return share;
    }

    /// Stands for flavors that are not known, so that a refusal by the nodes holds whichever they are.
    Share shareInAnyFlavor() const
    {
        Share share;
        if (m_state.mayLack(api::kind::ResourceFlavor))
            share.tolerations.push_back({.matchesAnyValue = true});
        for (const api::ResourceFlavor* flavor : m_snapshot.all<api::ResourceFlavor>())
            std::ranges::copy(flavor->tolerations, std::back_inserter(share.tolerations));
        return share;
    }

    void grant(const KueueAdmission::Pods& some, const std::vector<Atom>& flavors, std::int64_t pods)
    {
        Share share = m_isChargeKnown ? shareIn(flavors, pods) : shareInAnyFlavor();
        share.pods = pods;
        for (const api::ClusterQueue::AdmissionCheck& check : m_queue->checks) {
            // A check may bring nodes, or send the job to another cluster.
            if (check.flavors.empty() || std::ranges::find_first_of(flavors, check.flavors) != flavors.end()) {
                doubt(
                    ReasonCode::NotModelled,
                    Phrase(QT_TRANSLATE_NOOP("Phrase", "Queue %1 has the quota. What its admission check %2 then does "
                                                       "is not modelled."),
                           m_localQueue, check.name));
                share.refusal = m_decision.doubt;
            }
        }
        for (const Atom flavor : flavors)
            m_flavors.push_back(flavor.string());
        m_decision.shares[some.podSet].push_back(std::move(share));
    }

    void reserve(const FlavorAssignment& assignment)
    {
        m_borrows |= assignment.borrows;
        m_outcomes.push_back({{m_subject.ref(), Atom(m_queue->name), assignment.usage, m_priority}});
        m_state.reserve(m_outcomes.back().reservation);
    }

    bool wouldFitByPreempting(const std::vector<QuotaRequest>& requests) const
    {
        const Atom name(m_queue->name);
        QuotaTree quotas = m_state.quotas();
        for (const Reservation& victim : m_state.reservations()) {
            const auto isBorrowed = [&](const auto& use) {
                return !m_state.quotas().borrowed(victim.queue, use.first).isZero();
            };
            const bool mayGo = victim.queue == name ? mayPreemptFor(m_queue->victimsWithin, m_priority, victim)
                                                    : mayPreemptFor(m_queue->victimsInCohort, m_priority, victim) &&
                                                          std::ranges::any_of(victim.usage, isBorrowed);
            if (mayGo)
                quotas.release(victim.queue, victim.usage);
        }
        // Workloads that cannot be seen may be victims too.
        const bool mayHaveOthers =
            m_state.mayLack(api::kind::KueueWorkload) &&
            std::max(m_queue->victimsWithin, m_queue->victimsInCohort) != api::ClusterQueue::Victims::None;
        return assignFlavors(requests, *m_queue, quotas, m_snapshot,
                             mayHaveOthers ? QuotaTree::Moment::WhenIdle : QuotaTree::Moment::Now)
            .fits();
    }

    void refuseForQuota(const std::vector<QuotaRequest>& requests, const std::vector<KueueAdmission::Pods>& pods)
    {
        if (!wouldFitByPreempting(requests))
            return refuse(*obstacleInQuota(requests, *m_queue, m_state), pods);
        m_decision.doubt =
            Reason{ReasonCode::NotModelled,
                   Phrase(QT_TRANSLATE_NOOP("Phrase",
                                            "Queue %1 lacks the quota, but Kueue may preempt other workloads for it, "
                                            "which is not modelled."),
                          m_localQueue)};
        // The victims would give back their nodes too.
        for (const KueueAdmission::Pods& some : pods)
            m_decision.shares[some.podSet].push_back({.refusal = m_decision.doubt});
    }

    void refuseRest(QueueObstacle obstacle) { refuse(std::move(obstacle), m_pods); }

    void refuse(QueueObstacle obstacle, const std::vector<KueueAdmission::Pods>& pods)
    {
        const Phrase lead =
            m_ahead > 0 ? Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue would keep it in queue %1, at position %2."),
                                 m_localQueue, m_ahead + 1)
                        : Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue would keep it in queue %1."), m_localQueue);
        if (m_existing && m_existing->isAdmitted())
            obstacle.details.emplace_back(
                QT_TRANSLATE_NOOP("Phrase", "Once it is changed it gives its quota back, and queues again."));
        const Reason reason = waitingInQueue(lead, std::move(obstacle));
        for (const KueueAdmission::Pods& some : pods)
            m_decision.shares[some.podSet].push_back({.refusal = reason});
        if (m_queue && !m_isRefused)
            m_outcomes.push_back({{m_subject.ref(), Atom(m_queue->name), {}, m_priority}, true});
        m_isRefused = true;
    }

    const api::Object& m_subject;
    KueueState& m_state;
    const api::Snapshot& m_snapshot;
    std::vector<KueueAdmission::Outcome>& m_outcomes;
    std::string m_localQueue;
    const api::ClusterQueue* m_queue;
    const api::KueueWorkload* m_existing;
    std::vector<KueueAdmission::Pods> m_pods;

    std::int32_t m_priority = 0;
    std::int64_t m_ahead = 0;
    std::vector<std::string> m_flavors;
    bool m_isChargeKnown = true;
    bool m_borrows = false;
    bool m_isRefused = false;
    KueueDecision m_decision;
};

} // namespace

api::PodPtr KueueDecision::Share::release(const api::Pod& pod) const
{
    const auto released = std::make_shared<api::Pod>(pod);
    std::erase_if(released->spec.gates.edit(), api::isKueueGate);
    for (const api::Label& label : nodeLabels) {
        if (std::ranges::count(released->spec.nodeSelector, label) == 0)
            released->spec.nodeSelector.push_back(label);
    }
    std::ranges::copy(tolerations, std::back_inserter(released->spec.tolerations));
    return released;
}

std::vector<Share> KueueDecision::take(const std::string& podSet, std::int64_t pods)
{
    std::vector<Share> taken;
    for (Share& share : shares.at(podSet)) {
        const std::int64_t count = !share.pods ? pods : (pods < 0 ? *share.pods : std::min(pods, *share.pods));
        if (count == 0)
            continue;
        taken.emplace_back(share).pods = count;
        if (share.pods)
            *share.pods -= count;
        pods -= pods < 0 ? 0 : count;
    }
    return taken;
}

KueueAdmission::KueueAdmission(api::SnapshotPtr start)
    : m_start(std::move(start))
{
}

bool KueueAdmission::manages(const api::Object& subject, const api::Snapshot& snapshot)
{
    return subject.kind != api::kind::DaemonSet && !localQueueFor(subject, snapshot).empty() && mayRunKueue(snapshot);
}

KueueDecision KueueAdmission::decide(const api::Object& subject, const std::vector<Pods>& pods, bool replacesPods,
                                     const api::Snapshot& now)
{
    if (areNone(pods))
        return {};
    // What is submitted again asks anew, and what has been deleted gives its quota back.
    std::erase_if(m_outcomes, [&](const Outcome& earlier) {
        const api::ObjectRef& holder = earlier.reservation.holder;
        const bool asksAnew = holder == subject.ref() && !isQueuedPodByPod(subject) && !holder.name.ends_with('-');
        return asksAnew || (holder.kind != api::kind::Pod && !now.find(holder)) ||
               !now.find<api::ClusterQueue>({}, earlier.reservation.queue);
    });
    KueueState state(now, *m_start);
    for (const Outcome& earlier : m_outcomes) {
        if (!earlier.isWaiting)
            state.reserve(earlier.reservation);
    }
    return Application(subject, pods, state, m_outcomes).decide(replacesPods, *m_start);
}

KueueDecision KueueAdmission::decideWithoutQueue(const std::vector<Pods>& pods, const std::optional<Reason>& hold)
{
    KueueDecision decision;
    if (!hold || areNone(pods))
        return decision;
    const bool isSure = hold->code == ReasonCode::WaitingInQueue;
    decision.doubt = isSure ? std::nullopt : hold;
    for (const Pods& some : pods)
        decision.shares[some.podSet] = {{.refusal = isSure ? hold : std::nullopt}};
    return decision;
}

void KueueAdmission::leaveLine(const api::ObjectRef& subject)
{
    std::erase_if(m_outcomes, [&](const Outcome& one) { return one.isWaiting && one.reservation.holder == subject; });
}

} // namespace claimboard::engine

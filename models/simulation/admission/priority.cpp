#include "simulation/admission/admissionplugins.h"

#include "scheduler/visibility.h"

namespace claimboard::engine {

namespace {

/// Of several, the lowest.
const api::PriorityClass* defaultClassOf(const api::Snapshot& snapshot)
{
    const api::PriorityClass* lowest = nullptr;
    for (const api::PriorityClass* candidate : snapshot.all<api::PriorityClass>()) {
        if (candidate->isDefault && (!lowest || candidate->value < lowest->value))
            lowest = candidate;
    }
    return lowest;
}

/// Every cluster has the two system classes, and a pod that runs shows the value of its own.
std::optional<std::int32_t> valueWithoutClass(Atom name, const api::Snapshot& snapshot)
{
    constexpr std::int32_t clusterCritical = 2'000'000'000;
    if (name.isEmpty())
        return 0;
    if (name == "system-cluster-critical")
        return clusterCritical;
    if (name == "system-node-critical")
        return clusterCritical + 1000;
    if (!snapshot.mayLack(api::kind::PriorityClass))
        return std::nullopt;
    for (const api::Pod* pod : snapshot.all<api::Pod>()) {
        if (pod->spec.priorityClass == name && pod->spec.priority)
            return pod->spec.priority;
    }
    return std::nullopt;
}

} // namespace

std::optional<Reason> applyPriority(api::Pod& pod, const api::Snapshot& snapshot)
{
    api::PodSpec& spec = pod.spec;
    const api::ObjectRef ref{api::kind::PriorityClass, {}, spec.priorityClass.string()};
    const api::PriorityClass* found =
        ref.name.empty() ? defaultClassOf(snapshot) : snapshot.find<api::PriorityClass>({}, ref.name);
    const std::optional<std::int32_t> value = found ? found->value : valueWithoutClass(spec.priorityClass, snapshot);
    if (!value && snapshot.mayLack(ref.kind))
        return notVisible(snapshot, ref.kind);
    if (!value)
        return Reason{
            ReasonCode::AdmissionRefused,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod names PriorityClass %1, which does not exist."), ref.name),
            {},
            {ref}};

    const bool preempts = !found || found->preempts;
    if (spec.priority.value_or(*value) != *value || (found && spec.preempts.value_or(preempts) != preempts))
        return Reason{ReasonCode::AdmissionRefused,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod sets a priority or a preemption policy other than "
                                                         "its class's. Name a PriorityClass, and leave both out."))};
    spec.priorityClass = found ? Atom(found->name) : spec.priorityClass;
    spec.priority = value;
    spec.preempts = spec.preempts.value_or(preempts);
    return std::nullopt;
}

} // namespace claimboard::engine

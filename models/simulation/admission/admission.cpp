#include "simulation/admission/admission.h"

#include "simulation/admission/admissionplugins.h"

namespace claimboard::engine {

namespace {

void addRefusal(AdmittedPod& admitted, const std::optional<Reason>& refusal)
{
    if (refusal)
        admitted.refusals.push_back(*refusal);
}

void validate(AdmittedPod& admitted, const api::Snapshot& snapshot)
{
    addRefusal(admitted, checkLimitRanges(*admitted.pod, snapshot));
    addRefusal(admitted, checkPodSecurity(*admitted.pod, snapshot));
    admitted.reads = {{api::kind::LimitRange, KindRead::Lack::DoubtsFit}};
    if (!snapshot.find({api::kind::Namespace, {}, admitted.pod->ns.string()}))
        admitted.reads.push_back({api::kind::Namespace, KindRead::Lack::DoubtsFit});
}

} // namespace

AdmittedPod admit(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const auto stored = std::make_shared<api::Pod>(pod);
    AdmittedPod admitted{stored};
    addRefusal(admitted, checkNamespace(pod.ns, snapshot));
    applyLimitRanges(*stored, snapshot);
    addRefusal(admitted, applyPriority(*stored, snapshot));
    addDefaultTolerations(*stored, snapshot);
    addRefusal(admitted, applyRuntimeClass(*stored, snapshot));
    for (api::PodAffinityTerm& term : stored->spec.podAffinity.edit()) {
        api::requireLabelsOf(term.selector, term.matchLabelKeys, pod.labels);
        api::requireLabelsOf(term.selector, term.mismatchLabelKeys, pod.labels, api::Requirement::Operator::NotIn);
    }
    validate(admitted, snapshot);
    return admitted;
}

AdmittedPod admitAgain(const api::Pod& pod, const api::Snapshot& snapshot)
{
    const auto stored = std::make_shared<api::Pod>(pod);
    AdmittedPod admitted{stored};
    applyLimitRanges(*stored, snapshot);
    // A class that has been deleted since keeps the pod from being made again. One that is not visible is trusted.
    api::Pod scratch = pod;
    scratch.spec.priority.reset();
    scratch.spec.overhead = {};
    for (const std::optional<Reason>& refusal :
         {applyPriority(scratch, snapshot), applyRuntimeClass(scratch, snapshot)}) {
        if (refusal && stageOf(refusal->code) != Stage::Any)
            addRefusal(admitted, refusal);
    }
    validate(admitted, snapshot);
    return admitted;
}

std::optional<Reason> refusalOfObject(const api::Object& object, const api::Snapshot& snapshot)
{
    std::optional<Reason> refusal = object.ns.isEmpty() ? std::nullopt : checkNamespace(object.ns, snapshot);
    const auto* claim = api::objectAs<api::PersistentVolumeClaim>(&object);
    return !refusal && claim ? checkLimitRanges(*claim, snapshot) : refusal;
}

std::vector<api::GroupKind> kindsReadByAdmission()
{
    return {api::kind::Namespace, api::kind::LimitRange, api::kind::PriorityClass, api::kind::RuntimeClass,
            api::kind::ResourceQuota};
}

} // namespace claimboard::engine

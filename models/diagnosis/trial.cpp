#include "diagnosis/trial.h"

#include "scheduler/plugins/plugins.h"
#include "simulation/clustermodel.h"
#include "simulation/simulation.h"

namespace claimboard::engine {

Trial::Trial(const WorkloadReport& report, const Options& options)
    : m_report(report)
    , m_options(options.forTrial(Scope::SettledCluster))
    , m_state(report.judgedOn, options.cache)
{
}

bool Trial::changeCluster(Phrase summary, std::vector<Change> changes)
{
    changes.push_back(resubmission(nullptr));
    return keepIfItFits(std::move(summary), std::move(changes));
}

bool Trial::changeClaim(Phrase summary, int claim, const std::function<void(api::ClaimSpec&)>& edit)
{
    const auto edited = [&](const auto& source) -> api::ObjectPtr {
        const auto copy = editableCopy(source);
        edit(copy->spec);
        return copy;
    };
    const api::Object* source = podInfo().claims[claim].source.get();
    const auto* existing = api::objectAs<api::ResourceClaim>(source);
    return keepIfItFits(
        std::move(summary),
        {resubmission(existing ? edited(*existing) : edited(*api::objectAs<api::ResourceClaimTemplate>(source)))});
}

bool Trial::changePod(Phrase summary, const std::function<void(api::PodSpec&)>& edit)
{
    const api::Object* subject = podInfo().subject.get();
    if (const auto* pod = api::objectAs<api::Pod>(subject)) {
        const std::shared_ptr<api::Pod> copy = editableCopy(*pod);
        edit(copy->spec);
        return keepIfItFits(std::move(summary), {resubmission(copy)});
    }
    if (const auto* workload = api::objectAs<api::Workload>(subject)) {
        const std::shared_ptr<api::Workload> copy = editableCopy(*workload);
        for (api::PodSet& podSet : copy->podSets)
            edit(podSet.spec);
        return keepIfItFits(std::move(summary), {resubmission(copy)});
    }
    return false;
}

Change Trial::resubmission(const api::ObjectPtr& replacement) const
{
    const api::ObjectPtr& subject = podInfo().subject;
    if (!replacement && subject->kind == api::kind::Pod && m_report.judgedOn->find(subject->ref()) == subject)
        return Retry{subject->ref()};

    // A fix has to make room for all of a workload.
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    const bool hasOneCount = !workload || !workload->traits().isCustom;
    const std::int64_t wanted = m_report.wanted == maxReplicas ? m_report.fit + 1 : m_report.wanted;
    if (workload && !replacement && m_report.fit > 0)
        return hasOneCount ? Change(Scale{workload->ref(), wanted}) : Change(Submit{{subject}});

    // The claims go along, so that the changes stand alone even if these were only submitted.
    Submit submit{.replicas = hasOneCount && (workload || wanted > 1) ? std::optional(wanted) : std::nullopt,
                  .mode = Submit::Mode::Recreate};
    const auto add = [&](const api::ObjectPtr& object) {
        submit.objects.push_back(replacement && replacement->ref() == object->ref() ? replacement : object);
    };
    for (const PodClaim& ask : podInfo().claims) {
        if (!ask.allocation && ask.source != subject)
            add(ask.source);
    }
    add(subject);
    return submit;
}

Result<Report> Trial::play(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, const Options& options)
{
    Result<Report> report = simulate(snapshot, changes, options);
    m_probes += report ? report->probes : 0;
    return report;
}

bool Trial::keepIfItFits(Phrase summary, std::vector<Change> changes)
{
    const Result<Report> tried = play(m_report.judgedOn, changes, m_options);
    if (!tried || tried->workloads.empty() || tried->workloads.back().verdict != Verdict::Fits)
        return false;

    m_fixes.push_back({std::move(summary), std::move(changes), tried->workloads.back().nodes.namesWith(Verdict::Fits)});
    return true;
}

std::optional<WorkloadReport> Trial::outcomeOf(std::vector<Change> changes)
{
    changes.push_back(resubmission(nullptr));
    Options keeping = m_options;
    keeping.keepSnapshot = true;
    Result<Report> tried = play(m_report.judgedOn, changes, keeping);
    // A report describes the nodes as its first new pod found them. Asked again, that is the one without a node.
    if (tried && !tried->workloads.empty() && !tried->workloads.back().placements.empty()) {
        const api::SnapshotPtr after = tried->after;
        if (const api::ObjectPtr stored = after->find(m_report.workload); api::objectAs<api::Workload>(stored.get()))
            tried = play(after, {Submit{{stored}}}, m_options);
    }
    return tried && !tried->workloads.empty() ? std::optional(std::move(tried->workloads.back())) : std::nullopt;
}

bool Trial::fitsWithout(const std::vector<api::ObjectRef>& removed, Atom node)
{
    const ClusterState::Checkpoint untouched = m_state.checkpoint();
    for (const api::ObjectRef& ref : removed) {
        const api::ObjectPtr object = m_report.judgedOn->find(ref);
        const api::PodPtr pod = api::objectAs<api::Pod>(object);
        if (const NodeInfo* home = pod ? m_state.findNode(pod->spec.nodeName) : nullptr)
            m_state.removePod(pod, *home, ClusterState::Devices::Released);
        else if (const auto* claim = api::objectAs<api::ResourceClaim>(object.get()))
            m_state.releaseClaim(*claim);
    }
    if (!m_framework) {
        m_framework =
            std::make_unique<Framework>(makePodInfo(m_report.judgedOn, podInfo().subject, podInfo().pod, m_options.now),
                                        m_state, defaultProfile(), m_options.forScheduler());
    }
    const bool fits = m_framework->filter(*m_state.findNode(node)).verdict == Verdict::Fits;
    m_state.rollback(untouched);
    return fits;
}

} // namespace claimboard::engine

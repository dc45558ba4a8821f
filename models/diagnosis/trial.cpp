#include "diagnosis/trial.h"

#include "scheduler/nodejudge.h"
#include "simulation/clustermodel.h"

namespace claimboard::engine {

Trial::Trial(const WorkloadReport& report, const Options& options)
    : m_report(report)
    , m_options{.now = options.now, .stop = options.stop, .stepsPerNode = options.stepsPerNode}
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
    const api::Object* source = question().claims[claim].source.get();
    const auto* existing = api::objectAs<api::ResourceClaim>(source);
    return keepIfItFits(
        std::move(summary),
        {resubmission(existing ? edited(*existing) : edited(*api::objectAs<api::ResourceClaimTemplate>(source)))});
}

bool Trial::changePod(Phrase summary, const std::function<void(api::PodSpec&)>& edit)
{
    const api::Object* subject = question().subject.get();
    if (const auto* pod = api::objectAs<api::Pod>(subject)) {
        const std::shared_ptr<api::Pod> copy = editableCopy(*pod);
        edit(copy->spec);
        return keepIfItFits(std::move(summary), {resubmission(copy)});
    }
    if (const auto* workload = api::objectAs<api::Workload>(subject)) {
        const std::shared_ptr<api::Workload> copy = editableCopy(*workload);
        edit(copy->podSpec);
        return keepIfItFits(std::move(summary), {resubmission(copy)});
    }
    return false;
}

Change Trial::resubmission(const api::ObjectPtr& replacement) const
{
    const api::ObjectPtr& subject = question().subject;
    if (!replacement && subject->kind == api::kind::Pod && m_report.judgedOn->find(subject->ref()) == subject)
        return Retry{subject->ref()};

    // The claims go along, so that the changes stand alone even if these were only submitted.
    Submit submit{.replicas = subject->kind == api::kind::Pod || question().isAboutLoneClaim()
                                  ? std::nullopt
                                  : std::optional<std::int64_t>(1)};
    const auto add = [&](const api::ObjectPtr& object) {
        submit.objects.push_back(replacement && replacement->ref() == object->ref() ? replacement : object);
    };
    for (const ClaimAsk& ask : question().claims) {
        if (!ask.allocation && ask.source != subject)
            add(ask.source);
    }
    add(subject);
    return submit;
}

bool Trial::keepIfItFits(Phrase summary, std::vector<Change> changes)
{
    const Result<Report> tried = whatIf(m_report.judgedOn, changes, m_options);
    if (!tried || tried->workloads.empty() || tried->workloads.back().verdict != Verdict::Fits)
        return false;

    Fix fix{std::move(summary), std::move(changes)};
    for (const NodeAnswer& node : tried->workloads.back().nodes) {
        if (node.verdict == Verdict::Fits)
            fix.nodes.push_back(node.name);
    }
    m_fixes.push_back(std::move(fix));
    return true;
}

bool Trial::fitsWithout(const std::vector<api::ObjectRef>& removed, Atom node) const
{
    ClusterModel cluster(m_report.judgedOn);
    std::vector<const api::Pod*> pods;
    for (const api::ObjectRef& ref : removed) {
        if (const auto* pod = api::objectAs<api::Pod>(m_report.judgedOn->find(ref).get()))
            pods.push_back(pod);
    }
    cluster.removePods(pods);
    for (const api::ObjectRef& ref : removed)
        cluster.remove(ref);

    const api::SnapshotPtr snapshot = cluster.current();
    const Ledger untouched;
    NodeJudge judge(std::make_shared<const Question>(makeQuestion(snapshot, question().subject, m_options.now)),
                    untouched, {m_options.stepsPerNode, m_options.stop});
    return judge.judge(*snapshot->findNode(node)).verdict == Verdict::Fits;
}

} // namespace claimboard::engine

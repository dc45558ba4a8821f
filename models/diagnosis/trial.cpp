#include "diagnosis/trial.h"

#include "scheduler/nodejudge.h"
#include "simulation/clustermodel.h"

namespace claimboard::allocation {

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

bool Trial::changeClaim(Phrase summary, int claim, const std::function<void(dra::ClaimSpec&)>& edit)
{
    const auto edited = [&](const auto& source) -> dra::ObjectPtr {
        const auto copy = editableCopy(source);
        edit(copy->spec);
        return copy;
    };
    const dra::Object* source = question().claims[claim].source.get();
    const auto* existing = dra::objectAs<dra::ResourceClaim>(source);
    return keepIfItFits(
        std::move(summary),
        {resubmission(existing ? edited(*existing) : edited(*dra::objectAs<dra::ResourceClaimTemplate>(source)))});
}

bool Trial::changePod(Phrase summary, const std::function<void(dra::PodSpec&)>& edit)
{
    const dra::Object* subject = question().subject.get();
    if (const auto* pod = dra::objectAs<dra::Pod>(subject)) {
        const std::shared_ptr<dra::Pod> copy = editableCopy(*pod);
        edit(copy->spec);
        return keepIfItFits(std::move(summary), {resubmission(copy)});
    }
    if (const auto* workload = dra::objectAs<dra::Workload>(subject)) {
        const std::shared_ptr<dra::Workload> copy = editableCopy(*workload);
        edit(copy->podSpec);
        return keepIfItFits(std::move(summary), {resubmission(copy)});
    }
    return false;
}

Change Trial::resubmission(const dra::ObjectPtr& replacement) const
{
    const dra::ObjectPtr& subject = question().subject;
    if (!replacement && subject->kind == dra::kind::Pod && m_report.judgedOn->find(subject->ref()) == subject)
        return Retry{subject->ref()};

    // The claims go along, so that the changes stand alone even if these were only submitted.
    Submit submit{.replicas = subject->kind == dra::kind::Pod || question().isAboutLoneClaim()
                                  ? std::nullopt
                                  : std::optional<std::int64_t>(1)};
    const auto add = [&](const dra::ObjectPtr& object) {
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

bool Trial::fitsWithout(const std::vector<dra::ObjectRef>& removed, Atom node) const
{
    ClusterModel cluster(m_report.judgedOn);
    std::vector<const dra::Pod*> pods;
    for (const dra::ObjectRef& ref : removed) {
        if (const auto* pod = dra::objectAs<dra::Pod>(m_report.judgedOn->find(ref).get()))
            pods.push_back(pod);
    }
    cluster.removePods(pods);
    for (const dra::ObjectRef& ref : removed)
        cluster.remove(ref);

    const dra::SnapshotPtr snapshot = cluster.current();
    const Ledger untouched;
    NodeJudge judge(std::make_shared<const Question>(makeQuestion(snapshot, question().subject, m_options.now)),
                    untouched, {m_options.stepsPerNode, m_options.stop});
    return judge.judge(*snapshot->findNode(node)).verdict == Verdict::Fits;
}

} // namespace claimboard::allocation

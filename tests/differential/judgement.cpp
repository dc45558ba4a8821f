#include "differential/judgement.h"

#include "api/codec/decode.h"
#include "diagnosis/engine.h"
#include "scheduler/placer.h"
#include "scheduler/plugins/plugins.h"

#include <QDateTime>

namespace claimboard::testing {

namespace {

using engine::Verdict;

engine::Change changeFor(const Question& question)
{
    const api::ObjectPtr subject = api::decode(question.subject);
    switch (question.verb) {
    case Question::Verb::Scale:
        return engine::Scale{subject->ref(), question.replicas};
    case Question::Verb::Delete:
        return engine::Remove{subject->ref()};
    case Question::Verb::Drain:
        return engine::Drain{Atom(subject->name)};
    case Question::Verb::AddNode:
        return engine::AddNodes{Atom(subject->name), 1};
    case Question::Verb::Apply:
        break;
    }
    return engine::Submit{{subject}};
}

engine::Options optionsFor(Setting setting)
{
    return {.now = QDateTime::currentSecsSinceEpoch(),
            .scoring = setting == Setting::Packing ? engine::Scoring::Pack : engine::Scoring::Spread};
}

/// Whether the engine's scores let the pods take these nodes in some order, the first `fixed` in the one given.
bool canWin(const engine::WorkloadReport& report, Setting setting, std::vector<Atom> nodes, std::size_t fixed = 0)
{
    engine::ClusterState state(report.podInfo->snapshot);
    engine::Placer placer(*report.podInfo, state, engine::defaultProfile(), optionsFor(setting).forScheduler());
    for (std::size_t index = 0; index < fixed; ++index) {
        const std::optional<engine::Placement> placement = placer.placeNext([&](const engine::Tie& tie) {
            const auto found = std::ranges::find(tie.nodes, nodes[index], &engine::NodeInfo::name);
            return found != tie.nodes.end() ? found - tie.nodes.begin() : 0;
        });
        if (!placement || placement->node != nodes[index])
            return false;
    }
    std::set<Atom> tried;
    for (std::size_t next = fixed; next < nodes.size(); ++next) {
        std::swap(nodes[fixed], nodes[next]);
        if (tried.insert(nodes[fixed]).second && canWin(report, setting, nodes, fixed + 1))
            return true;
    }
    return fixed == nodes.size();
}

class Comparison
{
public:
    Comparison(const Question& question, const engine::Report& report, const Outcome& outcome)
        : m_question(question)
        , m_report(report)
        , m_outcome(outcome)
        , m_result{.families = question.families}
    {
    }

    Judgement run()
    {
        for (const engine::WorkloadReport& workload : m_report.workloads)
            compareWorkload(workload);
        compareReturns();
        compareBlocked();
        compareVictims();
        compareStarted();
        return m_result;
    }

private:
    void expectWithin(std::string_view what, std::int64_t real, std::int64_t least, std::int64_t most)
    {
        if (real < least || real > most)
            m_result.differences.push_back(concat(what, ": the engine says ", std::to_string(least), " to ",
                                                  std::to_string(most), ", the cluster ", std::to_string(real)));
    }

    std::string appOf(const api::ObjectKey& pod) const
    {
        const auto found = m_outcome.before.find("Pod/" + pod.name);
        return found != m_outcome.before.end() ? labelOf(found->second, "app") : nameOf(m_question.subject);
    }

    /// The same pod in the other state, or null.
    static const Value* counterpart(const Value& pod, const Objects& objects)
    {
        const auto found = objects.find(keyOf(pod));
        return found != objects.end() && found->second["metadata"]["uid"] == pod["metadata"]["uid"] ? &found->second
                                                                                                    : nullptr;
    }

    bool areVictimsRandom() const
    {
        const auto saysSo = [](const std::vector<engine::Warning>& warnings) {
            return std::ranges::count(warnings, "VictimsRandom", &engine::Warning::code) > 0;
        };
        return saysSo(m_report.warnings) ||
               std::ranges::any_of(m_report.workloads, saysSo, &engine::WorkloadReport::warnings);
    }

    /// Replicas that share a volume claim stay on the first one's node for as long as the volume is being made.
    bool racesProvisioner() const
    {
        const Value& volume = m_question.subject["spec"]["template"]["spec"]["volumes"].at(0);
        const auto claim = m_outcome.before.find(
            concat("PersistentVolumeClaim/", volume["persistentVolumeClaim"]["claimName"].text()));
        return claim != m_outcome.before.end() && claim->second["status"]["phase"].text() != "Bound";
    }

    void compareWorkload(const engine::WorkloadReport& workload)
    {
        const Value& subject = m_question.subject;
        const std::string revision =
            labelOf(subject["kind"].text() == "Pod" ? subject : subject["spec"]["template"], "revision");
        std::vector<Atom> nodes;
        for (const Value* pod : podsOfApp(m_outcome.after, nameOf(subject))) {
            if (m_outcome.wasAccepted && labelOf(*pod, "revision") == revision && !nodeOf(*pod).empty())
                nodes.emplace_back(nodeOf(*pod));
        }
        const auto live = m_outcome.after.find(keyOf(subject));
        if (m_outcome.wasAccepted && live != m_outcome.after.end())
            expectWithin("wanted", replicasOf(live->second), workload.wanted, workload.wanted);

        const std::int64_t real = std::ssize(nodes);
        m_result.pods += workload.wanted;
        if (workload.verdict == Verdict::Unknown) {
            m_result.unknown += workload.wanted - workload.fit;
        } else if ((workload.verdict == Verdict::Fits) != (real == workload.wanted)) {
            m_result.differences.push_back(concat("the verdict is ", engine::verdictName(workload.verdict)));
            m_result.promised += workload.wanted - real;
        }
        expectWithin("fit", real, workload.fit, workload.atMost.value_or(workload.fit));

        const bool isAlone = m_report.evicted.empty() && m_report.started.empty() && !areVictimsRandom() &&
                             !m_outcome.before.contains(keyOf(subject)) && subject["kind"].text() != "DaemonSet";
        if (!isAlone || racesProvisioner() || m_outcome.hasImageShareChanged || nodes.empty() ||
            !m_result.differences.empty())
            return;
        m_result.families.insert("scores");
        if (!canWin(workload, m_outcome.setting, nodes))
            m_result.differences.push_back(concat("the scores do not lead to ", join(nodes, ", ")));
    }

    /// Pods of one controller stand for each other.
    void compareReturns()
    {
        std::map<std::string, std::pair<std::int64_t, std::int64_t>> returning;
        for (const engine::Eviction& eviction : m_report.evicted) {
            const bool isOpen = eviction.reason && stageOf(eviction.reason->code) == engine::Stage::Any;
            auto& [certain, open] = returning[appOf(eviction.pod)];
            certain += eviction.returnsTo.isEmpty() ? 0 : 1;
            open += isOpen ? 1 : 0;
            m_result.unknown += isOpen ? 1 : 0;
            ++m_result.pods;
        }
        for (const auto& [app, counts] : returning) {
            std::vector<const Value*> pods = podsOfApp(m_outcome.after, app);
            const std::int64_t lost = countBound(podsOfApp(m_outcome.before, app)) - countBound(pods);
            const std::int64_t evicted = std::ranges::count(
                m_report.evicted, app, [this](const engine::Eviction& one) { return appOf(one.pod); });
            // A Job that fails takes its other pods with it.
            const std::int64_t real = std::max<std::int64_t>(evicted - lost, 0);
            expectWithin("returns of " + app, real, counts.first,
                         areVictimsRandom() ? evicted : counts.first + counts.second);
            m_result.promised += std::max<std::int64_t>(counts.first - real, 0);
        }
    }

    void compareBlocked()
    {
        if (m_question.verb != Question::Verb::Drain)
            return;
        const std::int64_t staying = std::ranges::count_if(allOf(m_outcome.after, "Pod"), [this](const Value* pod) {
            return nodeOf(*pod) == nameOf(m_question.subject) && !isDaemon(*pod);
        });
        const std::int64_t blocked = std::ssize(m_report.blocked);
        m_result.pods += blocked;
        if (blocked > 0)
            m_result.families.insert("blocked evictions");
        if (m_result.unknown == 0)
            expectWithin("blocked", staying, blocked, blocked);
    }

    void compareVictims()
    {
        std::set<std::string> predicted;
        std::set<std::string> real;
        for (const engine::Eviction& eviction : m_report.evicted) {
            if (eviction.trigger == engine::Eviction::Trigger::Preemption)
                predicted.insert(eviction.pod.name);
        }
        for (const Value* pod : allOf(m_outcome.before, "Pod")) {
            if (m_outcome.preempted.contains((*pod)["metadata"]["uid"].string()) && !isTerminating(*pod))
                real.insert(nameOf(*pod));
        }
        if (!predicted.empty() || !real.empty())
            m_result.families.insert(areVictimsRandom() ? "preemption, victims left open" : "preemption");
        if (predicted != real && !areVictimsRandom())
            m_result.differences.push_back(
                concat("victims: the engine says ", join(predicted, " "), ", the cluster ", join(real, " ")));
    }

    void compareStarted()
    {
        std::map<std::string, std::pair<std::int64_t, std::int64_t>> starting;
        for (const Value* pod : allOf(m_outcome.before, "Pod")) {
            const Value* later = counterpart(*pod, m_outcome.after);
            starting[labelOf(*pod, "app")].first += nodeOf(*pod).empty() && later && !nodeOf(*later).empty() ? 1 : 0;
        }
        for (const engine::StartedPod& started : m_report.started) {
            ++starting[appOf(started.pod)].second;
            ++m_result.pods;
            m_result.families.insert("waiting pods");
        }
        for (const auto& [app, counts] : starting) {
            m_result.promised += std::max<std::int64_t>(counts.second - counts.first, 0);
            expectWithin("started of " + app, counts.first, counts.second, counts.second);
        }
    }

    const Question& m_question;
    const engine::Report& m_report;
    const Outcome& m_outcome;
    Judgement m_result;
};

} // namespace

Result<engine::Report> askEngine(const PodScenario& scenario, const Question& question, Mirror& mirror)
{
    api::SnapshotBuilder builder;
    builder.setRelease(*api::Release::parse(ControlPlaneOptions().version.toStdString()));
    for (const Objects* objects : {&mirror.of({}), &mirror.of(scenario.name)}) {
        for (const auto& entry : *objects)
            builder.put(api::decode(entry.second));
    }
    for (const Value* node : scenario.themes.images ? mirror.allNodes() : std::vector<const Value*>())
        builder.put(api::decode(*node));
    return engine::whatIf(builder.build(), {changeFor(question)}, optionsFor(scenario.setting));
}

Judgement judge(const Question& question, const engine::Report& report, const Outcome& outcome)
{
    return Comparison(question, report, outcome).run();
}

} // namespace claimboard::testing

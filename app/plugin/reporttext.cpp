#include "plugin/reportoutput.h"

#include "report/outlook.h"
#include "scheduler/wording.h"

#include <algorithm>
#include <map>

namespace claimboard::app {

namespace {

using engine::Verdict;
using engine::WorkloadReport;

QString namesOf(const std::vector<Atom>& nodes)
{
    return toQString(engine::listOf(nodes, nodes.size()));
}

/// What a workload gets on one node.
struct NodeTally {
    Atom node;
    int replicas = 0;
    std::vector<std::string> devices;
};

/// In the order in which the nodes are first used.
std::vector<NodeTally> talliesOf(const std::vector<engine::Placement>& placements)
{
    std::vector<NodeTally> tallies;
    std::map<Atom, std::size_t> positions;
    for (const engine::Placement& placement : placements) {
        const auto [position, isNew] = positions.try_emplace(placement.node, tallies.size());
        NodeTally& tally = isNew ? tallies.emplace_back(NodeTally{placement.node}) : tallies[position->second];
        ++tally.replicas;
        for (const engine::ClaimAllocation& claim : placement.claims) {
            for (const api::DeviceResult& result : claim.allocation.results)
                tally.devices.push_back(result.device.name.string());
        }
    }
    return tallies;
}

/// Writes reports for people: the verdict first, then as much as helps. JSON has the rest.
class ReportText
{
    Q_DECLARE_TR_FUNCTIONS(ReportText)

public:
    ReportText(const Terminal& terminal, Tense tense)
        : m_terminal(terminal)
        , m_tense(tense)
    {
    }

    /// `alike` are the pods that share its diagnosis.
    void printWorkload(const WorkloadReport& report, const std::vector<std::string>& alike)
    {
        beginSection();
        m_terminal.printLine(
            0, {{toQString(concat(report.workload.kind, " ", report.workload.key().toString(), ":")), Ink::Strong},
                {engine::verdictText(report, m_tense), inkOf(engine::outlookOf(report.verdict))}});
        if (!alike.empty())
            m_terminal.printLine(1,
                                 {{tr("The same holds for %n more pod(s): %1", nullptr, static_cast<int>(alike.size()))
                                       .arg(toQString(engine::listOf(alike))),
                                   Ink::Faint}});
        if (!report.podSets.empty())
            m_terminal.printLine(1, {engine::podSetsText(report)});
        if (report.verdict == Verdict::Fits && !report.placements.empty()) {
            printPlacements(report);
            printReasons(report);
        } else {
            printReasons(report);
            printPlacements(report);
        }
        if (!report.schedulerMessage.empty())
            m_terminal.printLine(1,
                                 {{tr("The scheduler says: %1").arg(toQString(report.schedulerMessage)), Ink::Faint}});
        // What admission refuses never comes to a node.
        const auto isOfAdmission = [](const engine::Reason& reason) {
            return engine::stageOf(reason.code) == engine::Stage::Admission;
        };
        if ((report.verdict == Verdict::Unschedulable || report.verdict == Verdict::Error) &&
            !std::ranges::all_of(report.reasons, isOfAdmission)) {
            printFunnels(report);
            printClosestNodes(report);
        }
        printSurge(report);
        std::vector<engine::Warning> warnings = report.warnings;
        std::erase_if(warnings, [&](const engine::Warning& warning) {
            return std::ranges::count(report.reasons, warning.message, &engine::Reason::message) > 0;
        });
        printWarnings(1, warnings);
    }

    void printEvictions(const std::vector<engine::Eviction>& evicted)
    {
        if (evicted.empty())
            return;
        beginSection();
        m_terminal.printLine(
            0, {{tr("%n pod(s) (is|are) evicted:", nullptr, static_cast<int>(evicted.size())), Ink::Strong}});
        std::vector<std::vector<Span>> rows;
        for (const engine::Eviction& eviction : evicted) {
            const QString delay = tr("after %n second(s)", nullptr, static_cast<int>(eviction.afterSeconds));
            rows.push_back({toQString(eviction.pod.toString()), tr("from %1").arg(toQString(eviction.node)),
                            fateOf(eviction), eviction.afterSeconds > 0 ? delay : QString(),
                            eviction.trigger == engine::Eviction::Trigger::Preemption ? tr("(preempted)") : QString()});
        }
        m_terminal.printTable(1, rows);
    }

    void printBlocked(const std::vector<engine::BlockedEviction>& blocked)
    {
        std::vector<std::vector<Span>> rows;
        rows.reserve(blocked.size());
        for (const engine::BlockedEviction& one : blocked)
            rows.push_back({toQString(one.pod.toString()),
                            tr("on %1").arg(toQString(one.node)),
                            {engine::blockText(one), Ink::Bad}});
        printSection(tr("%n pod(s) cannot be evicted, so the drain hangs:", nullptr, static_cast<int>(blocked.size())),
                     rows);
    }

    void printStarted(const std::vector<engine::StartedPod>& started)
    {
        std::vector<std::vector<Span>> rows;
        rows.reserve(started.size());
        for (const engine::StartedPod& one : started)
            rows.push_back({toQString(one.pod.toString()), {tr("on %1").arg(toQString(one.node)), Ink::Good}});
        printSection(tr("%n waiting pod(s) (starts|start):", nullptr, static_cast<int>(started.size())), rows);
    }

    void printWarnings(int level, const std::vector<engine::Warning>& warnings) const
    {
        for (const engine::Warning& warning : warnings) {
            const QString label =
                warning.defect.empty() ? tr("Warning:") : tr("Known defect %1:").arg(toQString(warning.defect));
            m_terminal.printLine(level, {{label, Ink::Warning}, warning.message.toString()});
        }
    }

private:
    void printSection(const QString& heading, const std::vector<std::vector<Span>>& rows)
    {
        if (rows.empty())
            return;
        beginSection();
        m_terminal.printLine(0, {{heading, Ink::Strong}});
        m_terminal.printTable(1, rows);
    }

    void beginSection()
    {
        if (std::exchange(m_hasPrinted, true))
            m_terminal.printLine();
    }

    static Span fateOf(const engine::Eviction& eviction)
    {
        const QString fate = engine::fateText(eviction);
        return {eviction.reason ? tr("%1: %2").arg(fate, eviction.reason->message.toString()) : fate,
                inkOf(engine::outlookOf(eviction))};
    }

    void printReasons(const WorkloadReport& report) const
    {
        if (report.wanted == engine::maxReplicas && report.verdict == Verdict::Fits && !report.reasons.empty())
            m_terminal.printLine(1, {tr("What stops the next:")});
        for (const engine::Cause& reason : report.reasons) {
            m_terminal.printLine(1,
                                 {{toQString(codeName(reason.code)) + u':', Ink::Strong}, reason.message.toString()});
            for (const Phrase& detail : reason.details)
                m_terminal.printLine(2, {detail.toString()});
            for (const engine::Fix& fix : reason.fixes) {
                const QString outcome =
                    fix.nodes.empty() ? QString() : tr("(then it fits on %1)").arg(namesOf(fix.nodes));
                m_terminal.printLine(2, {{tr("Fix:"), Ink::Good}, fix.summary.toString(), {outcome, Ink::Faint}});
            }
        }
    }

    void printPlacements(const WorkloadReport& report) const
    {
        constexpr std::size_t mostShown = 8;
        if (report.placements.empty())
            return;
        std::vector<std::vector<Span>> rows;
        const std::vector<NodeTally> tallies = talliesOf(report.placements);
        for (std::size_t index = 0; index < std::min(mostShown, tallies.size()); ++index) {
            if (report.placements.size() == 1)
                addRows(rows, report.placements.front());
            else
                rows.push_back(rowOf(tallies[index]));
        }
        m_terminal.printTable(1, rows);
        if (tallies.size() > mostShown) {
            int replicas = 0;
            for (std::size_t index = mostShown; index < tallies.size(); ++index)
                replicas += tallies[index].replicas;
            m_terminal.printLine(1, {tr("and %n more replica(s)", nullptr, replicas)});
        }

        const std::int64_t fitting = report.nodes.count(Verdict::Fits);
        const std::vector<Atom> first = report.nodes.namesWith(Verdict::Fits, engine::mostNamesListed);
        if (fitting > 0)
            m_terminal.printLine(
                1, {{tr("%n of %1 nodes (has|have) room: %2", nullptr, static_cast<int>(fitting))
                         .arg(QString::number(report.nodes.size()), toQString(engine::listOf(first, fitting))),
                     Ink::Faint}});
    }

    static std::vector<Span> rowOf(const NodeTally& tally)
    {
        return {tr("On %1").arg(toQString(tally.node)),
                tr("%n replica(s)", nullptr, tally.replicas),
                {toQString(engine::listOf(tally.devices)), Ink::Faint}};
    }

    static void addRows(std::vector<std::vector<Span>>& rows, const engine::Placement& placement)
    {
        QString node = tr("On %1").arg(toQString(placement.node));
        for (const engine::ClaimAllocation& claim : placement.claims) {
            for (const api::DeviceResult& result : claim.allocation.results) {
                std::vector<std::string> shares;
                for (const auto& [name, amount] : result.consumedCapacity)
                    shares.push_back(concat(name, "=", amount.toString()));
                rows.push_back({std::exchange(node, {}),
                                {toQString(concat(claim.name, "/", result.request)), Ink::Faint},
                                toQString(result.device.toString()),
                                toQString(join(shares, " "))});
            }
        }
        if (!node.isEmpty())
            rows.push_back({node});
    }

    void printFunnels(const WorkloadReport& report) const
    {
        for (const engine::Funnel& funnel : report.funnels) {
            m_terminal.printLine(
                1, {tr("Devices for request %1 of %2:").arg(toQString(funnel.request), toQString(funnel.claim))});
            std::vector<std::vector<Span>> rows;
            const qsizetype digits = QString::number(funnel.steps.front().devices).size();
            for (const engine::Funnel::Step& step : funnel.steps)
                rows.push_back(
                    {{QString::number(step.devices).rightJustified(digits), step.devices == 0 ? Ink::Bad : Ink::Plain},
                     step.label.toString().simplified()});
            m_terminal.printTable(2, rows);
        }
    }

    void printClosestNodes(const WorkloadReport& report) const
    {
        constexpr std::size_t mostShown = 5;
        std::vector<std::vector<Span>> rows;
        for (const Atom name : report.closestNodes) {
            // The answers are those for the first replica. A later one may have failed there, or the node come since.
            const std::optional<engine::NodeAnswer> node = report.nodes.find(name);
            const std::vector<engine::Reason> reasons = node ? node->reasons() : std::vector<engine::Reason>();
            if (reasons.empty())
                return;
            if (rows.size() < mostShown)
                rows.push_back({toQString(name), reasons.front().message.toString()});
        }
        if (rows.size() < 2)
            return;
        m_terminal.printLine(1, {tr("Closest nodes:")});
        m_terminal.printTable(2, rows);
    }

    void printSurge(const WorkloadReport& report) const
    {
        if (!report.surge || report.surge->fit == report.surge->wanted)
            return;
        m_terminal.printLine(1, {{tr("Warning:"), Ink::Warning}, engine::surgeText(*report.surge)});
    }

    const Terminal& m_terminal;
    Tense m_tense;
    bool m_hasPrinted = false;
};

} // namespace

Ink inkOf(engine::Outlook outlook)
{
    if (outlook == engine::Outlook::Good)
        return Ink::Good;
    return outlook == engine::Outlook::Unknown ? Ink::Warning : Ink::Bad;
}

void printReportAsText(const engine::Report& report, Tense tense, const Terminal& terminal)
{
    ReportText text(terminal, tense);
    std::map<api::ObjectRef, std::vector<std::string>> alike;
    for (const WorkloadReport& workload : report.workloads) {
        if (workload.sameAs)
            alike[*workload.sameAs].push_back(workload.workload.name);
    }
    for (const WorkloadReport& workload : report.workloads) {
        if (!workload.sameAs)
            text.printWorkload(workload, alike[workload.workload]);
    }
    text.printEvictions(report.evicted);
    text.printBlocked(report.blocked);
    text.printStarted(report.started);
    text.printWarnings(0, report.warnings);
}

} // namespace claimboard::app

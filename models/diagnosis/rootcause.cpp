#include "diagnosis/rootcause.h"

#include "api/filesource.h"
#include "diagnosis/particulars.h"
#include "scheduler/visibility.h"

#include <algorithm>
#include <tuple>

namespace claimboard::engine {

namespace {

constexpr std::size_t closestNodesShown = 8;

bool isAdmitted(const NodeAnswer& answer)
{
    return std::ranges::find(answer.filterReasons, ReasonCode::NodeSelectorMismatch, &Reason::code) ==
           answer.filterReasons.end();
}

ReasonCode firstCodeOf(const NodeAnswer& answer)
{
    ReasonCode first = answer.outcome->reasons.empty() ? ReasonCode::Undecided : answer.outcome->reasons.front().code;
    // A node that is rejected anyway is no closer for a search that was left undecided.
    for (const Reason& reason : answer.filterReasons)
        first = std::min(first, reason.code);
    return first;
}

std::vector<const NodeAnswer*> rankByCloseness(const std::vector<NodeAnswer>& answers)
{
    using Closeness = std::tuple<bool, bool, ReasonCode, int, int, std::ptrdiff_t>;
    std::vector<std::pair<Closeness, const NodeAnswer*>> ranked;
    for (const NodeAnswer& answer : answers) {
        if (answer.verdict == Verdict::Fits ||
            (answer.verdict == Verdict::Unknown && answer.outcome->verdict == Verdict::Fits))
            continue;
        const Closeness closeness{answer.outcome->hasDeviceOfClass,
                                  isAdmitted(answer),
                                  firstCodeOf(answer),
                                  -static_cast<int>(answer.filterReasons.size()),
                                  answer.outcome->freeMatches,
                                  answers.data() - &answer};
        ranked.emplace_back(closeness, &answer);
    }
    const auto shown = static_cast<std::ptrdiff_t>(std::min(ranked.size(), closestNodesShown));
    std::partial_sort(ranked.begin(), ranked.begin() + shown, ranked.end(),
                      [](const auto& left, const auto& right) { return left.first > right.first; });

    std::vector<const NodeAnswer*> closest;
    std::transform(ranked.begin(), ranked.begin() + shown, std::back_inserter(closest),
                   [](const auto& entry) { return entry.second; });
    return closest;
}

} // namespace

std::vector<Atom> closestNodesOf(const std::vector<NodeAnswer>& answers)
{
    std::vector<Atom> names;
    for (const NodeAnswer* answer : rankByCloseness(answers))
        names.push_back(answer->name);
    return names;
}

void explainRefusal(WorkloadReport& report, NodeJudge& judge, const std::vector<NodeAnswer>& answers)
{
    const Question& question = *judge.question();
    if (!question.blockers.empty()) {
        for (const Reason& blocker : question.blockers)
            report.reasons.push_back(withNearMisses(blocker, question));
        return;
    }

    const auto add = [&](const NodeAnswer& answer, const Reason& reason) {
        const auto isToldAlready = [&](const Reason& told) {
            return told.code == reason.code ||
                   (told.code == ReasonCode::DriverNotRunning && reason.code == ReasonCode::NoDevicesPublished);
        };
        if (std::ranges::none_of(report.reasons, isToldAlready))
            report.reasons.push_back(withParticulars(reason, answer, answers, judge));
    };
    for (const Verdict verdict : {Verdict::Error, Verdict::Unknown}) {
        const auto found = std::ranges::find(answers, verdict, &NodeAnswer::verdict);
        if (found != answers.end() && !found->outcome->reasons.empty())
            add(*found, found->outcome->reasons.front());
    }

    const std::vector<const NodeAnswer*> closest = rankByCloseness(answers);
    for (const NodeAnswer* answer : closest) {
        report.closestNodes.push_back(answer->name);
        if (answer == closest.front()) {
            for (const Reason& reason : answer->reasons())
                add(*answer, reason);
        } else if (answer->outcome->hasDeviceOfClass && isAdmitted(*answer) &&
                   firstCodeOf(*answer) > ReasonCode::SelectorMatchesNothing) {
            add(*answer, answer->reasons().front());
        }
    }
    // The nodes that the pod wants may be those whose devices have gone.
    if (!closest.empty() && !isAdmitted(*closest.front())) {
        if (const auto wanted = std::ranges::find_if(answers, isAdmitted);
            wanted != answers.end() && wanted->verdict != Verdict::Fits)
            add(*wanted, wanted->reasons().front());
    }

    if (report.reasons.empty())
        report.reasons.push_back(reasonWithoutNodes(question));
    if (Reason& cause = report.reasons.front(); cause.code == ReasonCode::NoDevicesPublished &&
                                                api::isDumpWithout(*question.snapshot, api::kind::ResourceSlice))
        cause.details.push_back(adviceToInclude(api::kind::ResourceSlice));
}

} // namespace claimboard::engine

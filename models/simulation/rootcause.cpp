#include "simulation/rootcause.h"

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

int closenessOfNode(const NodeAnswer& answer)
{
    int first =
        closenessOf(answer.outcome->reasons.empty() ? ReasonCode::Undecided : answer.outcome->reasons.front().code);
    // A node that is rejected anyway is no closer for a search that was left undecided.
    for (const Reason& reason : answer.filterReasons)
        first = std::min(first, reason.closeness());
    return first;
}

Shortage shortageOf(const NodeAnswer& answer)
{
    const auto found = std::ranges::find(answer.filterReasons, ReasonCode::InsufficientResource, &Reason::code);
    return found != answer.filterReasons.end() ? found->shortage : Shortage();
}

/// Whether the node has devices of the sorts that the pod asks for, through DRA or from a device plugin.
bool hasScarceThings(const NodeAnswer& answer)
{
    return answer.outcome->hasDeviceOfClass && shortageOf(answer).supply != Shortage::Supply::None;
}

std::vector<NodeAnswer> rankByCloseness(const NodeAnswers& answers)
{
    using Closeness = std::tuple<bool, bool, Shortage::Supply, int, int, int, float>;
    struct Ranked {
        Closeness closeness;
        std::size_t position = 0; ///< Of a distinct answer, and later of a node.
    };
    const auto keepClosest = [](std::vector<Ranked>& ranked) {
        const auto shown = static_cast<std::ptrdiff_t>(std::min(ranked.size(), closestNodesShown));
        std::partial_sort(
            ranked.begin(), ranked.begin() + shown, ranked.end(), [](const Ranked& left, const Ranked& right) {
                return std::tie(left.closeness, right.position) > std::tie(right.closeness, left.position);
            });
        ranked.resize(shown);
    };

    const std::span<const NodeAnswer> distinct = answers.distinct();
    std::vector<Ranked> sorts;
    for (std::size_t position = 0; position < distinct.size(); ++position) {
        const NodeAnswer& answer = distinct[position];
        if (answer.mayFit())
            continue;
        const Shortage shortage = shortageOf(answer);
        sorts.push_back(
            {{hasScarceThings(answer), isAdmitted(answer), shortage.supply, closenessOfNode(answer),
              -static_cast<int>(answer.filterReasons.size()), answer.outcome->freeMatches, -shortage.missing},
             position});
    }
    // The closest nodes all have one of the closest answers, and are among the first that have it.
    keepClosest(sorts);
    std::vector<std::size_t> wanted(distinct.size());
    std::size_t stillWanted = 0;
    for (const Ranked& sort : sorts) {
        wanted[sort.position] = std::min<std::size_t>(closestNodesShown, answers.countLike(distinct[sort.position]));
        stillWanted += wanted[sort.position];
    }
    std::vector<Ranked> nodes;
    const std::span<const std::uint32_t> positions = answers.positions();
    for (std::size_t node = 0; stillWanted > 0; ++node) {
        if (wanted[positions[node]] == 0)
            continue;
        --wanted[positions[node]];
        --stillWanted;
        nodes.push_back({std::ranges::find(sorts, positions[node], &Ranked::position)->closeness, node});
    }
    keepClosest(nodes);

    std::vector<NodeAnswer> closest;
    std::ranges::transform(nodes, std::back_inserter(closest),
                           [&](const Ranked& node) { return answers[node.position]; });
    return closest;
}

/// Devices that are held come free, but a node never grows. So its size leads where no node would do when it is empty.
void leadWithWhatLasts(std::vector<Cause>& reasons, const PodInfo& podInfo, const NodeAnswers& answers)
{
    using enum ReasonCode;
    const auto shortage = std::ranges::find(reasons, InsufficientResource, &Reason::code);
    if (shortage == reasons.end() ||
        (reasons.front().code != DevicesInUse && reasons.front().code != CapacityExhausted &&
         reasons.front().code != CountersExhausted))
        return;
    const Atom resource = shortage->shortage.resource;
    const Quantity needed = podInfo.spec().demand()[resource];
    const auto wouldDoWhenEmpty = [&](const NodeAnswer& answer) {
        const auto* node = hasScarceThings(answer) && isAdmitted(answer)
                               ? podInfo.snapshot->find<api::Node>({}, answer.name)
                               : nullptr;
        return node && (node->isImplied || needed <= node->allocatable[resource]);
    };
    if (std::ranges::none_of(answers.distinct(), wouldDoWhenEmpty))
        std::rotate(reasons.begin(), shortage, shortage + 1);
}

Reason reasonWithoutNodes(const PodInfo& podInfo)
{
    for (const PodClaim& ask : podInfo.claims) {
        if (ask.allocation || ask.spec->requests.empty())
            continue;
        const auto* deviceClass =
            podInfo.snapshot->find<api::DeviceClass>({}, ask.spec->requests.front().alternatives.front().className);
        return {ReasonCode::NoDevicesPublished,
                Phrase(QT_TRANSLATE_NOOP("Phrase", "There is no node with a device of class %1."), deviceClass->name),
                {},
                {deviceClass->ref()}};
    }
    return {ReasonCode::NodeUnschedulable, Phrase(QT_TRANSLATE_NOOP("Phrase", "The cluster has no nodes."))};
}

} // namespace

std::vector<Atom> closestNodesOf(const NodeAnswers& answers)
{
    std::vector<Atom> names;
    for (const NodeAnswer& answer : rankByCloseness(answers))
        names.push_back(answer.name);
    return names;
}

Cause blockedRollout(const api::ObjectRef& workload, bool isPerNode)
{
    Cause cause(
        Reason{ReasonCode::RolloutBlocked,
               Phrase(QT_TRANSLATE_NOOP("Phrase", "The rolling update of %1 hangs: a new pod needs what an old one "
                                                  "holds, and no old one may go first."),
                      workload.name),
               {},
               {workload}});
    cause.fixes.push_back(
        {Phrase(isPerNode ? QT_TRANSLATE_NOOP("Phrase", "Set maxSurge to 0, and maxUnavailable to 1 or more.")
                          : QT_TRANSLATE_NOOP("Phrase", "Use the strategy Recreate, or raise maxUnavailable."))});
    return cause;
}

void explainRefusal(WorkloadReport& report, const PodInfo& podInfo, const NodeAnswers& answers)
{
    if (!podInfo.blockers.empty()) {
        report.reasons.insert(report.reasons.end(), podInfo.blockers.begin(), podInfo.blockers.end());
        return;
    }

    const auto add = [&](const NodeAnswer& answer, const Reason& reason) {
        if (std::ranges::find(report.reasons, reason.code, &Reason::code) == report.reasons.end())
            report.reasons.emplace_back(reason, answer.name);
    };
    const std::span<const NodeAnswer> distinct = answers.distinct();
    for (const Verdict verdict : {Verdict::Error, Verdict::Unknown}) {
        const auto found = std::ranges::find(distinct, verdict, &NodeAnswer::verdict);
        if (found != distinct.end() && !found->outcome->reasons.empty())
            add(*found, found->outcome->reasons.front());
    }

    const std::vector<NodeAnswer> closest = rankByCloseness(answers);
    for (const NodeAnswer& answer : closest) {
        report.closestNodes.push_back(answer.name);
        if (&answer == &closest.front()) {
            for (const Reason& reason : answer.reasons())
                add(answer, reason);
        } else if (hasScarceThings(answer) && isAdmitted(answer) &&
                   closenessOfNode(answer) > closenessOf(ReasonCode::SelectorMatchesNothing)) {
            add(answer, answer.reasons().front());
        }
    }
    // The nodes that the pod wants may be those whose devices have gone.
    if (!closest.empty() && !isAdmitted(closest.front())) {
        if (const auto wanted = std::ranges::find_if(distinct, isAdmitted);
            wanted != distinct.end() && wanted->verdict != Verdict::Fits)
            add(*wanted, wanted->reasons().front());
    }

    leadWithWhatLasts(report.reasons, podInfo, answers);
    if (report.reasons.empty())
        report.reasons.emplace_back(reasonWithoutNodes(podInfo));
}

} // namespace claimboard::engine

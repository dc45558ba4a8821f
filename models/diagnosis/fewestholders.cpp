#include "diagnosis/fewestholders.h"

#include "allocator/nodedevices.h"
#include "api/ownership.h"
#include "scheduler/wording.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

using Holders = std::vector<api::ObjectRef>;

constexpr int trialsPerNode = 100;
constexpr int mostPodsLetAhead = 2;

/// The pods that use a claim, or the claim itself where none does.
Holders usersOf(const api::ResourceClaim& claim, const api::Snapshot& snapshot)
{
    Holders users;
    for (const api::Pod* pod : snapshot.podsReferringTo(claim.ref())) {
        if (pod->isBound() && !pod->isFinished())
            users.push_back(pod->ref());
    }
    return users.empty() ? Holders{claim.ref()} : users;
}

Holders holdersOn(const NodeAnswer& answer, const api::Snapshot& snapshot)
{
    const api::NodeEntry& node = *snapshot.findNode(answer.name);
    std::set<api::ObjectRef> holders;
    for (const api::Pool* pool : poolsOn(snapshot, node)) {
        for (const api::Hold& hold : pool->holds) {
            if (!hold.result->hasAdminAccess)
                std::ranges::copy(usersOf(*hold.claim, snapshot), std::inserter(holders, holders.end()));
        }
    }
    if (std::ranges::find(answer.filterReasons, ReasonCode::InsufficientResource, &Reason::code) !=
        answer.filterReasons.end()) {
        for (const auto& pod : node.pods) {
            if (!api::staysWithNode(*pod))
                holders.insert(pod->ref());
        }
    }
    return {holders.begin(), holders.end()};
}

/// A set that suffices, and from which none can be spared. Halving keeps this quick with a hundred pods on a node.
Holders withoutTheNeedless(Holders holders, Trial& trial, Atom node)
{
    for (std::size_t stride = std::max<std::size_t>(holders.size() / 2, 1); stride > 0; stride /= 2) {
        for (std::size_t end = holders.size(); end > 0 && !trial.isCancelled();) {
            const std::size_t start = end - std::min(stride, end);
            Holders fewer = holders;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(start),
                        fewer.begin() + static_cast<std::ptrdiff_t>(end));
            if (!fewer.empty() && trial.fitsWithout(fewer, node))
                holders = std::move(fewer);
            end = start;
        }
    }
    return holders;
}

/// The first set of exactly `size` that suffices, while the trials last.
std::optional<Holders> setOfSize(const Holders& holders, std::size_t size, Trial& trial, Atom node, int& trialsLeft)
{
    std::vector<bool> isChosen(holders.size());
    std::fill_n(isChosen.begin(), size, true);
    do {
        Holders chosen;
        for (std::size_t index = 0; index < holders.size(); ++index) {
            if (isChosen[index])
                chosen.push_back(holders[index]);
        }
        if (trial.fitsWithout(chosen, node))
            return chosen;
    } while (--trialsLeft > 0 && !trial.isCancelled() && std::prev_permutation(isChosen.begin(), isChosen.end()));
    return std::nullopt;
}

/// The fewest on one node, if there are fewer than `toBeat`.
std::optional<Holders> fewestOn(const NodeAnswer& answer, Trial& trial, std::size_t toBeat)
{
    const Holders holders = holdersOn(answer, *trial.report().judgedOn);
    if (holders.empty() || !trial.fitsWithout(holders, answer.name))
        return std::nullopt;

    Holders enough = withoutTheNeedless(holders, trial, answer.name);
    int trialsLeft = trialsPerNode;
    for (std::size_t size = 1; size < std::min(enough.size(), toBeat) && trialsLeft > 0; ++size) {
        if (std::optional<Holders> fewer = setOfSize(holders, size, trial, answer.name, trialsLeft))
            return fewer;
    }
    return enough.size() < toBeat ? std::optional(std::move(enough)) : std::nullopt;
}

/// The fewest on any of the closest nodes, and that node.
std::pair<Holders, Atom> fewestAnywhere(Trial& trial)
{
    Holders fewest;
    Atom where;
    for (const Atom node : trial.report().closestNodes) {
        const std::size_t toBeat = fewest.empty() ? std::numeric_limits<std::size_t>::max() : fewest.size();
        if (std::optional<Holders> holders =
                toBeat > 1 ? fewestOn(*trial.report().findNode(node), trial, toBeat) : std::nullopt) {
            fewest = std::move(*holders);
            where = node;
        }
    }
    return {fewest, where};
}

Phrase summaryOf(const Holders& holders, const std::vector<std::string>& nodes)
{
    std::vector<std::string> names;
    for (const api::ObjectRef& holder : holders)
        names.push_back(holder.key().toString());
    const bool areAllPods =
        std::ranges::all_of(holders, [](const api::ObjectRef& holder) { return holder.kind == api::kind::Pod; });
    return Phrase(areAllPods ? QT_TRANSLATE_NOOP("Phrase", "Wait for %1 to end on %2")
                             : QT_TRANSLATE_NOOP("Phrase", "Release %1 on %2"),
                  listOf(names), listOf(nodes));
}

} // namespace

void tryWaitingForHolders(Trial& trial)
{
    Holders holders;
    std::vector<std::string> nodes;
    std::vector<Change> removals;
    std::pair<Holders, Atom> next = fewestAnywhere(trial);
    // Where a pod that is ahead takes what is freed, more must end.
    for (int round = 0; round < mostPodsLetAhead + 1 && !next.first.empty(); ++round) {
        nodes.push_back(next.second.string());
        for (const api::ObjectRef& holder : next.first) {
            holders.push_back(holder);
            removals.emplace_back(Remove{holder});
        }
        if (trial.changeCluster(summaryOf(holders, nodes), removals))
            return;
        const std::optional<WorkloadReport> after = trial.outcomeOf(removals);
        if (!after || after->reasons.empty() || after->reasons.front().code != ReasonCode::BehindOtherPods)
            return;
        Trial further(*after, trial.options());
        next = fewestAnywhere(further);
    }
}

} // namespace claimboard::engine

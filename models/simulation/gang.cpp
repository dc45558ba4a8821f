#include "simulation/gang.h"

#include "scheduler/placer.h"
#include "scheduler/plugins/plugins.h"
#include "scheduler/queue.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

struct DomainRoom {
    std::int64_t pods = 0;  ///< No more of the gang's can fit.
    std::int64_t nodes = 0; ///< That have room for one.
};

/// One pass over the nodes, so that a try, which filters them all, is spent only on domains that may do.
void addRoomInDomains(std::map<std::string, DomainRoom>& domains, Atom key, const Gang::Members& alike,
                      const Options& options)
{
    ClusterState state(alike.podInfo.snapshot, options.cache);
    Placer placer(alike.podInfo, state, defaultProfile(), options.forScheduler());
    const Topology& topology = state.topology(key);
    std::vector<DomainRoom> rooms(topology.domainCount());
    for (const NodeInfo& node : state.nodes()) {
        const int domain = topology.domainOf(node.index());
        if (domain == Topology::noDomain || !placer.answerFor(node).mayFit())
            continue;
        DomainRoom& room = rooms[domain];
        ++room.nodes;
        while (room.pods < alike.count && placer.hasActedLocally() && placer.placeOn(node))
            ++room.pods;
    }
    for (int domain = 0; domain < std::ssize(rooms); ++domain) {
        DomainRoom& room = domains[std::string(topology.valueOf(domain))];
        // Pods that depend on each other cannot be counted node by node.
        room.pods += placer.hasActedLocally() ? rooms[domain].pods : alike.count;
        room.nodes += rooms[domain].nodes;
    }
}

} // namespace

Gang::Gang(std::shared_ptr<const api::PodGroup> group, api::SnapshotPtr snapshot)
    : m_group(std::move(group))
    , m_snapshot(std::move(snapshot))
    , m_bound(std::ssize(boundMembersOf(*m_group, *m_snapshot)))
{
}

std::optional<Gang> Gang::awaitedBy(const api::Pod& pod, const api::SnapshotPtr& snapshot)
{
    if (pod.spec.podGroup.empty() || !pod.spec.schedulerName.isEmpty() || pod.isBound())
        return std::nullopt;
    auto group = api::objectAs<api::PodGroup>(snapshot->find({api::kind::PodGroup, pod.ns, pod.spec.podGroup}));
    if (!group)
        return std::nullopt;
    Gang gang(std::move(group), snapshot);
    return gang.lacking() > 1 || gang.choosesDomain() ? std::optional(std::move(gang)) : std::nullopt;
}

std::int64_t Gang::lacking() const
{
    return std::max<std::int64_t>(m_group->minCount - m_bound, 1);
}

std::vector<Gang::Way> Gang::waysFor(const std::vector<Members>& members, const Options& options) const
{
    if (!choosesDomain())
        return {Way()};
    std::map<std::string, DomainRoom> domains;
    for (const Members& alike : members)
        addRoomInDomains(domains, m_group->topologyKey, alike, options);

    std::vector<std::pair<std::string, DomainRoom>> ranked(domains.begin(), domains.end());
    // The scheduler favours the domain that takes most pods, and then the tightest.
    std::ranges::stable_sort(ranked, {},
                             [](const auto& entry) { return std::pair(-entry.second.pods, entry.second.nodes); });
    std::vector<Way> ways;
    for (const auto& [domain, room] : ranked) {
        if (ways.empty() || room.pods >= lacking())
            ways.push_back({domain, false});
    }
    return ways.empty() ? std::vector{Way{std::nullopt, false}} : ways;
}

std::vector<Gang::Way> Gang::waysByPreemption(std::int32_t priority) const
{
    constexpr int firstMinorThatPreemptsForDomain = 37;
    if (!choosesDomain() || m_snapshot->release().minorVersion() < firstMinorThatPreemptsForDomain)
        return {};
    std::set<std::string> domains;
    for (const auto& [name, entry] : m_snapshot->nodes()) {
        const std::string* domain = entry->node ? api::findLabel(entry->node->labels, m_group->topologyKey) : nullptr;
        if (domain && entry->lowestPriority < priority)
            domains.insert(*domain);
    }
    std::vector<Way> ways;
    ways.reserve(domains.size());
    for (const std::string& domain : domains)
        ways.push_back({domain});
    return ways;
}

Phrase Gang::shortfall(std::int64_t existing, std::int64_t placed, const Way& way) const
{
    if (existing < lacking())
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod group %1 starts only with %2 pods, and has %3."), m_group->name,
                      m_group->minCount, m_bound + existing);
    if (way.domain)
        return Phrase(
            QT_TRANSLATE_NOOP("Phrase",
                              "Pod group %1 starts only with %2 pods within one %3. The best, %4, has room for %5."),
            m_group->name, lacking(), m_group->topologyKey, *way.domain, placed);
    return Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod group %1 starts only with %2 pods, and there is room for %3."),
                  m_group->name, m_group->minCount, m_bound + placed);
}

void Gang::refuse(const std::vector<Outcome>& outcomes, std::int64_t existing, const Way& way) const
{
    std::int64_t placed = 0;
    std::optional<Reason> obstacle;
    std::optional<Reason> doubt;
    for (const auto& [report, before] : outcomes) {
        placed += report.fit - before.fit;
        if (report.fit == report.wanted || report.reasons.empty())
            continue;
        if (!obstacle)
            obstacle = report.reasons.front();
        if (report.verdict == Verdict::Unknown && existing >= lacking())
            doubt = {report.reasons.front().code, report.reasons.front().message};
    }
    // Where not even one has room, what is in its way says more.
    if (placed == 0 && existing >= lacking())
        return;

    for (const auto& [report, before] : outcomes) {
        Reason reason{ReasonCode::GangIncomplete, shortfall(existing, placed, way), {}, {m_group->ref()}};
        if (report.fit == report.wanted)
            report.reasons.clear();
        if (obstacle && report.reasons.empty())
            reason.details = {obstacle->message};
        report.reasons.insert(report.reasons.begin(), std::move(reason));
        if (doubt)
            report.reasons.insert(report.reasons.begin(), *doubt);
        if (report.verdict != Verdict::Error)
            report.verdict = doubt ? Verdict::Unknown : Verdict::Unschedulable;
        report.fit = before.fit;
        report.inDoubt = before.inDoubt;
        report.placements = before.placements;
        report.isCountCapped = false;
        report.more.reset();
        report.surge.reset();
    }
}

void Gang::shareDoubts(const std::vector<Outcome>& outcomes) const
{
    std::int64_t certain = 0;
    std::vector<Reason> doubts;
    for (const auto& [report, before] : outcomes) {
        certain += (report.fit - report.inDoubt) - (before.fit - before.inDoubt);
        if (doubts.empty())
            doubts = report.doubts;
    }
    if (certain >= lacking())
        return;
    for (const auto& [report, before] : outcomes) {
        report.inDoubt = before.inDoubt + report.fit - before.fit;
        report.doubts = doubts;
        if (report.verdict != Verdict::Fits)
            continue;
        report.verdict = Verdict::Unknown;
        report.reasons.insert(report.reasons.begin(), doubts.begin(), doubts.end());
    }
}

} // namespace claimboard::engine

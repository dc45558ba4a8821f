#include "views/computedomains/domaincards.h"

#include "api/computedomains.h"
#include "base/text.h"
#include "views/kinds/objectcells.h"

#include <map>
#include <set>

namespace claimboard::views::cards {

namespace {

Cell memberChip(const api::ComputeDomain::Member* member)
{
    if (!member)
        return Cell::chip(CardContent::tr("Not joined"), Tone::Warning);
    return member->isReady ? Cell::chip(CardContent::tr("Ready"), Tone::Good)
                           : Cell::chip(CardContent::tr("Not ready"), Tone::Warning);
}

} // namespace

CardContent domainSpec(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* domain = api::objectAs<api::ComputeDomain>(&object);
    if (!domain)
        return {};
    std::vector<Cell> templates;
    templates.reserve(domain->templateNames.size());
    for (const std::string& name : domain->templateNames)
        templates.push_back(linkIfPresent(snapshot, {api::kind::ResourceClaimTemplate, domain->ns, name}));

    CardContent card{CardContent::tr("Spec")};
    card.addFacts(CardContent::tr("Template"), templates);
    card.addFact(CardContent::tr("Channels"),
                 Cell::plain(domain->takesAllChannels ? CardContent::tr("All for each pod")
                                                      : CardContent::tr("One for each pod")));
    card.addFact(CardContent::tr("Expected Nodes"), domain->expectedNodes > 0
                                                        ? Cell::count(domain->expectedNodes)
                                                        : Cell::muted(CardContent::tr("Any number")));
    return card;
}

CardContent domainNodes(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* domain = api::objectAs<api::ComputeDomain>(&object);
    if (!domain)
        return {};
    std::map<Atom, const api::ComputeDomain::Member*> nodes;
    std::set<std::string_view> cliques;
    for (const api::ComputeDomain::Member& member : domain->nodes) {
        nodes[member.node] = &member;
        cliques.insert(member.clique);
    }
    for (const api::Pod* pod : api::podsOfDomain(*domain, snapshot)) {
        if (pod->isBound())
            nodes.emplace(pod->spec.nodeName, nullptr);
    }

    CardContent card{CardContent::tr("Nodes"),
                     {},
                     {CardContent::tr("Node"), CardContent::tr("State"), CardContent::tr("Clique"),
                      CardContent::tr("Address"), CardContent::tr("Daemon")}};
    card.list(nodes, [&](const auto& entry) -> CellRow {
        const api::ComputeDomain::Member* member = entry.second;
        const api::NodeEntry* node = snapshot.findNode(entry.first);
        const api::Pod* daemon = node ? api::daemonOfDomain(*domain, *node) : nullptr;
        return {cells::nodeLink(entry.first), memberChip(member), member ? Cell::plain(member->clique) : Cell(),
                member ? Cell::plain(member->address) : Cell(), daemon ? Cell::link(daemon->ref()) : Cell()};
    });
    if (nodes.empty())
        card.note = CardContent::tr("No node has joined. One does when a pod that names the template is placed on it.");
    else if (cliques.size() > 1)
        card.note = CardContent::tr("Only nodes of one clique share memory over NVLink.");
    return card;
}

CardContent domainPods(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* domain = api::objectAs<api::ComputeDomain>(&object);
    if (!domain)
        return {};
    CardContent card{
        CardContent::tr("Pods"), {}, {CardContent::tr("Pod"), CardContent::tr("State"), CardContent::tr("Node")}};
    card.list(api::podsOfDomain(*domain, snapshot), [](const api::Pod* pod) -> CellRow {
        return {Cell::link(pod->ref()), cells::podState(*pod), cells::podNode(*pod)};
    });
    card.explainGaps(snapshot, api::kind::Pod, CardContent::tr("No pod names its template."));
    return card;
}

} // namespace claimboard::views::cards

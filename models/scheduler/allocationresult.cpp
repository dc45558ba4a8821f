#include "scheduler/allocationresult.h"

#include "base/text.h"

#include <QUuid>

#include <algorithm>

namespace claimboard::engine {

namespace {

/// The scheduler draws a random one. This is derived, so that the same question has the same answer.
std::string shareIdOf(const PodInfo& podInfo, const std::string& claim, const api::DeviceResult& result,
                      std::size_t position, std::int64_t replica)
{
    const std::string seed =
        concat(podInfo.subject->key().toString(), " ", podInfo.subject->uid.string(), " ", claim, " ",
               std::to_string(position), " ", result.device.toString(), " ", std::to_string(replica));
    return QUuid::createUuidV5(QUuid(), QByteArray::fromStdString(seed)).toString(QUuid::WithoutBraces).toStdString();
}

/// Gathers where all of a claim's devices can be used.
class ReachOfClaim
{
public:
    void add(const api::Reach& reach, const api::Device& device)
    {
        m_isTiedToNode |= reach.kind == api::Reach::Kind::OneNode || device.extras->bindsToNode;
        if (reach.kind != api::Reach::Kind::Selected)
            return;
        for (const api::NodeSelectorTerm& term : reach.selector->terms) {
            unite(m_term.labels, term.labels);
            unite(m_term.fields, term.fields);
        }
    }

    void applyTo(api::Allocation& allocation, Atom node) const
    {
        if (m_isTiedToNode) {
            allocation.node = node;
        } else if (m_term != api::NodeSelectorTerm()) {
            allocation.nodeSelector = api::NodeSelector{{m_term}};
            allocation.node = allocation.nodeSelector->singleNode();
        }
    }

private:
    static void unite(std::vector<api::Requirement>& united, const std::vector<api::Requirement>& further)
    {
        for (const api::Requirement& requirement : further) {
            if (std::ranges::find(united, requirement) == united.end())
                united.push_back(requirement);
        }
    }

    bool m_isTiedToNode = false;
    api::NodeSelectorTerm m_term;
};

void addClassConfig(std::vector<api::DriverConfig>& config, const std::vector<const Choice*>& chosen,
                    const ReleaseRules& rules)
{
    for (const Choice* choice : chosen) {
        std::vector<std::string> users;
        for (const Choice* other : chosen) {
            if (rules.classConfigNamesRequests && other->deviceClass == choice->deviceClass &&
                !choice->deviceClass->config.empty())
                users.push_back(other->name);
        }
        if (!users.empty() && users.front() != choice->name)
            continue;
        for (const api::DriverConfig& entry : choice->deviceClass->config)
            config.push_back({api::DriverConfig::Source::Class, users, entry.driver, entry.parameters});
    }
}

std::vector<api::DriverConfig> configOf(const DeviceOutcome& outcome, int claim, const ReleaseRules& rules)
{
    const api::ClaimSpec& spec = *outcome.plan->claims[claim].spec;
    std::vector<const Choice*> chosen;
    for (const int index : outcome.chosen) {
        if (outcome.plan->choices[index].claim == claim)
            chosen.push_back(&outcome.plan->choices[index]);
    }
    const auto isChosen = [&](const std::string& name) {
        return std::ranges::any_of(chosen, [&](const Choice* choice) {
            return name == choice->name || name == spec.requests[choice->request].name;
        });
    };

    std::vector<api::DriverConfig> config;
    addClassConfig(config, chosen, rules);
    std::ranges::copy_if(spec.config, std::back_inserter(config), [&](const api::DriverConfig& entry) {
        return entry.requests.empty() || std::ranges::any_of(entry.requests, isChosen);
    });
    for (api::DriverConfig& entry : config) {
        const auto isNamed = [&](const Choice* choice) {
            return std::ranges::count(entry.requests, choice->name) +
                       std::ranges::count(entry.requests, spec.requests[choice->request].name) >
                   0;
        };
        if (rules.configForAllNamesNone && std::ranges::all_of(chosen, isNamed))
            entry.requests.clear();
    }
    return config;
}

} // namespace

std::vector<ClaimAllocation> allocationsOf(const PodInfo& podInfo, const DeviceOutcome& outcome,
                                           const api::NodeEntry& node, std::int64_t replica)
{
    std::vector<ClaimAllocation> claims;
    claims.reserve(podInfo.claims.size());
    for (const PodClaim& ask : podInfo.claims)
        claims.push_back({ask.name, ask.allocation.value_or(api::Allocation()), !ask.allocation});
    if (!outcome.plan)
        return claims;

    const ReleaseRules rules(podInfo.snapshot->release());
    // An undated allocation would look to the next pod like one that it cannot join.
    const bool isAlwaysDated = rules.defects.testFlag(Defect::UndatedAllocationFailsBinding) &&
                               rules.release.gate(api::Feature::BindingConditions) == api::Gate::On;
    const std::vector<const api::Pool*> pools = poolsOn(*podInfo.snapshot, node);
    for (int index = 0; index < std::ssize(outcome.plan->claims); ++index) {
        const PlannedClaim& planned = outcome.plan->claims[index];
        if (planned.position == std::ssize(claims))
            claims.push_back({planned.name});
        api::Allocation& allocation = claims[planned.position].allocation;

        ReachOfClaim reach;
        for (const PickedDevice& picked : outcome.picks) {
            const Choice& choice = outcome.plan->choices[picked.choice];
            if (choice.claim != index)
                continue;
            const api::ResourceSlice& slice = *pools[picked.position.pool]->slices[picked.position.slice];
            const api::Device& device = slice.devices[picked.position.device];
            api::DeviceResult result{Atom(choice.name),
                                     slice.idOf(device),
                                     choice.ask->hasAdminAccess,
                                     choice.ask->tolerations,
                                     device.extras->bindingConditions,
                                     device.extras->bindingFailureConditions,
                                     {},
                                     picked.consumedCapacity,
                                     slice.skippedNodeOperations};
            if (picked.isShare)
                result.shareId = shareIdOf(podInfo, planned.name, result, allocation.results.size(), replica);
            if (!result.bindingConditions.empty() || isAlwaysDated)
                allocation.time = podInfo.now;
            allocation.results.push_back(std::move(result));
            reach.add(slice.reachOf(device), device);
        }
        reach.applyTo(allocation, node.name);
        allocation.config = configOf(outcome, index, rules);
    }
    return claims;
}

} // namespace claimboard::engine

#pragma once

#include "scheduler/ledger.h"
#include "scheduler/nodefilters.h"
#include "scheduler/nodeoutcome.h"

#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

namespace claimboard::engine {

/// Answers one question for any node, searching once for all the nodes that look alike to it. For one thread.
class NodeJudge
{
public:
    /// It borrows the ledger.
    NodeJudge(std::shared_ptr<const Question> question, const Ledger& ledger, SearchBudget budget);

    const std::shared_ptr<const Question>& question() const { return m_question; }
    NodeAnswer judge(const api::NodeEntry& node);
    /// Of all the nodes judged so far.
    Traits traits() const { return m_traits; }

    /// Shows how the requests match a node's devices.
    void inspect(const api::NodeEntry& node, const std::function<void(const Candidates&)>& look);

private:
    /// Equal for nodes that this question cannot tell apart: by their devices, and also by what is held of them.
    struct Likeness {
        std::uint64_t ofDevices = 0;
        std::uint64_t withHolds = 0;
    };

    /// One node's devices, matched against a plan. Most of a search's cost is in making it.
    struct Layout {
        Layout(NodeDevices laidOut, const Plan& plan, const ReleaseRules& rules);
        Q_DISABLE_COPY_MOVE(Layout)

        NodeDevices devices;
        Candidates candidates;
    };

    const std::shared_ptr<const Plan>& planFor(const api::Node& node);
    std::vector<const api::Pool*> currentPoolsOn(const api::NodeEntry& node) const;
    std::shared_ptr<const NodeOutcome> outcomeOn(const api::NodeEntry& node);
    NodeOutcome search(const api::NodeEntry& node, const std::shared_ptr<const Plan>& plan, std::uint64_t layoutKey);
    Likeness likenessOf(const api::NodeEntry& node, const Plan& plan) const;
    bool isRead(const api::SliceDigest::Column& column) const;
    void conclude(NodeAnswer& answer, const api::NodeEntry& node) const;

    std::shared_ptr<const Question> m_question;
    const Ledger& m_ledger;
    SearchBudget m_budget;
    ReleaseRules m_rules;
    SelectorCache m_selectors;
    TaintRules m_taints;
    NodeFilters m_filters;
    std::vector<Atom> m_attributesAsked;
    bool m_asksForCapacity = false;
    std::shared_ptr<const NodeOutcome> m_outcomeEverywhere;
    /// One for each set of extended resources that some node leaves to DRA.
    std::map<std::vector<bool>, std::shared_ptr<const Plan>> m_plans;
    std::unordered_map<std::uint64_t, std::shared_ptr<const NodeOutcome>> m_outcomes;
    std::unordered_map<std::uint64_t, std::unique_ptr<Layout>> m_layouts;
    Traits m_traits;
};

} // namespace claimboard::engine

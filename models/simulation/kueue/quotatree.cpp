#include "simulation/kueue/quotatree.h"

#include <algorithm>
#include <numeric>

namespace claimboard::engine {

/// What it does not lend.
Quantity QuotaTree::Account::kept() const
{
    return own.lendingLimit ? std::max(Quantity(), total - *own.lendingLimit) : Quantity();
}

/// What it takes from the cohort above.
Quantity QuotaTree::Account::drawn() const
{
    return std::max(Quantity(), usage - kept());
}

QuotaTree::QuotaTree(const api::Snapshot& snapshot)
{
    // A cohort exists as soon as something names it.
    std::unordered_map<Atom, std::size_t> cohorts;
    const auto nodeNamed = [this](std::unordered_map<Atom, std::size_t>& index, Atom name) {
        const auto [entry, isNew] = index.try_emplace(name, m_nodes.size());
        if (isNew)
            m_nodes.emplace_back();
        return entry->second;
    };
    const auto add = [&](std::unordered_map<Atom, std::size_t>& index, const api::QuotaHolder& holder) {
        const std::optional<std::size_t> parent =
            holder.cohort.isEmpty() ? std::nullopt : std::optional(nodeNamed(cohorts, holder.cohort));
        const std::size_t node = nodeNamed(index, Atom(holder.name));
        m_nodes[node].parent = parent;
        for (const auto& [name, quota] : holder.quotas)
            m_nodes[node].accounts[name] = {.total = quota.nominal, .own = quota};
    };
    for (const api::Cohort* cohort : snapshot.all<api::Cohort>())
        add(cohorts, *cohort);
    for (const api::ClusterQueue* queue : snapshot.all<api::ClusterQueue>())
        add(m_queues, *queue);
    findRoots();
    addUpTotals();
}

void QuotaTree::findRoots()
{
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        Node& node = m_nodes[index];
        for (node.root = index; m_nodes[node.root].parent && !node.isInCycle; node.root = *m_nodes[node.root].parent)
            node.isInCycle = ++node.depth > m_nodes.size();
    }
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        if (Node& node = m_nodes[index]; node.isInCycle) {
            node.parent.reset();
            node.root = index;
        }
    }
}

void QuotaTree::addUpTotals()
{
    std::vector<std::size_t> deepestFirst(m_nodes.size());
    std::iota(deepestFirst.begin(), deepestFirst.end(), 0);
    std::ranges::sort(deepestFirst, std::greater(), [this](std::size_t index) { return m_nodes[index].depth; });
    for (const std::size_t index : deepestFirst) {
        const Node& node = m_nodes[index];
        if (!node.parent)
            continue;
        for (const auto& [name, account] : node.accounts)
            m_nodes[*node.parent].accounts[name].total += account.total - account.kept();
    }
}

void QuotaTree::reserve(Atom queue, const api::FlavorAmounts& amounts)
{
    for (const auto& [quota, amount] : amounts)
        changeUsage(m_queues.at(queue), quota, amount);
}

void QuotaTree::release(Atom queue, const api::FlavorAmounts& amounts)
{
    for (const auto& [quota, amount] : amounts)
        changeUsage(m_queues.at(queue), quota, -std::min(amount, usage(queue, quota)));
}

void QuotaTree::changeUsage(std::size_t node, const api::FlavorResource& quota, const Quantity& change)
{
    Account& account = m_nodes[node].accounts[quota];
    const Quantity drawnBefore = account.drawn();
    account.usage += change;
    if (const std::optional<std::size_t> parent = m_nodes[node].parent)
        changeUsage(*parent, quota, account.drawn() - drawnBefore);
}

QuotaTree::Account QuotaTree::accountOf(std::size_t node, const api::FlavorResource& quota) const
{
    const auto found = m_nodes[node].accounts.find(quota);
    return found != m_nodes[node].accounts.end() ? found->second : Account();
}

Quantity QuotaTree::usage(Atom queue, const api::FlavorResource& quota) const
{
    return accountOf(m_queues.at(queue), quota).usage;
}

Quantity QuotaTree::borrowed(Atom queue, const api::FlavorResource& quota) const
{
    const Account account = accountOf(m_queues.at(queue), quota);
    return std::max(Quantity(), account.usage - account.total);
}

Quantity QuotaTree::available(Atom queue, const api::FlavorResource& quota, Moment moment) const
{
    return std::max(Quantity(), availableAt(m_queues.at(queue), quota, moment));
}

Quantity QuotaTree::availableAt(std::size_t node, const api::FlavorResource& quota, Moment moment) const
{
    Account account = accountOf(node, quota);
    if (moment == Moment::WhenIdle)
        account.usage = {};
    const std::optional<std::size_t> parent = m_nodes[node].parent;
    if (!parent)
        return account.total - account.usage;

    Quantity fromAbove = availableAt(*parent, quota, moment);
    if (const std::optional<Quantity>& limit = account.own.borrowingLimit)
        fromAbove = std::min(fromAbove, account.total - account.kept() + *limit - account.drawn());
    return std::max(Quantity(), account.kept() - account.usage) + fromAbove;
}

bool QuotaTree::shareQuota(Atom queue, Atom other) const
{
    return m_nodes[m_queues.at(queue)].root == m_nodes[m_queues.at(other)].root;
}

} // namespace claimboard::engine

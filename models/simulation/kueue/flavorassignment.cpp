#include "simulation/kueue/flavorassignment.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Only the labels that the flavor has are compared.
bool selectsFlavor(const api::PodSpec& spec, const api::ResourceFlavor& flavor)
{
    const auto hasLabel = [&](const api::Label& wanted) {
        const std::string* value = api::findLabel(flavor.nodeLabels, wanted.key);
        return !value || *value == wanted.value;
    };
    const auto meets = [&](const api::Requirement& requirement) {
        const std::string* value = api::findLabel(flavor.nodeLabels, requirement.key);
        return !value || requirement.accepts(value);
    };
    const auto meetsTerm = [&](const api::NodeSelectorTerm& term) { return std::ranges::all_of(term.labels, meets); };
    return std::ranges::all_of(spec.nodeSelector, hasLabel) &&
           (!spec.nodeAffinity || std::ranges::any_of(spec.nodeAffinity->terms, meetsTerm));
}

Phrase mismatchWith(const api::ResourceFlavor& flavor, const api::PodSpec& spec)
{
    for (const api::Taint& taint : flavor.nodeTaints) {
        if (api::isBlockedBy(taint, spec.tolerations) && api::isBlockedBy(taint, flavor.tolerations))
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "Its pods do not tolerate the taint %1 of flavor %2."),
                          taint.toString(), flavor.name);
    }
    if (!selectsFlavor(spec, flavor))
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Its pods select other nodes than those of flavor %1."), flavor.name);
    return {};
}

class FlavorAssigner
{
public:
    FlavorAssigner(const api::ClusterQueue& queue, const QuotaTree& quotas, const api::Snapshot& snapshot,
                   QuotaTree::Moment moment)
        : m_queue(queue)
        , m_name(queue.name)
        , m_quotas(quotas)
        , m_snapshot(snapshot)
        , m_moment(moment)
    {
    }

    FlavorAssignment run(const std::vector<QuotaRequest>& requests) &&
    {
        for (const QuotaRequest& request : requests) {
            m_result.flavors.emplace_back();
            if (request.pods > 0 && !assign(request))
                break;
        }
        return std::move(m_result);
    }

private:
    bool assign(const QuotaRequest& request)
    {
        for (const api::ResourceList::Entry& asked : request.amounts) {
            const auto covers = [&](const api::ResourceGroup& group) {
                return std::ranges::count(group.resources, asked.name) > 0;
            };
            if (!asked.amount.isZero() && std::ranges::none_of(m_queue.groups, covers))
                m_result.mismatches.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Cluster queue %1 has no quota for %2."),
                                                 m_name, asked.name);
        }
        return m_result.fits() && std::ranges::all_of(m_queue.groups, [&](const api::ResourceGroup& group) {
                   return assignWithin(group, request);
               });
    }

    bool assignWithin(const api::ResourceGroup& group, const QuotaRequest& request)
    {
        api::ResourceList amounts;
        for (const Atom resource : group.resources) {
            const Quantity amount =
                resource == api::resource::pods ? Quantity(request.pods) : request.amounts[resource];
            if (!amount.isZero())
                amounts.edit(resource) = amount;
        }
        if (amounts.empty() || group.flavors.empty())
            return true;

        Atom chosen;
        for (const Atom flavor : group.flavors) {
            if (!hasRoomIn(flavor, amounts, *request.spec))
                continue;
            const bool isFinal = !m_queue.avoidsBorrowing || !borrowsIn(flavor, amounts);
            if (chosen.isEmpty() || isFinal)
                chosen = flavor;
            if (isFinal)
                break;
        }
        if (chosen.isEmpty())
            return false;

        m_result.shortages.clear();
        m_result.mismatches.clear();
        m_result.borrows |= borrowsIn(chosen, amounts);
        m_result.flavors.back().push_back(chosen);
        for (const auto& [resource, amount] : amounts)
            m_result.usage[{chosen, resource}] += amount;
        return true;
    }

    bool hasRoomIn(Atom flavor, const api::ResourceList& amounts, const api::PodSpec& spec)
    {
        const auto* known = m_snapshot.find<api::ResourceFlavor>({}, flavor);
        if (Phrase mismatch = known ? mismatchWith(*known, spec) : Phrase(); !mismatch.isEmpty()) {
            m_result.mismatches.push_back(std::move(mismatch));
            return false;
        }
        const std::size_t earlier = m_result.shortages.size();
        for (const auto& [resource, amount] : amounts) {
            const api::FlavorResource quota{flavor, resource};
            const Quantity needed = amount + assigned(quota);
            if (const Quantity available = m_quotas.available(m_name, quota, m_moment); needed > available)
                m_result.shortages.push_back({quota, needed, available});
        }
        return m_result.shortages.size() == earlier;
    }

    bool borrowsIn(Atom flavor, const api::ResourceList& amounts) const
    {
        return std::ranges::any_of(amounts, [&](const api::ResourceList::Entry& asked) {
            const api::FlavorResource quota{flavor, asked.name};
            const auto own = m_queue.quotas.find(quota);
            return own == m_queue.quotas.end() ||
                   m_quotas.usage(m_name, quota) + assigned(quota) + asked.amount > own->second.nominal;
        });
    }

    /// To the requests before this one.
    Quantity assigned(const api::FlavorResource& quota) const
    {
        const auto found = m_result.usage.find(quota);
        return found != m_result.usage.end() ? found->second : Quantity();
    }

    const api::ClusterQueue& m_queue;
    Atom m_name;
    const QuotaTree& m_quotas;
    const api::Snapshot& m_snapshot;
    QuotaTree::Moment m_moment;
    FlavorAssignment m_result;
};

} // namespace

FlavorAssignment assignFlavors(const std::vector<QuotaRequest>& requests, const api::ClusterQueue& queue,
                               const QuotaTree& quotas, const api::Snapshot& snapshot, QuotaTree::Moment moment)
{
    return FlavorAssigner(queue, quotas, snapshot, moment).run(requests);
}

} // namespace claimboard::engine

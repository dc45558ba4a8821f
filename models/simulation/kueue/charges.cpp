#include "simulation/kueue/charges.h"

#include <algorithm>
#include <vector>

namespace claimboard::engine {

namespace {

/// By class. Nothing unless every request has a fixed count.
std::optional<api::ResourceList> fixedDeviceCounts(const api::PodSpec& spec, Atom ns, const api::Snapshot& snapshot)
{
    api::ResourceList counts;
    for (const api::ClaimEntry& entry : spec.claims) {
        const auto* source = snapshot.find<api::ResourceClaimTemplate>(ns, entry.templateName);
        if (!source)
            return std::nullopt;
        for (const api::Request& request : source->spec.requests) {
            if (request.isPrioritized || request.alternatives.empty() || request.alternatives.front().wantsAll)
                return std::nullopt;
            counts.edit(request.alternatives.front().className) += Quantity(request.alternatives.front().count);
        }
    }
    return counts;
}

} // namespace

Charges::Charges(const api::Snapshot& snapshot)
    : m_snapshot(snapshot)
{
    for (const api::KueueWorkload* workload : snapshot.all<api::KueueWorkload>()) {
        for (const api::KueueWorkload::Part& podSet : workload->podSets) {
            if (podSet.charge && podSet.count > 0)
                learnFrom(podSet, workload->ns);
        }
    }
}

void Charges::learnFrom(const api::KueueWorkload::Part& podSet, Atom ns)
{
    const api::ResourceList demand = podSet.spec.demand();
    std::vector<api::ResourceList::Entry> unexplained;
    for (const api::ResourceList::Entry& charged : *podSet.charge) {
        // A LimitRange may have added the first two.
        const bool isPlain = charged.name == api::resource::cpu || charged.name == api::resource::memory ||
                             charged.name == api::resource::pods;
        if (!isPlain && !demand.find(charged.name))
            unexplained.push_back(charged);
    }
    for (const auto& [name, amount] : demand) {
        if (!amount.isZero() && !podSet.charge->find(name))
            (unexplained.empty() ? m_leftOut : m_converted).insert(name);
    }

    // A class is known by the one charge that equals its count. One that is charged by capacity stays unknown.
    const api::ResourceList devices = fixedDeviceCounts(podSet.spec, ns, m_snapshot).value_or(api::ResourceList());
    for (const api::ResourceList::Entry& asked : devices) {
        const Quantity total = asked.amount * Quantity(podSet.count);
        if (std::ranges::count(devices, asked.amount, &api::ResourceList::Entry::amount) == 1 &&
            std::ranges::count(unexplained, total, &api::ResourceList::Entry::amount) == 1)
            m_quotaOfClass[asked.name] = std::ranges::find(unexplained, total, &api::ResourceList::Entry::amount)->name;
    }
}

Charge Charges::of(const api::PodSpec& spec, Atom ns, std::int64_t pods) const
{
    Charge charge;
    for (const auto& [name, amount] : spec.demand()) {
        if (amount.isZero() || m_leftOut.contains(name))
            continue;
        if (!m_converted.contains(name))
            charge.amounts.edit(name) = amount * Quantity(pods);
        else
            charge.doubt =
                Reason{ReasonCode::NotVisible,
                       Phrase(QT_TRANSLATE_NOOP("Phrase",
                                                "Kueue counts %1 as another resource, by a rule in its configuration."),
                              name)};
    }
    for (const api::ClaimEntry& entry : spec.claims)
        addClaim(charge, entry, ns, Quantity(pods));
    return charge;
}

void Charges::addClaim(Charge& charge, const api::ClaimEntry& entry, Atom ns, const Quantity& pods) const
{
    const auto doubtBy = [&](Phrase message) { charge.doubt = Reason{ReasonCode::NotVisible, std::move(message)}; };
    const auto noteUncountable = [&](bool isSure) {
        if (isSure && !m_quotaOfClass.empty())
            charge.refusal =
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Kueue cannot count the devices of %1. It takes only claims that "
                                                   "are made from a template and ask for a fixed number."),
                       entry.name);
        else
            doubtBy(
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Whether Kueue takes the claim %1 depends on its configuration."),
                       entry.name));
    };
    if (entry.templateName.empty())
        return noteUncountable(true);
    // The scheduler's stages say that it is missing.
    const auto* source = m_snapshot.find<api::ResourceClaimTemplate>(ns, entry.templateName);
    if (!source)
        return;
    for (const api::Request& request : source->spec.requests) {
        if (request.alternatives.empty())
            continue;
        const api::Alternative& asked = request.alternatives.front();
        const auto quota = m_quotaOfClass.find(asked.className);
        if (request.isPrioritized || asked.wantsAll || asked.hasAdminAccess)
            noteUncountable(asked.wantsAll && !request.isPrioritized && !asked.hasAdminAccess);
        else if (quota != m_quotaOfClass.end())
            charge.amounts.edit(quota->second) += Quantity(asked.count) * pods;
        else
            doubtBy(
                Phrase(QT_TRANSLATE_NOOP("Phrase", "Which quota the devices of class %1 count against is in Kueue's "
                                                   "configuration, and no Workload shows it."),
                       asked.className));
    }
}

} // namespace claimboard::engine

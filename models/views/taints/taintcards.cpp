// A taint rule and its impact, in words.

#include "base/text.h"
#include "views/cells/wording.h"
#include "views/devices/statuscards.h"
#include "views/taints/taintimpact.h"

#include <algorithm>
#include <set>

namespace claimboard::views {

QStringList TaintImpact::Pool::deviceNames() const
{
    QStringList names;
    for (const Atom device : devices)
        names.append(toQString(device));
    return names;
}

QString TaintImpact::Pod::when() const
{
    if (isUncertain)
        return CardContent::tr("Perhaps evicted");
    return secondsLeft > 0 ? CardContent::tr("Evicted in %1").arg(durationText(secondsLeft))
                           : CardContent::tr("Evicted at once");
}

Tone TaintImpact::tone() const
{
    if (matchesEverything || !evicted.empty())
        return Tone::Danger;
    return deviceCount == 0 || isPartial ? Tone::Warning : Tone::Accent;
}

QString TaintImpact::headline() const
{
    if (matchesEverything)
        return CardContent::tr("Matches every device of the cluster");
    return deviceCount > 0 ? CardContent::tr("Matches %n device(s)", nullptr, deviceCount)
                           : CardContent::tr("Matches no published device");
}

QString TaintImpact::consequence() const
{
    if (effect == api::TaintEffect::NoSchedule)
        return CardContent::tr("New claims need a toleration. Pods that have their devices keep them.");
    if (effect != api::TaintEffect::NoExecute)
        return CardContent::tr("This effect only marks devices. It blocks no claim and evicts no pod.");
    if (evicted.empty()) {
        return isPartial ? CardContent::tr("New claims need a toleration. No pod that you can see is evicted.")
                         : CardContent::tr("New claims need a toleration. No pod is evicted.");
    }
    std::set<Atom> namespaces;
    for (const Pod& pod : evicted)
        namespaces.insert(pod.ref.ns);
    const auto certain = static_cast<int>(std::ranges::count(evicted, false, &Pod::isUncertain));
    const int all = static_cast<int>(evicted.size());
    const QString where = CardContent::tr("%n namespace(s)", nullptr, static_cast<int>(namespaces.size()));
    return (certain == all ? CardContent::tr("Evicts %n pod(s) in %1.", nullptr, all)
                           : CardContent::tr("Evicts up to %n pod(s) in %1.", nullptr, all))
        .arg(where);
}

QStringList TaintImpact::lines() const
{
    QStringList all;
    for (const Pod& pod : evicted)
        all.append(CardContent::tr("Pod %1 on %2: %3")
                       .arg(toQString(pod.ref.key().toString()), toQString(pod.node), pod.when()));
    for (const Pool& pool : pools)
        all.append(CardContent::tr("Pool %1: %2").arg(toQString(pool.id.toString()), shortList(pool.deviceNames())));
    return all;
}

CardContent TaintImpact::devicesCard() const
{
    CardContent card{
        CardContent::tr("Devices Matched"),
        {},
        {CardContent::tr("Pool"), CardContent::tr("Driver"), CardContent::tr("Devices"), CardContent::tr("Held")}};
    card.list(pools, [](const Pool& pool) -> CellRow {
        const QStringList names = pool.deviceNames();
        return {Cell::link(pool.slice, toQString(pool.id.name)),
                Cell::plain(pool.id.driver),
                {.text = shortList(names), .hint = shortList(names, 64)},
                Cell::count(pool.heldCount)};
    });
    if (card.rows.size() == pools.size())
        card.subtitle = QString::number(deviceCount);
    if (pools.empty())
        card.note = CardContent::tr("The rule also applies to devices that are published later.");
    return card;
}

CardContent TaintImpact::podsCard() const
{
    if (evicted.empty())
        return {};
    CardContent card{CardContent::tr("Pods Evicted"),
                     {},
                     {CardContent::tr("Pod"), CardContent::tr("When"), CardContent::tr("Then")}};
    card.list(evicted, [](const Pod& pod) -> CellRow {
        return {Cell::link(pod.ref, toQString(pod.ref.key().toString())), Cell::plain(pod.when()),
                Cell::plain(pod.outlook)};
    });
    return card;
}

CardContent cards::taintRuleSpec(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const auto* rule = api::objectAs<api::DeviceTaintRule>(&object);
    if (!rule)
        return {};
    CardContent card{CardContent::tr("Spec")};
    card.addFact(CardContent::tr("Taint"), Cell::code(toQString(rule->taint.toString())));
    card.addFact(CardContent::tr("Added"), Cell::age(rule->taint.added));
    if (const auto& selector = rule->selector) {
        const auto orAny = [](Atom part) {
            return part.isEmpty() ? Cell::muted(CardContent::tr("Any")) : Cell::plain(part);
        };
        card.addFact(CardContent::tr("Driver"), orAny(selector->driver));
        card.addFact(CardContent::tr("Pool"), orAny(selector->pool));
        card.addFact(CardContent::tr("Device"), orAny(selector->device));
        card.addFact(CardContent::tr("Device Class"),
                     Cell::link({api::kind::DeviceClass, {}, selector->className.string()}));
        card.addFact(CardContent::tr("Selectors"), Cell::code(toQString(join(selector->expressions, "\n"))));
    }
    for (const api::StatusCondition& condition : rule->conditions)
        card.addFact(toQString(condition.type), conditionCell(condition));
    return card;
}

} // namespace claimboard::views

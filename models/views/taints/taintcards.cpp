// A taint rule and its impact, in words.

#include "base/text.h"
#include "views/cells/wording.h"
#include "views/stack/stackcards.h"
#include "views/stack/stacktext.h"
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
        return Stack::tr("Perhaps evicted");
    return secondsLeft > 0 ? Stack::tr("Evicted in %1").arg(durationText(secondsLeft)) : Stack::tr("Evicted at once");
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
        return Stack::tr("Matches every device of the cluster");
    return deviceCount > 0 ? Stack::tr("Matches %n device(s)", nullptr, deviceCount)
                           : Stack::tr("Matches no published device");
}

QString TaintImpact::consequence() const
{
    if (effect == api::TaintEffect::NoSchedule)
        return Stack::tr("New claims need a toleration. Pods that have their devices keep them.");
    if (effect != api::TaintEffect::NoExecute)
        return Stack::tr("This effect only marks devices. It blocks no claim and evicts no pod.");
    if (evicted.empty()) {
        return isPartial ? Stack::tr("New claims need a toleration. No pod that you can see is evicted.")
                         : Stack::tr("New claims need a toleration. No pod is evicted.");
    }
    std::set<Atom> namespaces;
    for (const Pod& pod : evicted)
        namespaces.insert(pod.ref.ns);
    const auto certain = static_cast<int>(std::ranges::count(evicted, false, &Pod::isUncertain));
    const int all = static_cast<int>(evicted.size());
    const QString where = Stack::tr("%n namespace(s)", nullptr, static_cast<int>(namespaces.size()));
    return (certain == all ? Stack::tr("Evicts %n pod(s) in %1.", nullptr, all)
                           : Stack::tr("Evicts up to %n pod(s) in %1.", nullptr, all))
        .arg(where);
}

QStringList TaintImpact::lines() const
{
    QStringList all;
    for (const Pod& pod : evicted)
        all.append(
            Stack::tr("Pod %1 on %2: %3").arg(toQString(pod.ref.key().toString()), toQString(pod.node), pod.when()));
    for (const Pool& pool : pools)
        all.append(Stack::tr("Pool %1: %2").arg(toQString(pool.id.toString()), shortList(pool.deviceNames())));
    return all;
}

CardContent TaintImpact::devicesCard() const
{
    CardContent card{Stack::tr("Devices Matched"),
                     {},
                     {Stack::tr("Pool"), Stack::tr("Driver"), Stack::tr("Devices"), Stack::tr("Held")}};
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
        card.note = Stack::tr("The rule also applies to devices that are published later.");
    return card;
}

CardContent TaintImpact::podsCard() const
{
    if (evicted.empty())
        return {};
    CardContent card{Stack::tr("Pods Evicted"), {}, {Stack::tr("Pod"), Stack::tr("When"), Stack::tr("Then")}};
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
    CardContent card{Stack::tr("Spec")};
    card.addFact(Stack::tr("Taint"), Cell::code(toQString(rule->taint.toString())));
    card.addFact(Stack::tr("Added"), Cell::age(rule->taint.added));
    if (const auto& selector = rule->selector) {
        const auto orAny = [](Atom part) { return part.isEmpty() ? Cell::muted(Stack::tr("Any")) : Cell::plain(part); };
        card.addFact(Stack::tr("Driver"), orAny(selector->driver));
        card.addFact(Stack::tr("Pool"), orAny(selector->pool));
        card.addFact(Stack::tr("Device"), orAny(selector->device));
        card.addFact(Stack::tr("Device Class"), Cell::link({api::kind::DeviceClass, {}, selector->className.string()}));
        card.addFact(Stack::tr("Selectors"), Cell::code(toQString(join(selector->expressions, "\n"))));
    }
    for (const api::StatusCondition& condition : rule->conditions)
        card.addFact(toQString(condition.type), conditionCell(condition));
    return card;
}

} // namespace claimboard::views

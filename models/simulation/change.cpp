#include "simulation/change.h"

#include "api/workloads/workload.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

std::string kindAndName(const api::ObjectRef& ref)
{
    return concat(ref.kind, " ", ref.key().toString());
}

struct ChangeDescriber {
    Phrase operator()(const Submit& change) const
    {
        // A long list is cut short, and a chart's workloads come after its accounts and settings.
        std::vector<api::ObjectPtr> objects = change.objects;
        std::stable_partition(objects.begin(), objects.end(),
                              [](const api::ObjectPtr& object) { return !api::podSpecsOf(*object).empty(); });
        std::vector<std::string> names;
        names.reserve(objects.size());
        for (const api::ObjectPtr& object : objects)
            names.push_back(kindAndName(object->ref()));
        if (!change.replicas)
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "Submit %1"), listOf(names));
        if (*change.replicas == maxReplicas)
            return Phrase(QT_TRANSLATE_NOOP("Phrase", "Submit %1, as many as fit"), listOf(names));
        return Phrase(QT_TRANSLATE_N_NOOP("Phrase", "Submit %1 with %n replica(s)"), listOf(names))
            .withCount(*change.replicas);
    }
    Phrase operator()(const Remove& change) const
    {
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Remove %1"), kindAndName(change.object));
    }
    Phrase operator()(const Scale& change) const
    {
        return Phrase(QT_TRANSLATE_N_NOOP("Phrase", "Scale %1 to %n replica(s)"), kindAndName(change.workload))
            .withCount(change.replicas);
    }
    Phrase operator()(const Cordon& change) const
    {
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Cordon node %1"), change.node);
    }
    Phrase operator()(const Uncordon& change) const
    {
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Uncordon node %1"), change.node);
    }
    Phrase operator()(const Drain& change) const
    {
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Drain node %1"), change.node);
    }
    Phrase operator()(const Evict& change) const
    {
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Evict pod %1"), change.pod.toString());
    }
    Phrase operator()(const TaintDevices& change) const
    {
        const auto orAny = [](Atom part) { return part.isEmpty() ? Atom("*") : part; };
        const api::DeviceId shown{orAny(change.devices.driver), orAny(change.devices.pool), orAny(change.devices.name)};
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Taint %1 with %2"), shown.toString(),
                      api::taintEffectName(change.taint.effect));
    }
    Phrase operator()(const AddNodes& change) const
    {
        return Phrase(QT_TRANSLATE_N_NOOP("Phrase", "Add %n node(s) like %1"), change.like).withCount(change.count);
    }
    Phrase operator()(const Retry& change) const
    {
        return Phrase(QT_TRANSLATE_NOOP("Phrase", "Schedule %1"), kindAndName(change.object));
    }
};

Phrase describeStep(const Step& step, std::string (*list)(const std::vector<std::string>&))
{
    const Change& first = step.changes.front();
    if (step.changes.size() == 1)
        return describe(first);
    std::vector<std::string> nodes;
    nodes.reserve(step.changes.size());
    for (const Change& change : step.changes)
        nodes.push_back(nodeOf(change).string());
    const char* text = QT_TRANSLATE_NOOP("Phrase", "Drain %1 nodes: %2");
    if (std::holds_alternative<Cordon>(first))
        text = QT_TRANSLATE_NOOP("Phrase", "Cordon %1 nodes: %2");
    else if (std::holds_alternative<Uncordon>(first))
        text = QT_TRANSLATE_NOOP("Phrase", "Uncordon %1 nodes: %2");
    return Phrase(text, nodes.size(), list(nodes));
}

} // namespace

Phrase describe(const Change& change)
{
    return std::visit(ChangeDescriber(), change);
}

Atom nodeOf(const Change& change)
{
    return std::visit(
        [](const auto& alternative) {
            if constexpr (requires { alternative.node; })
                return alternative.node;
            else
                return Atom();
        },
        change);
}

std::vector<Step> stepsOf(const std::vector<Change>& changes)
{
    std::vector<Step> steps;
    for (const Change& change : changes) {
        if (steps.empty() || nodeOf(change).isEmpty() || steps.back().changes.back().index() != change.index())
            steps.emplace_back();
        steps.back().changes.push_back(change);
    }
    return steps;
}

std::vector<Change> changesOf(const std::vector<Step>& steps)
{
    std::vector<Change> changes;
    for (const Step& step : steps) {
        if (step.isEnabled)
            changes.insert(changes.end(), step.changes.begin(), step.changes.end());
    }
    return changes;
}

Phrase describe(const Step& step)
{
    return describeStep(step, listOf);
}

Phrase describeInFull(const Step& step)
{
    return describeStep(step, [](const std::vector<std::string>& nodes) { return join(nodes, ", "); });
}

} // namespace claimboard::engine

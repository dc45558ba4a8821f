#include "simulation/change.h"

#include "scheduler/wording.h"

namespace claimboard::engine {

namespace {

std::string kindAndName(const api::ObjectRef& ref)
{
    return concat(ref.kind, " ", ref.key().toString());
}

struct ChangeDescriber {
    Phrase operator()(const Submit& change) const
    {
        std::vector<std::string> names;
        names.reserve(change.objects.size());
        for (const api::ObjectPtr& object : change.objects)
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

} // namespace

Phrase describe(const Change& change)
{
    return std::visit(ChangeDescriber(), change);
}

} // namespace claimboard::engine

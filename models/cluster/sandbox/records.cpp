#include "cluster/sandbox/records.h"

namespace claimboard::cluster {

namespace {

Value referenceTo(const api::Object& object)
{
    return Value::object({{"apiVersion", object.apiVersion},
                          {"kind", object.kind.name()},
                          {"name", object.name},
                          {"uid", object.uid.string()}});
}

} // namespace

Value controlledBy(const api::Object& owner)
{
    Value reference = referenceTo(owner);
    reference.set("controller", true);
    return Value::array({reference});
}

void setCondition(Value& status, const ConditionText& condition, api::Time now)
{
    Value written = Value::object({{"type", condition.type},
                                   {"status", condition.isTrue ? "True" : "False"},
                                   {"lastTransitionTime", api::formatTime(now)}});
    if (!condition.reason.empty()) {
        written.set("reason", condition.reason);
        written.set("message", condition.message);
    }
    for (Value& existing : status.edit("conditions").editItems()) {
        if (existing["type"].text() != condition.type)
            continue;
        if (existing["status"] == written["status"] && existing.contains("lastTransitionTime"))
            written.set("lastTransitionTime", existing["lastTransitionTime"]);
        existing = std::move(written);
        return;
    }
    status.edit("conditions").append(std::move(written));
}

void recordEvent(ObjectStore& store, const api::Object& subject, const EventText& event)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    for (const api::Event* earlier : snapshot->eventsAbout(subject.ref())) {
        if (earlier->subjectUid == subject.uid && earlier->reason == event.reason && earlier->message == event.message)
            return;
    }

    Value involved = referenceTo(subject);
    if (!subject.ns.isEmpty())
        involved.set("namespace", subject.ns);
    const std::string time = api::formatTime(store.now());
    store.add(Value::object({
        {"apiVersion", "v1"},
        {"kind", api::kind::Event.name()},
        {"metadata", Value::object({{"generateName", subject.name + "."},
                                    {"namespace", subject.ns.isEmpty() ? Atom("default") : subject.ns}})},
        {"involvedObject", involved},
        {"type", event.isWarning ? "Warning" : "Normal"},
        {"reason", event.reason},
        {"message", event.message},
        {"source", Value::object({{"component", event.component}})},
        {"firstTimestamp", time},
        {"lastTimestamp", time},
        {"count", 1},
    }));
}

} // namespace claimboard::cluster

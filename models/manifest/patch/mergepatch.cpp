#include "manifest/patch/patch.h"

namespace claimboard {

Value applyMergePatch(Value target, const Value& patch)
{
    if (!patch.isObject())
        return patch;
    target.editMembers();
    for (const Value::Member& member : patch.members()) {
        if (member.value.isNull()) {
            target.take(member.key);
        } else {
            Value& field = target.edit(member.key);
            field = applyMergePatch(std::move(field), member.value);
        }
    }
    return target;
}

Value createMergePatch(const Value& before, const Value& after)
{
    if (!before.isObject() || !after.isObject())
        return after;
    Value patch = Value::object();
    for (const Value::Member& member : before.members()) {
        if (!after.contains(member.key))
            patch.set(member.key, Value());
    }
    for (const Value::Member& member : after.members()) {
        if (before[member.key] != member.value)
            patch.set(member.key, createMergePatch(before[member.key], member.value));
    }
    return patch;
}

} // namespace claimboard

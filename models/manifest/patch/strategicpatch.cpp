#include "manifest/patch/strategicpatch.h"

#include <algorithm>
#include <map>

namespace claimboard {

namespace {

/// The member by which the items of a list are paired, or nothing for a list that is replaced whole.
std::string_view mergeKeyOf(std::string_view list)
{
    static const std::map<std::string_view, std::string_view> keys{
        {"conditions", "type"},        {"containers", "name"},     {"env", "name"},
        {"imagePullSecrets", "name"},  {"initContainers", "name"}, {"ownerReferences", "uid"},
        {"ports", "containerPort"},    {"resourceClaims", "name"}, {"schedulingGates", "name"},
        {"volumeMounts", "mountPath"}, {"volumes", "name"}};
    const auto found = keys.find(list);
    return found != keys.end() ? found->second : std::string_view();
}

void mergeItems(Value::Array& items, const Value::Array& patches, std::string_view key)
{
    for (const Value& patch : patches) {
        const auto item = std::ranges::find_if(
            items, [&](const Value& each) { return key.empty() ? each == patch : each[key] == patch[key]; });
        if (patch["$patch"].text() == "delete") {
            if (item != items.end())
                items.erase(item);
        } else if (item != items.end()) {
            *item = applyStrategicPatch(std::move(*item), patch);
        } else {
            items.push_back(patch);
        }
    }
}

} // namespace

Value applyStrategicPatch(Value target, const Value& patch)
{
    if (!patch.isObject())
        return patch;
    if (!target.isObject() || patch["$patch"].text() == "replace")
        target = Value::object();

    for (const Value::Member& member : patch.members()) {
        if (member.key.starts_with('$'))
            continue;
        const std::string_view key = mergeKeyOf(member.key);
        if (member.value.isNull() || member.value["$patch"].text() == "delete") {
            target.take(member.key);
        } else if (member.value.isArray() && (!key.empty() || member.key == "finalizers")) {
            mergeItems(target.edit(member.key).editItems(), member.value.items(), key);
            if (target[member.key].items().empty())
                target.take(member.key);
        } else {
            Value& slot = target.edit(member.key);
            slot = applyStrategicPatch(std::move(slot), member.value);
        }
    }
    return target;
}

} // namespace claimboard

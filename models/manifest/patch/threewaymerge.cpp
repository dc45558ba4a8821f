#include "manifest/patch/patch.h"

#include <algorithm>

namespace claimboard {

namespace {

/// The three versions of one field. Null where a version lacks it.
struct Versions {
    const Value* base = nullptr;
    const Value* mine = nullptr;
    const Value* theirs = nullptr;
};

using ItemNames = std::vector<std::string_view>;

bool isSameVersion(const Value* left, const Value* right)
{
    return left && right ? *left == *right : left == right;
}

std::optional<Value> copyOf(const Value* value)
{
    return value ? std::optional(*value) : std::nullopt;
}

/// Nothing unless this is a list whose items each have a name of their own.
std::optional<ItemNames> itemNames(const Value* list)
{
    if (!list || !list->isArray())
        return std::nullopt;
    ItemNames names;
    for (const Value& item : list->items()) {
        const std::string_view name = item["name"].text();
        if (name.empty() || std::ranges::find(names, name) != names.end())
            return std::nullopt;
        names.push_back(name);
    }
    return names;
}

const Value* itemNamed(const Value* list, std::string_view name)
{
    const auto found = std::ranges::find(list->items(), name, [](const Value& item) { return item["name"].text(); });
    return found != list->items().end() ? &*found : nullptr;
}

/// The names that the merged list has, unless the lists cannot be merged item by item.
std::optional<ItemNames> mergedItemNames(const Versions& lists)
{
    const auto base = itemNames(lists.base);
    auto mine = itemNames(lists.mine);
    auto theirs = itemNames(lists.theirs);
    if (!base || !mine || !theirs || (*mine != *base && *theirs != *base && *mine != *theirs))
        return std::nullopt;
    const bool removesWhatTheOtherChanged = std::ranges::any_of(*base, [&](std::string_view name) {
        const Value* myItem = itemNamed(lists.mine, name);
        const Value* theirItem = itemNamed(lists.theirs, name);
        return !myItem != !theirItem && !isSameVersion(myItem ? myItem : theirItem, itemNamed(lists.base, name));
    });
    if (removesWhatTheOtherChanged)
        return std::nullopt;
    return *mine == *base ? theirs : mine;
}

std::optional<Value> mergeField(const Versions& field, const FieldPath& path, std::vector<MergeConflict>& conflicts);

Value mergeMembers(const Versions& objects, const FieldPath& path, std::vector<MergeConflict>& conflicts)
{
    Value merged = Value::object();
    const auto mergeMember = [&](const std::string& key) {
        const Versions member{objects.base ? objects.base->find(key) : nullptr, objects.mine->find(key),
                              objects.theirs->find(key)};
        if (auto value = mergeField(member, path.child(key), conflicts))
            merged.set(key, std::move(*value));
    };
    for (const Value::Member& member : objects.mine->members())
        mergeMember(member.key);
    for (const Value::Member& member : objects.theirs->members()) {
        if (!objects.mine->contains(member.key))
            mergeMember(member.key);
    }
    return merged;
}

std::optional<Value> mergeField(const Versions& field, const FieldPath& path, std::vector<MergeConflict>& conflicts)
{
    if (isSameVersion(field.theirs, field.base) || isSameVersion(field.theirs, field.mine))
        return copyOf(field.mine);
    if (isSameVersion(field.mine, field.base))
        return copyOf(field.theirs);
    if (field.mine && field.theirs && field.mine->isObject() && field.theirs->isObject())
        return mergeMembers(field, path, conflicts);

    if (const auto names = mergedItemNames(field)) {
        Value merged = Value::array();
        for (const std::string_view name : *names) {
            const Versions item{itemNamed(field.base, name), itemNamed(field.mine, name),
                                itemNamed(field.theirs, name)};
            merged.append(mergeField(item, path.child(merged.items().size()), conflicts).value());
        }
        return merged;
    }
    conflicts.push_back({path, copyOf(field.base), copyOf(field.mine), copyOf(field.theirs)});
    return copyOf(field.mine);
}

} // namespace

MergeOutcome mergeThreeWay(const Value& base, const Value& mine, const Value& theirs)
{
    MergeOutcome outcome;
    outcome.merged = mergeField({&base, &mine, &theirs}, {}, outcome.conflicts).value();
    return outcome;
}

} // namespace claimboard

#include "manifest/diff.h"

#include <algorithm>

namespace claimboard {

namespace {

void collectDifferences(const Value* before, const Value* after, const FieldPath& path, std::vector<FieldPath>& found)
{
    if (before && after && before->isObject() && after->isObject()) {
        for (const Value::Member& member : before->members())
            collectDifferences(&member.value, after->find(member.key), path.child(member.key), found);
        for (const Value::Member& member : after->members()) {
            if (!before->contains(member.key))
                found.push_back(path.child(member.key));
        }
    } else if (before && after && before->isArray() && after->isArray()) {
        for (std::size_t index = 0; index < std::max(before->items().size(), after->items().size()); ++index) {
            const FieldPath step({index});
            collectDifferences(step.find(*before), step.find(*after), path.child(index), found);
        }
    } else if (!before || !after || *before != *after) {
        found.push_back(path);
    }
}

bool saysNothing(const Value& value)
{
    return !value.toBool() && value.toDouble() == 0 && value.text().empty() && value.items().empty() &&
           std::ranges::all_of(value.members(), saysNothing, &Value::Member::value);
}

const Value& counterpartOf(const Value& item, std::size_t index, const Value& answers)
{
    static const Value absent;
    const Value& name = item["name"];
    if (name.text().empty() || answers.at(index)["name"] == name)
        return answers.at(index);
    const auto found = std::ranges::find_if(answers.items(), [&](const Value& other) { return other["name"] == name; });
    return found != answers.items().end() ? *found : absent;
}

void collectDropped(const Value& request, const Value& answer, const FieldPath& path, std::vector<FieldPath>& found)
{
    if (answer.isNull()) {
        if (!saysNothing(request))
            found.push_back(path);
        return;
    }
    for (const Value::Member& member : request.members())
        collectDropped(member.value, answer[member.key], path.child(member.key), found);
    for (std::size_t index = 0; index < request.items().size(); ++index)
        collectDropped(request.at(index), counterpartOf(request.at(index), index, answer), path.child(index), found);
}

} // namespace

std::vector<FieldPath> differingFields(const Value& before, const Value& after)
{
    std::vector<FieldPath> found;
    collectDifferences(&before, &after, {}, found);
    return found;
}

std::vector<FieldPath> droppedFields(const Value& request, const Value& answer)
{
    std::vector<FieldPath> found;
    collectDropped(request, answer, {}, found);
    return found;
}

} // namespace claimboard

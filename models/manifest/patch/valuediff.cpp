#include "manifest/patch/diff.h"

#include <algorithm>

namespace claimboard {

namespace {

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

std::vector<FieldPath> droppedFields(const Value& request, const Value& answer)
{
    std::vector<FieldPath> found;
    collectDropped(request, answer, {}, found);
    return found;
}

} // namespace claimboard

#include "api/resource/claim.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::api {

std::string DeviceId::toString() const
{
    return concat(driver, "/", pool, "/", name);
}

std::optional<DeviceId> DeviceId::parse(std::string_view text)
{
    const std::size_t first = text.find('/');
    const std::size_t last = text.rfind('/');
    if (first == last)
        return std::nullopt;
    const DeviceId id{Atom(text.substr(0, first)), Atom(text.substr(first + 1, last - first - 1)),
                      Atom(text.substr(last + 1))};
    return id.driver.isEmpty() || id.pool.isEmpty() || id.name.isEmpty() ? std::nullopt : std::optional(id);
}

bool Consumer::is(const Object& object) const
{
    const ApiKind* known = findApiKind(object.kind);
    return known && apiGroup == known->name.group() && resource == known->plural && isSameObject(name, uid, object);
}

bool DeviceResult::needsDriverFor(std::string_view operation) const
{
    return std::ranges::none_of(skippedNodeOperations, [&](Atom one) { return one == operation || one == "*"; });
}

bool Allocation::isAvailableOn(const Object& candidate) const
{
    return nodeSelector ? nodeSelector->matches(candidate) : node.isEmpty() || node == std::string_view(candidate.name);
}

bool Request::derivesAttributes() const
{
    return std::ranges::any_of(alternatives, [](const Alternative& one) { return !one.derivedAttributes.empty(); });
}

std::string Request::resultName(const Alternative& alternative) const
{
    return isPrioritized ? concat(name, "/", alternative.name) : name;
}

} // namespace claimboard::api

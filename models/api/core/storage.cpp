#include "api/core/storage.h"

#include <algorithm>

namespace claimboard::api {

const CsiNode::Driver* CsiNode::findDriver(Atom driver) const
{
    const auto found = std::ranges::find(drivers, driver, &Driver::name);
    return found != drivers.end() ? &*found : nullptr;
}

} // namespace claimboard::api

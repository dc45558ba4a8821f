#include "views/drafts/matchingdevices.h"

#include "allocator/devicestate.h"

#include <algorithm>

namespace claimboard::views {

CardContent matchingDevices(const dra::Snapshot& snapshot, const std::vector<dra::ObjectPtr>& drafted)
{
    const auto found = std::ranges::find(drafted, dra::kind::DeviceClass, &dra::Object::kind);
    const auto* deviceClass = found != drafted.end() ? dra::objectAs<dra::DeviceClass>(found->get()) : nullptr;
    if (!deviceClass)
        return {.note = CardContent::tr("The draft has no device class that can be read.")};

    CardContent card{.columns = {CardContent::tr("Device"), CardContent::tr("Pool"), CardContent::tr("Driver")}};
    card.list(allocation::selectDevices(snapshot, {}, deviceClass->selectors), [](const dra::DeviceId& id) -> CellRow {
        return {Cell::plain(id.name.view()), Cell::plain(id.pool.view()), Cell::plain(id.driver.view())};
    });
    card.explainGaps(snapshot, dra::kind::ResourceSlice, CardContent::tr("No published device matches."));
    return card;
}

} // namespace claimboard::views

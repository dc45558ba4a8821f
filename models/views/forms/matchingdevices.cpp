#include "views/forms/matchingdevices.h"

#include "allocator/devicestate.h"

#include <algorithm>

namespace claimboard::views {

CardContent matchingDevices(const api::Snapshot& snapshot, const std::vector<api::ObjectPtr>& drafted)
{
    const auto found = std::ranges::find(drafted, api::kind::DeviceClass, &api::Object::kind);
    const auto* deviceClass = found != drafted.end() ? api::objectAs<api::DeviceClass>(found->get()) : nullptr;
    if (!deviceClass)
        return {.note = CardContent::tr("The draft has no device class that can be read.")};

    CardContent card{.columns = {CardContent::tr("Device"), CardContent::tr("Pool"), CardContent::tr("Driver")}};
    card.list(engine::selectDevices(snapshot, {}, deviceClass->selectors), [](const api::DeviceId& id) -> CellRow {
        return {Cell::plain(id.name.view()), Cell::plain(id.pool.view()), Cell::plain(id.driver.view())};
    });
    card.explainGaps(snapshot, api::kind::ResourceSlice, CardContent::tr("No published device matches."));
    return card;
}

} // namespace claimboard::views

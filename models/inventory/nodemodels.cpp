#include "inventory/nodemodels.h"

#include "inventory/hardware.h"

#include <algorithm>

namespace claimboard::engine {

std::vector<NodeModel> modelsOn(const NodeStock& node)
{
    std::vector<NodeModel> models;
    for (const Unit* unit : node.units) {
        if (unit->state == UnitState::Unpublished)
            continue;
        auto model = std::ranges::find_if(
            models, [&](const NodeModel& one) { return one.name == unit->model && one.driver == unit->id.driver; });
        if (model == models.end())
            model = models.insert(model, {unit->model, unit->id.driver, driverVersionOf(*unit)});
        model->isInDoubt |= unit->isInDoubt;
        model->tally.add(node.stateOf(*unit), node.isUnhealthy(*unit));
    }
    std::stable_partition(models.begin(), models.end(),
                          [](const NodeModel& model) { return isAcceleratorDriver(model.driver); });
    return models;
}

std::string driverVersionOf(const Unit& unit)
{
    if (unit.accelerator)
        return unit.accelerator->driverVersion;
    const cel::Attribute* version = unit.device ? attributeNamed(*unit.device, "driverVersion") : nullptr;
    return version ? api::attributeText(*version) : std::string();
}

} // namespace claimboard::engine

#include "simulation/passedover.h"

#include "api/workloads/workload.h"
#include "base/text.h"
#include "scheduler/podinfo.h"
#include "simulation/controllers/autoscaler.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

std::optional<Warning> passedOverAmong(const std::vector<api::ObjectPtr>& objects)
{
    std::set<api::GroupKind> runtimesInUse;
    std::vector<api::ObjectPtr> workloads;
    for (const api::ObjectPtr& object : objects) {
        if (const api::WorkloadKind* row = api::findWorkloadKind(object->kind)) {
            runtimesInUse.insert(row->runtimeKinds.begin(), row->runtimeKinds.end());
            workloads.push_back(object);
        }
    }
    std::vector<std::string> names;
    for (const api::ObjectPtr& object : objects) {
        const bool isRead = api::isRuntimeKind(object->kind) ? runtimesInUse.contains(object->kind)
                                                             : api::findApiKind(object->kind) != nullptr;
        const auto isScaled = [&](const api::ObjectPtr& other) { return isAutoscalerOf(*object, *other); };
        if (!isRead && !isPlaceable(*object) && std::ranges::none_of(workloads, isScaled))
            names.push_back(concat(object->kind, " ", object->name));
    }
    if (names.empty())
        return std::nullopt;
    return Warning{
        "PassedOver",
        Phrase(QT_TRANSLATE_NOOP("Phrase", "No pods are known to come of these, so they are not judged: %1."),
               join(names, ", "))};
}

} // namespace claimboard::engine

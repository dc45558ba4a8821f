#include "api/extendedresources.h"

namespace claimboard::api {

const DeviceClass* classBacking(const Snapshot& snapshot, Atom resource)
{
    if (resource.view().starts_with(implicitResourcePrefix))
        return snapshot.find<DeviceClass>({}, resource.view().substr(implicitResourcePrefix.size()));
    const DeviceClass* newest = nullptr;
    for (const DeviceClass* candidate : snapshot.all<DeviceClass>()) {
        if (candidate->extendedResourceName == resource && (!newest || candidate->created > newest->created))
            newest = candidate;
    }
    return newest;
}

} // namespace claimboard::api

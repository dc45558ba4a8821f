#include "diagnosis/publication.h"

#include "allocator/devicestate.h"
#include "diagnosis/driverchain.h"
#include "inventory/drivers.h"
#include "scheduler/wording.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

void tellOfSlices(Reason& reason, const api::Snapshot& snapshot, const api::DeviceClass& deviceClass, Atom driver,
                  bool hasDevicesElsewhere)
{
    const std::vector<const api::ResourceSlice*> slices = snapshot.all<api::ResourceSlice>();
    const auto ofDriver = std::ranges::count(slices, driver, &api::ResourceSlice::driver);
    if (hasDevicesElsewhere)
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "Devices of the class are published, but none for this node."));
    else if (ofDriver == 0)
        reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Driver %1 has published no slice."), driver);
    else
        reason.details.push_back(
            Phrase(QT_TRANSLATE_N_NOOP("Phrase",
                                       "Driver %1 has published %n slice(s), without a device that class %2 selects."),
                   driver, deviceClass.name)
                .withCount(ofDriver));
}

/// `node` is null where the class has no device anywhere.
void tellOfDriver(Cause& reason, const api::Snapshot& snapshot, const api::DeviceClass& deviceClass, Atom driver,
                  const api::NodeEntry* node)
{
    const DriverFinding finding = traceDriver(reason, snapshot, driver, node);
    const DriverPresence presence = node ? driverOn(*node, driver) : worstPresenceOf(snapshot, driver);
    if (finding == DriverFinding::NotRecognised) {
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "No pod of driver %1 was recognised, so whether it runs is unknown."), driver);
    } else if (finding == DriverFinding::Running) {
        reason.fixes.back().summary = Phrase(
            QT_TRANSLATE_NOOP("Phrase", "Read the log of pod %1. A slice that the server refuses shows only there."),
            presence.pod->key().toString());
    } else if (presence.pod) {
        reason.code = ReasonCode::DriverNotRunning;
        reason.message =
            Phrase(QT_TRANSLATE_NOOP(
                       "Phrase", "Class %1 has no devices on node %2, where the driver's pod %3 is not running (%4)."),
                   deviceClass.name, presence.pod->spec.nodeName, presence.pod->key().toString(), presence.trouble);
    } else if (!node || finding == DriverFinding::Down) {
        reason.code = ReasonCode::DriverNotRunning;
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2"), reason.message, reason.details.back());
        reason.details.pop_back();
    }
}

void tellOfClasses(Reason& reason, const api::Snapshot& snapshot, const api::DeviceClass& deviceClass)
{
    std::vector<std::string> withDevices;
    for (const api::DeviceClass* other : snapshot.all<api::DeviceClass>()) {
        if (other != &deviceClass && !selectDevices(snapshot, Atom(other->name)).empty())
            withDevices.push_back(other->name);
    }
    reason.details.push_back(
        withDevices.empty()
            ? Phrase(QT_TRANSLATE_NOOP("Phrase", "The class name is spelt as the cluster spells it."))
            : Phrase(QT_TRANSLATE_NOOP(
                         "Phrase", "The class name is spelt as the cluster spells it. Classes that have devices: %1."),
                     listOf(withDevices)));
}

} // namespace

void explainPublication(Cause& reason, const api::Snapshot& snapshot, const api::DeviceClass& deviceClass,
                        const api::NodeEntry& closest)
{
    const Atom driver = driverOfClass(deviceClass);
    const bool hasDevicesElsewhere = !selectDevices(snapshot, Atom(deviceClass.name)).empty();
    if (!hasDevicesElsewhere)
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "No device of class %1 is published."), deviceClass.name);

    reason.subjects.push_back(deviceClass.ref());
    tellOfSlices(reason, snapshot, deviceClass, driver, hasDevicesElsewhere);
    tellOfDriver(reason, snapshot, deviceClass, driver, hasDevicesElsewhere ? &closest : nullptr);
    tellOfClasses(reason, snapshot, deviceClass);
}

} // namespace claimboard::engine

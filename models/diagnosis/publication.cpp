#include "diagnosis/publication.h"

#include "allocator/devicestate.h"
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

void tellOfDriver(Cause& reason, const DriverPresence& presence, const api::DeviceClass& deviceClass, Atom driver)
{
    if (!presence.pod) {
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "No pod of driver %1 was recognised, so whether it runs is unknown."), driver);
        return;
    }

    const std::string pod = presence.pod->key().toString();
    reason.subjects.push_back(presence.pod->ref());
    if (presence.state == DriverPresence::State::Running) {
        reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Its pod %1 runs on node %2."), pod,
                                    presence.pod->spec.nodeName);
    } else {
        reason.code = ReasonCode::DriverNotRunning;
        reason.message =
            Phrase(QT_TRANSLATE_NOOP(
                       "Phrase", "Class %1 has no devices on node %2, where the driver's pod %3 is not running (%4)."),
                   deviceClass.name, presence.pod->spec.nodeName, pod, presence.trouble);
    }
    reason.fixes.push_back({Phrase(
        QT_TRANSLATE_NOOP("Phrase", "Read the log of pod %1. A slice that the server refuses shows only there."),
        pod)});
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
    DriverPresence presence = driverOn(closest, driver);
    if (!hasDevicesElsewhere) {
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "No device of class %1 is published."), deviceClass.name);
        for (auto entry = snapshot.nodes().begin();
             entry != snapshot.nodes().end() && presence.state != DriverPresence::State::Down; ++entry) {
            if (DriverPresence other = driverOn(*entry->second, driver); other.state > presence.state)
                presence = std::move(other);
        }
    }

    reason.subjects.push_back(deviceClass.ref());
    tellOfSlices(reason, snapshot, deviceClass, driver, hasDevicesElsewhere);
    tellOfDriver(reason, presence, deviceClass, driver);
    tellOfClasses(reason, snapshot, deviceClass);
}

} // namespace claimboard::engine

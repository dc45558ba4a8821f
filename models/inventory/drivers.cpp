#include "inventory/drivers.h"

#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace claimboard::engine {

namespace {

/// What the names of a driver's DaemonSet and pods contain. A Helm release may add a prefix.
std::vector<std::string_view> nameMarksOf(Atom driver)
{
    if (driver == "gpu.nvidia.com" || driver == "compute-domain.nvidia.com")
        return {"nvidia-dra-driver-kubelet-plugin", "dra-driver-nvidia-gpu-kubelet-plugin",
                "nvidia-dra-driver-gpu-kubelet-plugin"};
    if (driver == "gpu.example.com" || driver == "net.example.com")
        return {"dra-example-driver-kubeletplugin"};
    if (driver == "dra.cpu")
        return {"dra-driver-cpu", "dracpu"};

    static constexpr std::pair<std::string_view, std::string_view> others[]{
        {"gpu.amd.com", "k8s-gpu-dra-driver-kubeletplugin"},
        {"gpu.intel.com", "intel-gpu-resource-driver-kubelet-plugin"},
        {"gaudi.intel.com", "intel-gaudi-resource-driver-kubelet-plugin"},
        {"qat.intel.com", "intel-qat-resource-driver-kubelet-plugin"},
        {"tpu.google.com", "dra-driver-google-tpu-kubeletplugin"},
        {"dra.net", "dranet"},
    };
    for (const auto& [name, mark] : others) {
        if (driver == name)
            return {mark};
    }
    return {};
}

} // namespace

Atom driverOfClass(const api::DeviceClass& deviceClass)
{
    static const QRegularExpression comparison(QStringLiteral(R"(device\.driver\s*==\s*["']([^"']+)["'])"));
    for (const std::string& expression : deviceClass.selectors) {
        if (const QRegularExpressionMatch match = comparison.match(toQString(expression)); match.hasMatch())
            return Atom(match.captured(1).toStdString());
    }
    return Atom(deviceClass.name);
}

bool belongsToDriver(const api::Object& object, Atom driver)
{
    static const Atom driverLabel("claimboard.dev/driver");
    if (const std::string* named = api::findLabel(object.labels, driverLabel))
        return driver == std::string_view(*named);

    // A workload that merely has the driver in its name, such as dranet-test, is no DaemonSet's.
    const api::Owner* controller = object.kind == api::kind::Pod ? object.controller() : nullptr;
    if (controller && controller->kind != api::kind::DaemonSet)
        return false;
    const std::string& name = controller ? controller->name : object.name;
    return std::ranges::any_of(nameMarksOf(driver), [&](std::string_view mark) {
        return name.find(mark) != std::string::npos ||
               std::ranges::any_of(object.labels, [&](const api::Label& label) { return label.value == mark; });
    });
}

DriverPresence driverOn(const api::NodeEntry& node, Atom driver)
{
    DriverPresence presence;
    for (const auto& pod : node.pods) {
        if (!belongsToDriver(*pod, driver))
            continue;
        if (pod->phase == api::Pod::Phase::Running && pod->waits.empty())
            return {DriverPresence::State::Running, pod.get()};
        presence = {DriverPresence::State::Down, pod.get(),
                    std::string(pod->waits.empty() ? api::phaseName(pod->phase) : pod->waits.front().reason.view())};
    }
    return presence;
}

} // namespace claimboard::engine

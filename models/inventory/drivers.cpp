#include "inventory/drivers.h"

#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace claimboard::engine {

namespace {

/// What the names of a driver's DaemonSet and pods contain. A Helm release may add a prefix.
struct NameMark {
    std::string_view driver; ///< With a final slash, any resource of that domain.
    std::string_view mark;
};

constexpr NameMark nameMarks[]{
    {"gpu.nvidia.com", "nvidia-dra-driver-kubelet-plugin"},
    {"gpu.nvidia.com", "dra-driver-nvidia-gpu-kubelet-plugin"},
    {"gpu.nvidia.com", "nvidia-dra-driver-gpu-kubelet-plugin"},
    {"gpu.example.com", "dra-example-driver-kubeletplugin"},
    {"net.example.com", "dra-example-driver-kubeletplugin"},
    {"dra.cpu", "dra-driver-cpu"},
    {"dra.cpu", "dracpu"},
    {"gpu.amd.com", "k8s-gpu-dra-driver-kubeletplugin"},
    {"gpu.intel.com", "intel-gpu-resource-driver-kubelet-plugin"},
    {"gaudi.intel.com", "intel-gaudi-resource-driver-kubelet-plugin"},
    {"qat.intel.com", "intel-qat-resource-driver-kubelet-plugin"},
    {"tpu.google.com", "dra-driver-google-tpu-kubeletplugin"},
    {"dra.net", "dranet"},
    {"nvidia.com/", "nvidia-device-plugin"},
    {"nvidia.com/", "nvidia-gpu-device-plugin"},
    {"nvidia.com/", "hami-device-plugin"},
    {"amd.com/", "amdgpu-device-plugin"},
    {"amd.com/", "amd-gpu-device-plugin"},
    {"gpu.intel.com/", "intel-gpu-plugin"},
    {"habana.ai/", "habanalabs-device-plugin"},
    {"habana.ai/", "habana-ai-device-plugin"},
    {"aws.amazon.com/", "neuron-device-plugin"},
    {"vpc.amazonaws.com/efa", "efa-k8s-device-plugin"},
    {"google.com/tpu", "tpu-device-plugin"},
    {"rdma/", "rdma-shared-dp"},
    {"intel.com/", "sriov-device-plugin"},
    {"openshift.io/", "sriov-device-plugin"},
};

const Atom driverLabel("claimboard.dev/driver");

bool bearsMark(const api::Object& object, std::string_view mark)
{
    // A workload that merely has the driver in its name, such as dranet-test, is no DaemonSet's.
    const api::Owner* controller = object.kind == api::kind::Pod ? object.controller() : nullptr;
    if (controller && controller->kind != api::kind::DaemonSet)
        return false;
    const std::string& name = controller ? controller->name : object.name;
    const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    // These come with a device plugin, and are named after it.
    if (has("mps-control") || has("feature-discovery") || has("validator"))
        return false;
    return has(mark) ||
           std::ranges::any_of(object.labels, [&](const api::Label& label) { return label.value == mark; });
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
    if (const std::string* named = api::findLabel(object.labels, driverLabel))
        return driver == std::string_view(*named);
    // One pod serves both of NVIDIA's drivers.
    const std::string_view name = driver == "compute-domain.nvidia.com" ? "gpu.nvidia.com" : driver.view();
    return std::ranges::any_of(nameMarks, [&](const NameMark& row) {
        return (row.driver.ends_with('/') ? name.starts_with(row.driver) : name == row.driver) &&
               bearsMark(object, row.mark);
    });
}

bool isDriverPod(const api::Pod& pod)
{
    return api::findLabel(pod.labels, driverLabel) ||
           std::ranges::any_of(nameMarks, [&](const NameMark& row) { return bearsMark(pod, row.mark); });
}

DriverPresence driverOn(const api::NodeEntry& node, Atom driver)
{
    DriverPresence presence;
    for (const auto& pod : node.pods) {
        if (!belongsToDriver(*pod, driver))
            continue;
        // A pod that a simulation has placed has no state.
        if (pod->isRunning() || (pod->state.isEmpty() && pod->phase == api::Pod::Phase::Running))
            return {DriverPresence::State::Running, pod.get()};
        presence = {DriverPresence::State::Down, pod.get(), pod->state.string()};
    }
    return presence;
}

DriverPresence worstPresenceOf(const api::Snapshot& snapshot, Atom driver)
{
    DriverPresence worst;
    for (const auto& entry : snapshot.nodes()) {
        if (DriverPresence presence = driverOn(*entry.second, driver); presence.state > worst.state)
            worst = std::move(presence);
        if (worst.state == DriverPresence::State::Down)
            break;
    }
    return worst;
}

} // namespace claimboard::engine

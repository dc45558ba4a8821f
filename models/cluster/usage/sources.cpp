#include "cluster/usage/sources.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

bool isAppAmong(const api::Labels& labels, std::initializer_list<std::string_view> names)
{
    return std::ranges::any_of(labels, [&](const api::Label& label) {
        return (label.key == "app" || label.key == "app.kubernetes.io/name") &&
               std::ranges::count(names, label.value) > 0;
    });
}

bool mayBePrometheus(const api::Service& service)
{
    // A chart gives the name of its application to the services of its other parts too.
    const auto has = [&](std::string_view word) { return service.name.find(word) != std::string::npos; };
    if (has("exporter") || has("alertmanager") || has("pushgateway") || has("operator") || has("metrics"))
        return false;
    return isAppAmong(service.selector, {"prometheus"}) || isAppAmong(service.labels, {"prometheus"}) ||
           service.name.ends_with("prometheus") || has("prometheus-operated") || has("prometheus-server");
}

int exporterPortOf(const api::Pod& pod)
{
    constexpr int nvidia = 9400;
    constexpr int amd = 5000;
    constexpr int intel = 8080;
    if (isAppAmong(pod.labels, {"nvidia-dcgm-exporter", "nvidia-dcgm-exporter-dra", "dcgm-exporter"}))
        return nvidia;
    if (isAppAmong(pod.labels, {"xpumd"}))
        return intel;
    const bool isOfAmd =
        pod.name.find("amd") != std::string::npos || pod.ns.view().find("amd") != std::string_view::npos;
    return isOfAmd && pod.name.find("metrics-exporter") != std::string::npos ? amd : 0;
}

} // namespace

std::vector<api::ObjectKey> prometheusServicesIn(const api::Snapshot& snapshot)
{
    constexpr std::size_t mostTried = 6;
    std::vector<const api::Service*> services = snapshot.all<api::Service>();
    std::erase_if(services, [](const api::Service* service) { return !mayBePrometheus(*service); });
    std::ranges::stable_sort(services, {},
                             [](const api::Service* service) { return service->name != "prometheus-operated"; });
    std::vector<api::ObjectKey> keys;
    for (const api::Service* service : std::span(services).first(std::min(services.size(), mostTried)))
        keys.push_back(service->key());
    return keys;
}

std::string addressOfService(const Value& service)
{
    constexpr int usualPort = 9090;
    const Value::Array& ports = service["spec"]["ports"].items();
    if (ports.empty())
        return {};
    const auto usual = std::ranges::find_if(ports, [](const Value& port) {
        return port["port"] == Value(usualPort) || port["targetPort"] == Value(usualPort);
    });
    const Value& port = usual != ports.end() ? *usual : ports.front();
    return concat(service["metadata"]["namespace"].text(), "/", port["name"].text() == "https" ? "https:" : "",
                  service["metadata"]["name"].text(), ":", port["port"].scalarText());
}

std::vector<Exporter> exportersIn(const api::Snapshot& snapshot)
{
    std::vector<Exporter> exporters;
    for (const auto& [name, node] : snapshot.nodes()) {
        for (const api::PodPtr& pod : node->pods) {
            if (const int port = pod->phase == api::Pod::Phase::Running ? exporterPortOf(*pod) : 0; port != 0)
                exporters.push_back({pod->key(), name, port});
        }
    }
    return exporters;
}

} // namespace claimboard::cluster

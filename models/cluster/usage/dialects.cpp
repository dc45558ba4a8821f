#include "cluster/usage/dialects.h"

#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace claimboard::cluster {

namespace {

const std::string& firstLabelOf(const Series& series, std::initializer_list<std::string_view> labels)
{
    const auto* found = std::ranges::find_if(labels, [&](std::string_view label) { return !series[label].empty(); });
    return series[found != labels.end() ? *found : std::string_view()];
}

bool isExporterName(std::string_view pod)
{
    static const QRegularExpression pattern(toQString(exporterPodPattern));
    return pattern.match(toQString(pod)).hasMatch();
}

} // namespace

std::span<const Dialect> dialects()
{
    constexpr double percent = 0.01;
    constexpr double mebibyte = 1 << 20;
    // DCGM's exporter renamed its metrics in 4.9. A MIG instance has only the activity of its graphics engine.
    static const std::vector<Dialect> table{
        {Vendor::Nvidia,
         {"UUID", "GPU_I_ID"},
         {"Hostname", "hostname", "gpu", "pci_bus_id", "dra_driver_name", "dra_pool_name", "dra_device_name",
          "dra_mig_device_uuid"},
         {"GPU_I_PROFILE", "modelName"},
         {{"DCGM_FI_DEV_GPU_UTIL_RATIO"},
          {"DCGM_FI_DEV_GPU_UTIL", percent},
          {"DCGM_FI_PROF_GR_ENGINE_UTIL_RATIO"},
          {"DCGM_FI_PROF_GR_ENGINE_ACTIVE"}},
         {{"DCGM_FI_DEV_FB_USED_BYTES"}, {"DCGM_FI_DEV_FB_USED", mebibyte}},
         {{"DCGM_FI_DEV_XID_ERROR"}, {"DCGM_FI_DEV_XID_ERRORS"}}},
        {Vendor::Amd,
         {"hostname", "gpu_id", "gpu_partition_id"},
         {"card_model"},
         {"gpu_compute_partition_type"},
         {{"gpu_gfx_activity", percent}, {"amd_gpu_gfx_activity", percent}},
         {{"gpu_used_vram", mebibyte}, {"amd_gpu_used_vram", mebibyte}},
         {}},
        {Vendor::Intel,
         {"instance", "pci_bdf"},
         {"node", "hostname", "hw_model"},
         {},
         {{"hw_gpu_utilization_ratio"}, {"xpum_engine_ratio"}},
         {{"hw_memory_usage_bytes"}, {"xpum_memory_used_bytes"}},
         {}},
    };
    return table;
}

std::vector<std::string> knownMetrics()
{
    std::vector<std::string> names;
    for (const Dialect& dialect : dialects()) {
        for (const std::vector<Metric>* metrics : {&dialect.use, &dialect.memory, &dialect.xid}) {
            for (const Metric& metric : *metrics)
                names.emplace_back(metric.name);
        }
    }
    return names;
}

std::vector<Dialect> dialectsOf(const std::vector<std::string>& metrics)
{
    std::vector<Dialect> spoken(dialects().begin(), dialects().end());
    for (Dialect& dialect : spoken) {
        for (std::vector<Metric>* own : {&dialect.use, &dialect.memory, &dialect.xid})
            std::erase_if(*own, [&](const Metric& metric) { return std::ranges::count(metrics, metric.name) == 0; });
    }
    std::erase_if(spoken, [](const Dialect& dialect) { return dialect.use.empty(); });
    return spoken;
}

Meter Dialect::meterOf(const Series& series) const
{
    Meter meter{vendor};
    for (const std::string_view label : identity)
        meter.identity.push_back(series[label]);
    return meter;
}

Reading Dialect::describe(const Series& series) const
{
    return {.meter = meterOf(series),
            .host = firstLabelOf(series, {"node", "Hostname", "hostname"}),
            .exporter = isExporterName(series["pod"]) ? api::ObjectKey{Atom(series["namespace"]), series["pod"]}
                                                      : api::ObjectKey(),
            .index = firstLabelOf(series, {"gpu", "gpu_id", "pci_bdf"}),
            .model = firstLabelOf(series, {"modelName", "card_model", "hw_model"}),
            .uuid = series["UUID"],
            .partitionUuid = series["dra_mig_device_uuid"],
            .profile = series["GPU_I_PROFILE"],
            .pciAddress = series["pci_bdf"],
            .device = {Atom(series["dra_driver_name"]), Atom(series["dra_pool_name"]), Atom(series["dra_device_name"])},
            .share = shareOf(series)};
}

api::ObjectKey holderOf(const Series& series)
{
    const bool wasRenamed = !series["exported_pod"].empty();
    const std::string& name = series[wasRenamed ? "exported_pod" : "pod"];
    if (name.empty() || isExporterName(name))
        return {};
    return {Atom(firstLabelOf(series, {"exported_namespace", "namespace"})), name};
}

int xidOf(const Series& series)
{
    constexpr double highestCode = 9999;
    return static_cast<int>(std::clamp(series.value(), 0.0, highestCode));
}

double shareOf(const Series& series)
{
    static const std::map<QString, int> partitions{
        {QStringLiteral("dpx"), 2}, {QStringLiteral("tpx"), 3}, {QStringLiteral("qpx"), 4}, {QStringLiteral("cpx"), 8}};
    const auto found = partitions.find(toQString(series["gpu_compute_partition_type"]).toLower());
    return found != partitions.end() ? 1.0 / found->second
                                     : shareOfProfile(series["GPU_I_PROFILE"], series["modelName"]);
}

double shareOfProfile(std::string_view profile, std::string_view model)
{
    if (profile.size() < 2 || profile[1] != 'g' || profile[0] < '1' || profile[0] > '7')
        return 1;
    const bool hasFour = model.find("A30") != std::string_view::npos || model.find("RTX") != std::string_view::npos;
    return std::min((profile[0] - '0') / (hasFour ? 4.0 : 7.0), 1.0);
}

std::map<Meter, Reading> readingsOf(const Dialect& dialect, const std::vector<Series>& use)
{
    std::map<Meter, Reading> readings;
    for (const Series& series : use) {
        const api::ObjectKey holder = holderOf(series);
        const auto [entry, isNew] = readings.try_emplace(dialect.meterOf(series));
        Reading& reading = entry->second;
        const double highest = std::max(reading.use.value_or(0), std::clamp(series.value(), 0.0, 1.0));
        // A series with a holder also has the labels of that holder's device.
        if (isNew || (reading.pods.empty() && !holder.name.empty()))
            reading = dialect.describe(series);
        if (!holder.name.empty() && std::ranges::count(reading.pods, holder) == 0)
            reading.pods.push_back(holder);
        reading.use = highest;
        reading.seenAt = reading.quietSince = series.points.back().time;
    }
    return readings;
}

} // namespace claimboard::cluster

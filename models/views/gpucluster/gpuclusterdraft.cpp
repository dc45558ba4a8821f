#include "views/gpucluster/gpuclusterdraft.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::views {

namespace {

/// The fields that we know, in the order in which they are shown. Any other follows them under its own name.
std::vector<std::pair<std::string_view, QString>> gpuFieldCaptions()
{
    return {{"enabled", GpuClusterDraft::tr("Enabled")},
            {"repository", GpuClusterDraft::tr("Repository")},
            {"image", GpuClusterDraft::tr("Image")},
            {"version", GpuClusterDraft::tr("Version")},
            {"imagePullPolicy", GpuClusterDraft::tr("Pull policy")},
            {"imagePullSecrets", GpuClusterDraft::tr("Pull secrets")},
            {"featureGates", GpuClusterDraft::tr("Feature gates")},
            {"controller", GpuClusterDraft::tr("Controller")},
            {"kubeletPlugin", GpuClusterDraft::tr("Kubelet plugin")},
            {"healthcheck", GpuClusterDraft::tr("Health check")},
            {"healthcheckPort", GpuClusterDraft::tr("Health check port")},
            {"port", GpuClusterDraft::tr("Port")},
            {"args", GpuClusterDraft::tr("Arguments")},
            {"env", GpuClusterDraft::tr("Environment")},
            {"requests", GpuClusterDraft::tr("Resource requests")},
            {"limits", GpuClusterDraft::tr("Resource limits")},
            {"hostNetwork", GpuClusterDraft::tr("Host network")},
            {"hostPID", GpuClusterDraft::tr("Host PID")},
            {"hostPort", GpuClusterDraft::tr("Host port")},
            {"enablePodLabels", GpuClusterDraft::tr("Pod labels in metrics")},
            {"enablePodUID", GpuClusterDraft::tr("Pod UID in metrics")},
            {"podLabelAllowlistRegex", GpuClusterDraft::tr("Allowed pod labels")},
            {"rootFS", GpuClusterDraft::tr("Root file system")},
            {"driverInstallDir", GpuClusterDraft::tr("Driver folder")},
            {"kubeletRootDir", GpuClusterDraft::tr("Kubelet folder")},
            {"priorityClassName", GpuClusterDraft::tr("Priority class")},
            {"updateStrategy", GpuClusterDraft::tr("Update strategy")},
            {"rollingUpdate", GpuClusterDraft::tr("Rolling update")},
            {"maxUnavailable", GpuClusterDraft::tr("Max unavailable")},
            {"labels", GpuClusterDraft::tr("Labels")},
            {"annotations", GpuClusterDraft::tr("Annotations")},
            {"tolerations", GpuClusterDraft::tr("Tolerations")},
            {"config", GpuClusterDraft::tr("Metrics ConfigMap")},
            {"hpcJobMapping", GpuClusterDraft::tr("HPC job mapping")},
            {"service", GpuClusterDraft::tr("Service")},
            {"serviceMonitor", GpuClusterDraft::tr("Service monitor")},
            {"additionalLabels", GpuClusterDraft::tr("Additional labels")},
            {"directory", GpuClusterDraft::tr("Folder")},
            {"honorLabels", GpuClusterDraft::tr("Honor labels")},
            {"internalTrafficPolicy", GpuClusterDraft::tr("Internal traffic policy")},
            {"interval", GpuClusterDraft::tr("Interval")},
            {"name", GpuClusterDraft::tr("Name")},
            {"scrapeTimeout", GpuClusterDraft::tr("Scrape timeout")},
            {"type", GpuClusterDraft::tr("Type")}};
}

/// Turns the blocks of a schema into sections.
class GpuSectionBuilder
{
public:
    explicit GpuSectionBuilder(const Schema& schema)
        : m_schema(schema)
    {
    }

    std::vector<SettingSection> build() const
    {
        std::vector<SettingSection> sections;
        for (const auto& [path, title] : m_blocks) {
            SettingSection section{title};
            addBlock(section, FieldPath::parse(path), 0, {});
            std::erase_if(section.groups, [](const SettingGroup& group) { return group.settings.empty(); });
            if (!section.groups.empty())
                sections.push_back(std::move(section));
        }
        return sections;
    }

private:
    using Named = std::vector<std::pair<std::string_view, QString>>;

    static auto findName(const Named& names, std::string_view name)
    {
        return std::ranges::find(names, name, &Named::value_type::first);
    }

    /// Adds the block's own settings to the group at `groupIndex`, and a further group for each block inside it.
    void addBlock(SettingSection& section, const FieldPath& block, std::size_t groupIndex, const QString& title) const
    {
        if (groupIndex == section.groups.size())
            section.groups.push_back({title});
        std::vector<SchemaField> fields = m_schema.fieldsAt(block);
        std::ranges::stable_sort(fields, {},
                                 [&](const SchemaField& field) { return findName(m_captions, field.name); });

        for (const SchemaField& field : fields) {
            const FieldPath path = block.child(field.name);
            const auto known = findName(m_captions, field.name);
            const QString caption = known != m_captions.end() ? known->second : toQString(field.name);
            const bool isBlock = field.type == SchemaField::Type::Object && field.name != "podSecurityContext";
            if (findName(m_blocks, path.toString()) != m_blocks.end())
                continue;
            if (isBlock && field.name == "resources") {
                addBlock(section, path, groupIndex, title);
            } else if (isBlock && !m_schema.fieldsAt(path).empty()) {
                addBlock(section, path, section.groups.size(),
                         title.isEmpty() ? caption
                                         : GpuClusterDraft::tr("%1: %2", "group and part").arg(title, caption));
            } else if (std::optional<Setting> setting = Setting::at(m_schema, path)) {
                setting->caption = caption;
                if (field.name == "imagePullPolicy" && setting->columns.front().choices.empty())
                    setting->columns.front().choices = {"Always", "IfNotPresent", "Never"};
                section.groups[groupIndex].settings.push_back(std::move(*setting));
            } else {
                section.yamlOnly.append(toQString(field.name));
            }
        }
    }

    const Schema& m_schema;
    Named m_captions = gpuFieldCaptions();
    Named m_blocks{{"spec.draDriver", GpuClusterDraft::tr("DRA Driver")},
                   {"spec.draDriver.gpus", GpuClusterDraft::tr("GPUs")},
                   {"spec.draDriver.computeDomains", GpuClusterDraft::tr("Compute Domains")},
                   {"spec.dcgm", GpuClusterDraft::tr("DCGM")},
                   {"spec.dcgmExporter", GpuClusterDraft::tr("DCGM Exporter")},
                   {"spec.hostPaths", GpuClusterDraft::tr("Host Paths")},
                   {"spec.daemonsets", GpuClusterDraft::tr("DaemonSets")}};
};

const Value& valueAtOrNull(const Value& root, const FieldPath& path)
{
    static const Value nothing;
    const Value* found = path.find(root);
    return found ? *found : nothing;
}

} // namespace

GpuClusterDraft::GpuClusterDraft(const Schema& schema, Value manifest)
    : m_shape(gpuClusterShape(schema))
    , m_original(std::move(manifest))
    , m_manifest(m_original)
    , m_sections(GpuSectionBuilder(schema).build())
{
}

Value GpuClusterDraft::blank(const cluster::Cluster& cluster)
{
    return Value::object({{"apiVersion", gpuClusterVersion(cluster)},
                          {"kind", api::kind::GpuCluster.name()},
                          {"metadata", Value::object({{"name", "gpu-cluster"}})},
                          {"spec", Value::object({{"draDriver", Value::object()}})}});
}

const Value& GpuClusterDraft::valueOf(const Setting& setting) const
{
    return valueAtOrNull(m_manifest, setting.path);
}

void GpuClusterDraft::setValue(const Setting& setting, Value value)
{
    if (!value.isNull()) {
        setting.path.set(m_manifest, std::move(value));
        return;
    }
    // An empty block can switch an operand on, so it is kept only if the original manifest had it.
    setting.path.remove(m_manifest);
    for (FieldPath block = setting.path.parent();
         !block.find(m_original) && valueAtOrNull(m_manifest, block).members().empty(); block = block.parent())
        block.remove(m_manifest);
}

Value GpuClusterDraft::defaultOf(const Setting& setting) const
{
    const std::string path = setting.path.toString();
    if (path == "spec.draDriver.computeDomains.enabled" || path == "spec.dcgmExporter.enabled")
        return isGpuBlockOnByDefault(valueAtOrNull(m_manifest, setting.path.parent()), m_shape);
    if (!setting.defaultValue.isNull())
        return setting.defaultValue;

    // The operator applies these, so no schema states them.
    if (path == "spec.dcgm.enabled")
        return false;
    if (path.ends_with(".healthcheck.port") || path.ends_with(".healthcheckPort"))
        return path.starts_with("spec.draDriver.gpus.") ? 51516 : 51515;
    return {};
}

int GpuClusterDraft::countSetIn(const SettingSection& section) const
{
    int count = 0;
    for (const SettingGroup& group : section.groups) {
        for (const Setting& setting : group.settings)
            count += valueOf(setting).isNull() ? 0 : 1;
    }
    return count;
}

} // namespace claimboard::views

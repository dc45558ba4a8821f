#include "api/workloads/operators.h"

#include "base/text.h"
#include "manifest/patch/strategicpatch.h"

#include <algorithm>

namespace claimboard::api::operators {

namespace {

/// Builds a service's spec from its presets, its `baseRefs` and its own, in that order.
class LlmServiceSpec
{
public:
    LlmServiceSpec(const Value& manifest, Runtimes configs)
        : m_ns(manifest["metadata"]["namespace"].text())
        , m_configs(configs)
    {
        const Value own = manifest["spec"].isObject() ? manifest["spec"] : Value::object();
        std::vector<std::string> names;
        for (const Value& ref : own["baseRefs"].items())
            names.push_back(ref["name"].string());
        // Which presets apply depends on what the others say.
        const std::vector<std::string> presets = presetsFor(merged(names, own));
        names.insert(names.begin(), presets.begin(), presets.end());
        m_spec = merged(names, own);
    }

    const Value& spec() const { return m_spec; }
    /// The first config that was not found.
    const std::string& missing() const { return m_missing; }

    static bool hasScheduler(const Value& spec)
    {
        const Value& scheduler = spec["router"]["scheduler"];
        return scheduler.isObject() && !scheduler["pool"].contains("ref");
    }

private:
    static std::vector<std::string> presetsFor(const Value& spec)
    {
        const auto presetOf = [](const Value& part, std::string_view role) {
            const bool isPipeline = part["parallelism"].contains("pipeline");
            const char* shape = isPipeline ? "worker-pipeline-parallel" : "worker-data-parallel";
            return concat("kserve-config-llm-", role, part.contains("worker") ? shape : "template");
        };
        std::vector<std::string> names{presetOf(spec, spec.contains("prefill") ? "decode-" : "")};
        if (spec.contains("prefill"))
            names.push_back(presetOf(spec["prefill"], "prefill-"));
        if (hasScheduler(spec))
            names.emplace_back("kserve-config-llm-scheduler");
        return names;
    }

    /// KServe looks in the service's namespace and then in its own, which goes by several names.
    const GenericObject* find(const std::string& name) const
    {
        const GenericObject* found = nullptr;
        for (const GenericObject* config : m_configs) {
            const bool isOfKServe = config->ns == "kserve" || name.starts_with("kserve-config-");
            if (config->name == name && (config->ns == m_ns || (isOfKServe && !found)))
                found = config;
        }
        return found;
    }

    Value merged(const std::vector<std::string>& names, const Value& own)
    {
        Value spec;
        for (const std::string& name : names) {
            if (const GenericObject* config = find(name); config && config->content["spec"].isObject())
                spec = applyStrategicPatch(std::move(spec), config->content["spec"]);
            else if (m_missing.empty())
                m_missing = name;
        }
        return applyStrategicPatch(std::move(spec), own);
    }

    std::string_view m_ns;
    Runtimes m_configs;
    Value m_spec;
    std::string m_missing;
};

PodSetSource llmSet(std::string name, std::string field, const Value& podSpec, const std::string& component)
{
    PodSetSource set{.name = std::move(name), .partField = std::move(field)};
    set.made.set("spec", podSpec);
    set.addLabels("app.kubernetes.io/", {{"component", "llminferenceservice-" + component}});
    set.traits.identity = set.labels;
    return set;
}

std::int64_t llmGroupSize(const Value& parallelism)
{
    const std::int64_t local = std::max<std::int64_t>(countOr(parallelism["dataLocal"], 1), 1);
    return std::max<std::int64_t>(countOr(parallelism["pipeline"], countOr(parallelism["data"], 1) / local), 1);
}

/// Of the service itself, or of its `prefill`.
PodSets llmServers(const Value& spec, bool isPrefill, const std::string& service)
{
    const Value& part = isPrefill ? spec["prefill"] : spec;
    const std::string field = isPrefill ? "spec.prefill." : "spec.";
    const std::string suffix = isPrefill ? "-prefill" : "";
    const std::string role = isPrefill ? "prefill" : (spec.contains("prefill") ? "decode" : "both");
    const std::string name = role == "both" ? "main" : role;
    const std::int64_t replicas = countOr(part["replicas"], 1);
    PodSets sets;
    if (part.contains("worker")) {
        const bool hasOwn = part.contains("template");
        const char* leader = hasOwn ? "template" : "worker";
        sets = {llmSet(name, field + leader, part[leader], concat("workload-", hasOwn ? "leader" : "worker", suffix)),
                llmSet(name + "-worker", field + "worker", part["worker"], "workload-worker" + suffix)};
        for (PodSetSource& set : sets)
            arrangeInGroups(set, &set == &sets.front(), concat(service, "-kserve-mn", suffix), replicas,
                            llmGroupSize(part["parallelism"]));
    } else {
        sets = {llmSet(name, field + "template", part["template"], "workload" + suffix)};
        sets.front().count = replicas;
    }
    sets.front().addLabels("", {{"kserve.io/component", "workload"}, {"llm-d.ai/role", role}});
    for (PodSetSource& set : sets) {
        set.made.edit("metadata").set("labels", part["labels"]);
        mountModel(set.made.edit("spec"), spec["model"]["uri"].text());
        if (isPrefill)
            set.traits.podsPerReplica = 0;
    }
    return sets;
}

} // namespace

PodSets llmInferenceServicePods(const Value& manifest, Runtimes runtimes)
{
    const LlmServiceSpec merged(manifest, runtimes);
    const Value& spec = merged.spec();
    const std::string service = nameToBe(manifest);
    PodSets sets = llmServers(spec, false, service);
    if (spec.contains("prefill"))
        std::ranges::move(llmServers(spec, true, service), std::back_inserter(sets));
    if (LlmServiceSpec::hasScheduler(spec)) {
        const Value& scheduler = spec["router"]["scheduler"];
        PodSetSource& set = sets.emplace_back(
            llmSet("scheduler", "spec.router.scheduler.template", scheduler["template"], "router-scheduler"));
        set.count = countOr(scheduler["replicas"], 1);
        set.traits.podsPerReplica = 0;
        if (scheduler.contains("tokenizer"))
            set.leaveUnmodelled("tokenizer");
    }
    for (PodSetSource& set : sets) {
        set.addLabels("app.kubernetes.io/", {{"name", service}, {"part-of", "llminferenceservice"}});
        set.ready = isConditionTrue(manifest["status"], "Ready") ? set.count : 0;
        if (!merged.missing().empty())
            set.lackRuntime(concat(kind::LlmInferenceServiceConfig, " ", merged.missing()));
    }
    return sets;
}

} // namespace claimboard::api::operators

#include "differential/podscenario.h"

namespace claimboard::testing {

namespace {

std::string generateTopologyKey(PodScenario& scenario)
{
    return scenario.chance(25) ? scenario.rackLabel()
                               : scenario.oneOf({"kubernetes.io/hostname", "topology.kubernetes.io/zone"});
}

Value generateSelector(PodScenario& scenario, const std::string& app)
{
    if (scenario.chance(55))
        return yaml("matchLabels: {app: %1}", app);
    return yaml("matchExpressions: [{key: tier, operator: %1, values: [%2]}]", scenario.oneOf({"In", "In", "NotIn"}),
                scenario.oneOf({"front", "back"}));
}

void addPodAffinity(PodScenario& scenario, const std::string& app, Value& spec)
{
    Value term = Value::object(
        {{"topologyKey", generateTopologyKey(scenario)}, {"labelSelector", generateSelector(scenario, app)}});
    if (scenario.chance(15))
        term.set(scenario.oneOf({"matchLabelKeys", "mismatchLabelKeys"}), yaml("[revision]"));
    if (scenario.chance(10))
        term.set("namespaceSelector", yaml("matchLabels: {scenario: %1}", scenario.name));
    Value& rules = spec.edit("affinity").edit(scenario.oneOf({"podAffinity", "podAntiAffinity", "podAntiAffinity"}));
    if (scenario.chance(55))
        rules.edit("requiredDuringSchedulingIgnoredDuringExecution").append(term);
    else
        rules.edit("preferredDuringSchedulingIgnoredDuringExecution")
            .append(Value::object({{"weight", scenario.between(1, 100)}, {"podAffinityTerm", term}}));
}

void addSpread(PodScenario& scenario, const std::string& app, Value& spec)
{
    const std::string key = generateTopologyKey(scenario);
    const bool isRequired = scenario.chance(60);
    Value rule = yaml("{topologyKey: %1, maxSkew: %2, whenUnsatisfiable: %3}", key, scenario.between(1, 2),
                      isRequired ? "DoNotSchedule" : "ScheduleAnyway");
    rule.set("labelSelector", generateSelector(scenario, app));
    if (isRequired && scenario.chance(20))
        rule.set("minDomains", scenario.between(2, 4));
    if (scenario.chance(30))
        rule.set("nodeTaintsPolicy", "Honor");
    // With any other key, the nodes of other scenarios would count.
    if (key == scenario.rackLabel() && scenario.chance(40))
        rule.set("nodeAffinityPolicy", "Ignore");
    if (scenario.chance(25))
        rule.set("matchLabelKeys", yaml("[revision]"));
    Value& rules = spec.edit("topologySpreadConstraints");
    if (rules.at(0)["topologyKey"] != rule["topologyKey"])
        rules.append(rule);
}

void addVolume(PodScenario& scenario, Value& spec)
{
    Value volume = yaml("name: data");
    if (scenario.chance(50))
        volume.edit("ephemeral").edit("volumeClaimTemplate").set("spec", generateVolumeClaimSpec(scenario));
    else
        volume.edit("persistentVolumeClaim").set("claimName", scenario.chance(95) ? "shared" : "missing");
    spec.edit("volumes").append(volume);
}

void addNodeRules(PodScenario& scenario, Value& spec)
{
    if (scenario.chance(12))
        spec.edit("nodeSelector").set("disk", scenario.oneOf({"ssd", "ssd", "hdd"}));
    if (scenario.chance(30))
        spec.set("tolerations", yaml("[{key: dedicated, operator: Exists}]"));
    if (scenario.themes.preferences && scenario.chance(50))
        spec.edit("affinity")
            .set("nodeAffinity", yaml(R"(
            preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: %1, preference: {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}}
            - {weight: %2, preference: {matchExpressions: [{key: %3, operator: In, values: [r1]}]}})",
                                      scenario.between(1, 100), scenario.between(1, 100), scenario.rackLabel()));
}

Value generateContainer(PodScenario& scenario, const char* name, bool isHardened)
{
    Value container = yaml("{name: %1, image: app}", name);
    container.set("resources", generateResources(scenario));
    if (isHardened)
        container.set("securityContext", yaml("{allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, "
                                              "runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}"));
    return container;
}

} // namespace

Value generateResources(PodScenario& scenario)
{
    Value resources = Value::object();
    if (scenario.chance(8))
        return resources;
    const int cpu = scenario.between(1, scenario.themes.priorities ? 18 : 12) * 250;
    const int memory = scenario.between(1, 24) * 256;
    if (scenario.chance(90))
        resources.set("requests", yaml("{cpu: %1m, memory: %2Mi}", cpu, memory));
    if (scenario.chance(40))
        resources.set("limits", yaml("{cpu: %1m, memory: %2Mi}", cpu * scenario.between(1, 3), memory));
    if (scenario.chance(20))
        resources.edit("limits").set("nvidia.com/gpu", scenario.between(1, 2));
    return resources;
}

Value generateVolumeClaimSpec(PodScenario& scenario)
{
    Value spec =
        yaml("{accessModes: [ReadWriteOnce], resources: {requests: {storage: %1}}}", scenario.oneOf({"1Gi", "10Gi"}));
    if (scenario.chance(70))
        spec.set("storageClassName", scenario.oneOf({"zonal", "local"}));
    return spec;
}

Value generatePodTemplate(PodScenario& scenario, const std::string& app, bool mayPreempt, Families& families)
{
    const PodScenario::Themes& themes = scenario.themes;
    const auto draws = [&](bool isTheme, int percent, std::string_view family) {
        const bool isDrawn = isTheme && scenario.chance(percent);
        if (isDrawn)
            families.insert(family);
        return isDrawn;
    };
    Value spec = yaml("nodeSelector: {scenario: %1}", scenario.name);
    const bool isHardened = themes.policies && scenario.chance(75);
    Value main = generateContainer(scenario, "main", isHardened);
    if (mayPreempt && scenario.chance(60))
        main.edit("resources") = yaml("requests: {cpu: %1, memory: 2Gi}", scenario.between(3, 8));
    if (themes.images)
        main.set("image", scenario.name);
    if (scenario.chance(12)) {
        Value first = generateContainer(scenario, "first", isHardened);
        if (scenario.chance(50))
            first.set("restartPolicy", "Always");
        spec.edit("initContainers").append(first);
    }
    addNodeRules(scenario, spec);
    for (const int percent : {60, 20}) {
        if (draws(themes.affinity, percent, "pod affinity"))
            addPodAffinity(scenario, app, spec);
        if (draws(themes.spread, percent, "topology spread"))
            addSpread(scenario, app, spec);
    }
    if (draws(themes.ports, 55, "host ports"))
        main.set("ports",
                 yaml("[{containerPort: 80, hostPort: %1, protocol: %2, hostIP: '%3'}]", scenario.between(80, 81),
                      scenario.oneOf({"TCP", "TCP", "UDP"}), scenario.oneOf({"", "", "192.0.2.1", "192.0.2.2"})));
    if (draws(themes.volumes, 55, "volumes"))
        addVolume(scenario, spec);
    if (draws(themes.devices, 55, "devices"))
        spec.set("resourceClaims", yaml("[{name: gpu, resourceClaimTemplateName: gpu}]"));
    if (draws(themes.policies, 25, "runtime classes"))
        spec.set("runtimeClassName", scenario.chance(92) ? scenario.oneOf({"heavy", "fast"}) : "missing");
    if (draws(themes.priorities || themes.nominee, mayPreempt ? 90 : 60, "priority classes"))
        spec.set("priorityClassName", mayPreempt ? scenario.oneOf({"high", "high", "top", "polite"})
                                                 : scenario.oneOf({"low", "low", "low", "polite"}));
    spec.edit("containers").append(main);
    return Value::object({{"metadata", yaml("labels: {app: %1, tier: %2, revision: r%3}", app,
                                            scenario.oneOf({"front", "back"}), ++scenario.serial)},
                          {"spec", spec}});
}

} // namespace claimboard::testing

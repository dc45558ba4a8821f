#include "differential/podscenario.h"

namespace claimboard::testing {

namespace {

using Verb = Question::Verb;

template <typename T>
const T& anyOf(PodScenario& scenario, const std::vector<T>& choices)
{
    return choices[scenario.between(0, static_cast<int>(choices.size()) - 1)];
}

/// Those of the scenario's pods and workloads that exist, as the server has them.
std::vector<const Value*> liveWorkloads(const PodScenario& scenario, const Objects& objects)
{
    std::vector<const Value*> live;
    for (const auto& entry : scenario.applied) {
        if (const auto found = objects.find(keyOf(entry.second.subject)); found != objects.end())
            live.push_back(&found->second);
    }
    return live;
}

bool isComplete(const Value& workload, const Objects& objects)
{
    const std::vector<const Value*> pods = podsOfApp(objects, nameOf(workload));
    const auto isCurrent = [&](const Value* pod) {
        return pod == &workload || labelOf(*pod, "revision") == labelOf(workload["spec"]["template"], "revision");
    };
    return hasCondition(workload, "Failed") ||
           (countBound(pods) == replicasOf(workload) && std::ranges::all_of(pods, isCurrent));
}

Value generateQuota(PodScenario& scenario)
{
    Value spec = yaml("hard: {pods: %1}", scenario.between(4, 16));
    Value& hard = spec.edit("hard");
    if (scenario.chance(50))
        hard.set(scenario.oneOf({"cpu", "requests.cpu", "limits.cpu"}), scenario.between(6, 30));
    if (scenario.chance(30))
        hard.set("requests.memory", concat(std::to_string(scenario.between(10, 50)), "Gi"));
    if (scenario.chance(25)) {
        spec.set("scopeSelector", yaml("matchExpressions: [%1]",
                                       scenario.oneOf({"{scopeName: NotBestEffort, operator: Exists}",
                                                       "{scopeName: NotTerminating, operator: Exists}",
                                                       "{scopeName: PriorityClass, operator: NotIn, values: [low]}"})));
    } else {
        hard.set("requests.nvidia.com/gpu", scenario.between(1, 6));
        hard.set("gpu.deviceclass.resource.k8s.io/devices", scenario.between(2, 6));
        hard.set("persistentvolumeclaims", scenario.between(3, 8));
    }
    return scenario.manifest("v1", "ResourceQuota", "quota", Value::object({{"spec", spec}}));
}

Value generatePolicy(PodScenario& scenario, const Objects& objects)
{
    if (!objects.contains("ResourceQuota/quota") && scenario.chance(50))
        return generateQuota(scenario);
    if (!objects.contains("LimitRange/limits") && scenario.chance(65))
        return scenario.manifest(
            "v1", "LimitRange", "limits",
            yaml("spec: {limits: [%1]}",
                 scenario.oneOf({"{type: Container, default: {cpu: 3, memory: 6Gi}, defaultRequest: {cpu: 1}}",
                                 "{type: Container, max: {cpu: 5}, min: {cpu: 500m}}",
                                 "{type: Container, default: {cpu: 3}, maxLimitRequestRatio: {cpu: 2}}",
                                 "{type: Pod, min: {memory: 1Gi}}"})));
    return scenario.manifest("v1", "Namespace", scenario.name,
                             yaml("metadata: {labels: {pod-security.kubernetes.io/enforce: %1}}",
                                  scenario.oneOf({"baseline", "restricted"})));
}

Value generateBudget(PodScenario& scenario, const std::string& app)
{
    return scenario.manifest("policy/v1", "PodDisruptionBudget", app,
                             yaml("spec: {selector: {matchLabels: {app: %1}}, %2}", app,
                                  scenario.oneOf({"minAvailable: 1", "minAvailable: 2", "minAvailable: 50%",
                                                  "maxUnavailable: 1", "maxUnavailable: 1", "maxUnavailable: 0"})));
}

Question generateWorkload(PodScenario& scenario, bool mayPreempt, bool mayBeJob)
{
    const std::string app = "app" + std::to_string(++scenario.serial);
    Question question;
    Value pod = generatePodTemplate(scenario, app, mayPreempt, question.families);
    if (scenario.chance(mayPreempt ? 60 : 15)) {
        question.subject = scenario.manifest("v1", "Pod", app, pod);
        return question;
    }
    Value spec;
    const char* kind = "Deployment";
    if (mayBeJob && scenario.chance(15)) {
        kind = "Job";
        pod.edit("spec").set("restartPolicy", "Never");
        // The controller waits ten seconds after the first pod that it loses, and twice as long after each further one.
        spec = yaml("{parallelism: %1, backoffLimit: %2}", scenario.between(1, 2), scenario.between(0, 2));
        if (scenario.chance(30))
            spec.set("podFailurePolicy",
                     yaml("rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]"));
    } else if (mayBeJob && scenario.setting != Setting::Sampled && scenario.chance(10)) {
        kind = "DaemonSet";
        question.families.insert("DaemonSets");
        spec = yaml("{selector: {matchLabels: {app: %1}}, updateStrategy: {rollingUpdate: {%2}}}", app,
                    scenario.oneOf({"maxUnavailable: 100%", "maxSurge: 100%, maxUnavailable: 0"}));
    } else {
        spec = yaml("selector: {matchLabels: {app: %1}}", app);
        if (scenario.chance(90))
            spec.set("replicas", scenario.between(2, 6));
        if (scenario.chance(30)) {
            kind = "StatefulSet";
            spec.set("podManagementPolicy", scenario.oneOf({"OrderedReady", "Parallel"}));
            if (scenario.themes.volumes && scenario.chance(60)) {
                question.families.insert("volumes");
                spec.edit("volumeClaimTemplates")
                    .append(Value::object(
                        {{"metadata", yaml("name: state")}, {"spec", generateVolumeClaimSpec(scenario)}}));
            }
        } else if (scenario.chance(60)) {
            spec.set("strategy", yaml(scenario.oneOf({"type: Recreate", "rollingUpdate: {maxUnavailable: 0}",
                                                      "rollingUpdate: {maxSurge: 0, maxUnavailable: 1}"})));
        }
    }
    spec.set("template", pod);
    question.subject = scenario.manifest(spec.contains("parallelism") ? "batch/v1" : "apps/v1", kind, app,
                                         Value::object({{"spec", spec}}));
    return question;
}

Question generateUpdate(PodScenario& scenario, const std::string& app)
{
    Question question = scenario.applied.at(app);
    question.families.insert("apply and rollouts");
    if (question.subject["kind"].text() != "DaemonSet" && scenario.chance(25))
        return {Verb::Scale, question.subject, question.families, scenario.between(1, 7)};
    Value& spec = question.subject.edit("spec");
    if (scenario.chance(5)) {
        spec.edit("selector").edit("matchLabels").set("tier", labelOf(spec["template"], "tier"));
        return question;
    }
    Value& pod = spec.edit("template");
    pod.edit("metadata").edit("labels").set("revision", "r" + std::to_string(++scenario.serial));
    if (scenario.chance(60))
        pod.edit("spec").edit("containers").editItems().front().set("resources", generateResources(scenario));
    return question;
}

void addFamiliesOfCluster(const PodScenario& scenario, const Objects& objects, Families& families)
{
    if (scenario.themes.nominee)
        families.insert("nominated pods");
    if (scenario.themes.resizes)
        families.insert("resizes");
    if (objects.contains("ResourceQuota/quota"))
        families.insert("quotas");
    if (objects.contains("LimitRange/limits"))
        families.insert("limit ranges");
    if (!labelOf(objects.at("Namespace/" + scenario.name), "pod-security.kubernetes.io/enforce").empty())
        families.insert("Pod Security");
}

/// Not while a daemon waits, whose copy would wait too, and race the other pods for the new node.
bool mayBeCopied(const std::string& node, const Objects& objects)
{
    return !objects.contains(concat("Node/", node, "-new-1")) &&
           !objects.at("Node/" + node)["spec"].contains("unschedulable") &&
           std::ranges::none_of(allOf(objects, "Pod"),
                                [](const Value* pod) { return isDaemon(*pod) && nodeOf(*pod).empty(); });
}

/// Fills each node with one pod, lets six more wait, and then makes room three times.
Question chooseContention(PodScenario& scenario, const Objects& objects)
{
    constexpr int waiters = 6;
    const int step = scenario.serial++;
    const Value& node = objects.at("Node/" + scenario.nodeName(step % scenario.nodes));
    if (step >= scenario.nodes + waiters) {
        // A pod that has just been refused lets others pass for up to ten seconds.
        constexpr std::chrono::seconds backoff{11};
        const bool addsNode = step % scenario.nodes == 0;
        return {addsNode ? Verb::AddNode : Verb::Delete,
                addsNode ? node : objects.at("Pod/app" + std::to_string(step % scenario.nodes)),
                {"several waiting pods"},
                0,
                backoff};
    }
    const bool isHolder = step < scenario.nodes;
    const std::string app = "app" + std::to_string(step);
    return {
        Verb::Apply,
        scenario.manifest("v1", "Pod", app,
                          yaml(R"(
        metadata: {labels: {app: %1}}
        spec: {nodeSelector: {%2}, priorityClassName: '%3',
               containers: [{name: main, image: app, resources: {requests: {cpu: %4m}}}]})",
                               app, isHolder ? "kubernetes.io/hostname: " + nameOf(node) : "scenario: " + scenario.name,
                               isHolder ? "top" : scenario.oneOf({"", "", "polite"}),
                               isHolder ? node["status"]["allocatable"]["cpu"].string() + "000"
                                        : std::to_string(scenario.between(25, 40) * 100)))};
}

/// Room is freed only while at most one workload waits, since the order of several is a race in the scheduler's queue.
Question chooseQuestion(PodScenario& scenario, const Objects& objects)
{
    const std::vector<const Value*> live = liveWorkloads(scenario, objects);
    std::vector<const Value*> waiting = live;
    std::erase_if(waiting, [&](const Value* workload) { return isComplete(*workload, objects); });
    std::vector<const Value*> replicated = live;
    std::erase_if(replicated, [](const Value* workload) {
        return !(*workload)["spec"].contains("replicas") && (*workload)["kind"].text() != "DaemonSet";
    });
    const bool isCalm = waiting.empty() && !scenario.themes.nominee;
    // A Job or DaemonSet shows in no way that its pods are refused, so nothing could tell that from the pause before a
    // retry.
    const bool hasJob = !allOf(objects, "Job").empty() || !allOf(objects, "DaemonSet").empty();
    const bool mayBeJob = !objects.contains("ResourceQuota/quota");

    if (waiting.size() > 1 || (!waiting.empty() && scenario.chance(85))) {
        const Value* waiter = anyOf(scenario, waiting);
        const bool hasAllPods = std::ssize(podsOfApp(objects, nameOf(*waiter))) == replicasOf(*waiter) &&
                                (*waiter)["status"]["updatedReplicas"] == (*waiter)["status"]["replicas"];
        if (const std::string node = scenario.nodeName(scenario.between(1, scenario.nodes - 1));
            hasAllPods && waiting.size() == 1 && mayBeCopied(node, objects) && scenario.chance(40))
            return {Verb::AddNode, objects.at("Node/" + node), {"added nodes"}};
        return {Verb::Delete,
                *(hasAllPods && waiting.size() == 1 && scenario.chance(50) ? anyOf(scenario, live) : waiter),
                {"waiting pods"}};
    }
    if (scenario.themes.policies && waiting.empty() && !hasJob && scenario.chance(30))
        return {Verb::Apply, generatePolicy(scenario, objects)};
    if (isCalm && !replicated.empty()) {
        const std::string app = nameOf(*anyOf(scenario, replicated));
        if (scenario.chance(25))
            return generateUpdate(scenario, app);
        if (!objects.contains("PodDisruptionBudget/" + app) && !objects.contains("DaemonSet/" + app) &&
            scenario.chance(30))
            return {Verb::Apply, generateBudget(scenario, app)};
    }
    if (const std::vector<const Value*> pods = allOf(objects, "Pod"); isCalm && live.size() > 1 && !pods.empty()) {
        const Value& node = objects.at("Node/" + nodeOf(*anyOf(scenario, pods)));
        if (!node["spec"].contains("unschedulable") && scenario.chance(scenario.themes.priorities ? 25 : 50))
            return {Verb::Drain, node, {"drains"}};
    }
    return generateWorkload(scenario, isCalm && live.size() > 1 && scenario.themes.priorities, mayBeJob);
}

} // namespace

Question generateQuestion(PodScenario& scenario, const Objects& objects)
{
    Question question = scenario.setting == Setting::Contention ? chooseContention(scenario, objects)
                                                                : chooseQuestion(scenario, objects);
    if (scenario.setting == Setting::Packing || scenario.setting == Setting::Sampled)
        question.families.insert(scenario.setting == Setting::Packing ? "packing" : "sampled nodes");
    addFamiliesOfCluster(scenario, objects, question.families);
    return question;
}

} // namespace claimboard::testing

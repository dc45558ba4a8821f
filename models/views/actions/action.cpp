#include "views/actions/action.h"

#include "api/codec/decode.h"
#include "api/ownership.h"
#include "api/queues/kueue.h"
#include "manifest/fieldpath.h"
#include "manifest/patch/patch.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

struct ActionText {
    Q_DECLARE_TR_FUNCTIONS(Action)
};

bool isNode(const api::Object& object)
{
    return object.kind == api::kind::Node;
}

bool canUncordon(const api::Object& object)
{
    const auto* node = api::objectAs<api::Node>(&object);
    return node && node->isCordoned;
}

bool canCordon(const api::Object& object)
{
    return isNode(object) && !canUncordon(object);
}

/// The kubelet keeps a static pod running, whatever becomes of its mirror.
bool canEvict(const api::Object& object)
{
    const auto* pod = api::objectAs<api::Pod>(&object);
    return pod && pod->occupiesNode() && pod->deleted == 0 &&
           !(pod->controller() && pod->controller()->kind == api::kind::Node);
}

/// Null for a workload that has ended, and for one whose owner would undo the change.
const api::Workload* steerableWorkload(const api::Object& object)
{
    const auto* workload = api::objectAs<api::Workload>(&object);
    if (!workload || workload->isFinished || workload->deleted != 0)
        return nullptr;
    const api::WorkloadKind* owner = object.controller() ? api::findWorkloadKind(object.controller()->kind) : nullptr;
    return !owner || owner->runsOnSchedule ? workload : nullptr;
}

bool canScale(const api::Object& object)
{
    const api::Workload* workload = steerableWorkload(object);
    return workload && !workload->traits().countField.empty();
}

bool canRestart(const api::Object& object)
{
    const api::Workload* workload = steerableWorkload(object);
    // What takes its templates from a runtime has none to annotate.
    return workload && workload->replacesPods && workload->traits().runtimeKinds.empty() &&
           !workload->traits().runsOnSchedule && !workload->isSuspended;
}

bool canSuspend(const api::Object& object)
{
    const api::Workload* workload = steerableWorkload(object);
    return workload && !workload->traits().suspendField.empty() && !workload->isSuspended;
}

bool canResume(const api::Object& object)
{
    const api::Workload* workload = steerableWorkload(object);
    // Kueue resumes a job when it admits it, and suspends again one that someone else has resumed.
    return workload && !workload->traits().suspendField.empty() && workload->isSuspended &&
           !api::findLabel(workload->labels, api::queueNameLabel);
}

/// As `kubectl rollout restart` does.
Value restartPatch(const api::WorkloadKind& kind, const Value& manifest, api::Time now)
{
    Value restarted = manifest;
    bool isInList = false;
    for (const api::PodSetSource& podSet : kind.podSets(manifest)) {
        isInList |= podSet.field.find('[') != std::string::npos;
        if (Value* podTemplate = FieldPath::parse(podSet.field).find(restarted))
            podTemplate->edit("metadata")
                .edit("annotations")
                .set("kubectl.kubernetes.io/restartedAt", api::formatTime(now));
    }
    Value patch = createMergePatch(manifest, restarted);
    // A merge patch replaces a list whole, which must not undo a change that was made meanwhile.
    if (isInList)
        patch.edit("metadata").set("resourceVersion", manifest["metadata"]["resourceVersion"]);
    return patch;
}

Value patchFor(const Action& action, const Value& manifest, api::Time now)
{
    using enum Action::Verb;
    const api::WorkloadKind* kind = api::findWorkloadKind(action.target.kind);
    Value patch = Value::object();
    if (!kind)
        patch.edit("spec").set("unschedulable", action.verb != Uncordon);
    else if (action.verb == Scale)
        patch.edit("spec").set(kind->countField, action.count.value_or(scaledCountOf(manifest)));
    else if (action.verb == Restart)
        patch = restartPatch(*kind, manifest, now);
    else
        FieldPath::parse(kind->suspendField).set(patch, action.verb == Suspend);
    return patch;
}

std::optional<Action> actionMaking(const engine::Change& change)
{
    using enum Action::Verb;
    const auto onNode = [](Action::Verb verb, Atom node) { return Action{verb, {api::kind::Node, {}, node.string()}}; };
    if (const auto* cordon = std::get_if<engine::Cordon>(&change))
        return onNode(Cordon, cordon->node);
    if (const auto* uncordon = std::get_if<engine::Uncordon>(&change))
        return onNode(Uncordon, uncordon->node);
    if (const auto* drain = std::get_if<engine::Drain>(&change))
        return onNode(Drain, drain->node);
    if (const auto* evict = std::get_if<engine::Evict>(&change))
        return Action{Evict, {api::kind::Pod, evict->pod.ns, evict->pod.name}};
    if (const auto* remove = std::get_if<engine::Remove>(&change)) {
        // Suspending a job frees its devices as deleting it would. The runs of a schedule would go on.
        const api::WorkloadKind* kind = api::findWorkloadKind(remove->object.kind);
        return Action{kind && !kind->runsOnSchedule ? Suspend : Evict, remove->object};
    }
    if (const auto* scale = std::get_if<engine::Scale>(&change))
        return Action{Scale, scale->workload, scale->replicas};
    return std::nullopt;
}

} // namespace

std::vector<ActionInfo> actionTable()
{
    using enum Action::Verb;
    return {
        {Cordon, ActionText::tr("Cordon"), ActionText::tr("Cordon %1?"),
         ActionText::tr("No new pod is scheduled there. Those that it has keep running."),
         ActionText::tr("Cordoned %1 in %2."), canCordon},
        {Uncordon, ActionText::tr("Uncordon"), ActionText::tr("Uncordon %1?"),
         ActionText::tr("Pods can be scheduled there again."), ActionText::tr("Uncordoned %1 in %2."), canUncordon},
        {Drain, ActionText::tr("Drain"), ActionText::tr("Drain %1?"),
         ActionText::tr("It is cordoned, and its pods are evicted as their disruption budgets allow. Static pods and "
                        "those of DaemonSets stay."),
         ActionText::tr("Drained %1 in %2."), isNode, true},
        {Evict, ActionText::tr("Evict"), ActionText::tr("Evict %1?"),
         ActionText::tr("It ends, if its disruption budget allows that."), ActionText::tr("Evicted %1 in %2."),
         canEvict, true, "create/eviction"},
        {Scale, ActionText::tr("Scale"), ActionText::tr("Scale %1?"),
         ActionText::tr("An autoscaler or a deployment tool may change the number again."),
         ActionText::tr("Scaled %1 in %2."), canScale},
        {Restart, ActionText::tr("Restart"), ActionText::tr("Restart %1?"),
         ActionText::tr("Its pods are replaced as in an update, and get new claims from their templates."),
         ActionText::tr("Began to restart %1 in %2."), canRestart, true},
        {Suspend, ActionText::tr("Suspend"), ActionText::tr("Suspend %1?"),
         ActionText::tr("It makes no pods until it is resumed."), ActionText::tr("Suspended %1 in %2."), canSuspend,
         true},
        {Resume, ActionText::tr("Resume"), ActionText::tr("Resume %1?"), ActionText::tr("It makes its pods again."),
         ActionText::tr("Resumed %1 in %2."), canResume},
    };
}

ActionInfo infoOf(Action::Verb verb)
{
    const std::vector<ActionInfo> table = actionTable();
    return *std::ranges::find(table, verb, &ActionInfo::verb);
}

std::vector<api::GroupKind> kindsWithActions()
{
    std::vector<api::GroupKind> kinds{api::kind::Node, api::kind::Pod};
    for (const api::WorkloadKind& workload : api::workloadKinds())
        kinds.push_back(workload.kind);
    return kinds;
}

std::int64_t scaledCountOf(const Value& manifest)
{
    return manifest["spec"][api::findWorkloadKind(api::kindOf(manifest))->countField].toInt(1);
}

cluster::Write writeFor(const Action& action, const Value& manifest, api::Time now)
{
    if (action.verb == Action::Verb::Evict)
        return cluster::Write::evictionOf(*api::decode(manifest, action.target.ns));
    Value patch = patchFor(action, manifest, now);
    if (const Value& uid = manifest["metadata"]["uid"]; !uid.isNull())
        patch.edit("metadata").set("uid", uid);
    return {.verb = cluster::Write::Verb::MergePatch, .target = action.target, .body = std::move(patch)};
}

std::optional<Action> actionOf(const engine::Fix& fix, const api::Snapshot& snapshot)
{
    // The last change of a fix places the workload itself.
    const std::optional<Action> action = fix.changes.size() == 2 ? actionMaking(fix.changes.front()) : std::nullopt;
    const api::ObjectPtr target = action ? snapshot.find(action->target) : nullptr;
    return target && infoOf(action->verb).appliesTo(*target) ? action : std::nullopt;
}

std::vector<api::PodPtr> podsHolding(const api::Snapshot& snapshot, Atom node, const api::DeviceId& device)
{
    const auto isHeld = [&](const api::DeviceResult& result) {
        return result.device == device && !result.hasAdminAccess;
    };
    const api::NodeEntry* entry = snapshot.findNode(node);
    std::vector<api::PodPtr> pods = entry ? entry->pods : std::vector<api::PodPtr>();
    std::erase_if(pods, [&](const api::PodPtr& pod) {
        return std::ranges::none_of(pod->claimNames(), [&](const std::string& name) {
            const auto* claim = snapshot.find<api::ResourceClaim>(pod->ns, name);
            return claim && claim->allocation && std::ranges::any_of(claim->allocation->results, isHeld);
        });
    });
    std::ranges::sort(pods, {}, &api::Pod::key);
    return pods;
}

} // namespace claimboard::views

#include "api/workloads/operators.h"

#include "base/text.h"
#include "manifest/fieldpath.h"

#include <algorithm>

namespace claimboard::api::operators {

namespace {

constexpr std::string_view kubeflowPrefix = "training.kubeflow.org/";

std::string inLowerCase(std::string_view text)
{
    return toQString(text).toLower().toStdString();
}

bool isLeadingRole(std::string_view role)
{
    return role == "master" || role == "chief" || role == "launcher";
}

void labelForMpiOperator(PodSetSource& set, const Value& manifest)
{
    const Value& spec = manifest["spec"];
    set.addLabels(kubeflowPrefix, {{"job-role", set.name}});
    set.traits.identity = set.labels;
    set.addLabels(kubeflowPrefix, {{"operator-name", "mpi-operator"}});
    const std::int64_t first = spec["runLauncherAsWorker"].toBool() ? 1 : 0;
    if (set.name != "launcher" || first == 1) {
        set.traits.indexLabels = {{Atom(concat(kubeflowPrefix, "replica-index")),
                                   IndexLabel::Of::Group,
                                   {},
                                   set.name == "worker" ? first : 0}};
    }
    if (set.name == "launcher") {
        std::ranges::copy(jobLabels(nameToBe(manifest) + "-launcher"), std::back_inserter(set.labels));
        set.traits.startsLater = spec["launcherCreationPolicy"].text() == "WaitForWorkersReady";
    }
}

void labelForTrainingOperator(PodSetSource& set, const Value& manifest)
{
    set.addLabels(kubeflowPrefix, {{"replica-type", set.name}});
    set.traits.identity = set.labels;
    set.addLabels(kubeflowPrefix, {{"operator-name", inLowerCase(manifest["kind"].text()) + "-controller"}});
    if (isLeadingRole(set.name))
        set.addLabels(kubeflowPrefix, {{"job-role", "master"}});
    set.traits.indexLabels = {{Atom(concat(kubeflowPrefix, "replica-index"))}};
}

} // namespace

PodSets kubeflowPods(const Value& manifest, Runtimes /*runtimes*/)
{
    // The training operator serves an MPIJob too, in v1.
    const bool isMpi = manifest["kind"].text() == kind::MpiJob.name();
    const bool isOfMpiOperator = isMpi && versionOf(manifest["apiVersion"].text()) != "v1";
    PodSets sets;
    for (const Value::Member& roles : manifest["spec"].members()) {
        if (!roles.key.ends_with("ReplicaSpecs"))
            continue;
        for (const Value::Member& role : roles.value.members()) {
            PodSetSource& set = sets.emplace_back();
            set.name = inLowerCase(role.key);
            set.field = FieldPath({"spec", roles.key, role.key, "template"}).toString();
            set.count = countOr(role.value["replicas"], isMpi && set.name == "worker" ? 0 : 1);
            set.ready = countOr(manifest["status"]["replicaStatuses"][role.key]["active"], 0);
            set.traits.podsPerReplica = set.name == "worker" ? 1 : 0;
            (isOfMpiOperator ? labelForMpiOperator : labelForTrainingOperator)(set, manifest);
            set.addLabels(kubeflowPrefix, {{"job-name", nameToBe(manifest)}});
        }
    }
    // A server sorts the roles, and a file need not.
    std::ranges::sort(sets, {}, [](const PodSetSource& set) {
        return std::tuple(set.traits.startsLater, !isLeadingRole(set.name), set.name);
    });
    return sets;
}

} // namespace claimboard::api::operators

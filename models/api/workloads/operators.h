#pragma once

#include "api/workloads/podsetsource.h"

// How each operator turns its object into pod sets, for the rows of workloadKinds(). Private to this folder.

namespace claimboard::api::operators {

using PodSets = std::vector<PodSetSource>;

PodSets jobSetPods(const Value& manifest, Runtimes runtimes);
PodSets trainJobPods(const Value& manifest, Runtimes runtimes);
PodSets leaderWorkerSetPods(const Value& manifest, Runtimes runtimes);
PodSets rayClusterPods(const Value& manifest, Runtimes runtimes);
PodSets rayJobPods(const Value& manifest, Runtimes runtimes);
PodSets rayServicePods(const Value& manifest, Runtimes runtimes);
/// MPIJob, PyTorchJob and their siblings.
PodSets kubeflowPods(const Value& manifest, Runtimes runtimes);
PodSets volcanoJobPods(const Value& manifest, Runtimes runtimes);
PodSets inferenceServicePods(const Value& manifest, Runtimes runtimes);
PodSets llmInferenceServicePods(const Value& manifest, Runtimes runtimes);

/// Gives the leaders or the workers of a LeaderWorkerSet their count and labels. KServe makes such sets too.
void arrangeInGroups(PodSetSource& set, bool isLeader, const std::string& name, std::int64_t groups, std::int64_t size);
/// KServe mounts the claim that an address such as pvc://NAME/PATH names.
void mountModel(Value& podSpec, std::string_view address);

} // namespace claimboard::api::operators

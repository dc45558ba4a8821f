#pragma once

#include "api/core/pod.h"
#include "api/resource/slice.h"
#include "views/cells/cell.h"

// What lists and cards say of an object. Each gives an empty cell for an object of another kind.

namespace claimboard::views::cells {

Cell claimState(const api::Object& object);
Cell claimNode(const api::Object& object);
/// Of a claim or a template.
Cell classes(const api::Object& object);
Cell requestCount(const api::Object& object);

Cell sliceDriver(const api::Object& object);
Cell slicePool(const api::Object& object);
Cell sliceReach(const api::Object& object);
Cell deviceCount(const api::Object& object);

Cell classSelectors(const api::Object& object);
Cell extendedResource(const api::Object& object);
Cell ruleTaint(const api::Object& object);
Cell ruleDevices(const api::Object& object);
Cell domainState(const api::Object& object);
Cell domainReadyNodes(const api::Object& object);
Cell domainTemplate(const api::Object& object);
Cell legacyDriver(const api::Object& object);
Cell readinessState(const api::Object& object);
Cell gateNames(const api::Object& object);

Cell nodeState(const api::Object& object);
Cell nodeCpu(const api::Object& object);
Cell nodeMemory(const api::Object& object);
Cell nodeTaints(const api::Object& object);
Cell namespaceState(const api::Object& object);
Cell gpuClusterState(const api::Object& object);

Cell workloadState(const api::Object& object);
Cell podState(const api::Object& object);
Cell podNode(const api::Object& object);
/// Of a pod, a workload or a pod group.
Cell claimEntries(const api::Object& object);
Cell gangSize(const api::Object& object);
Cell podGroupState(const api::Object& object);

Cell nodeLink(Atom node);
Cell reach(const api::Reach& reach);
/// Memory in the largest binary unit that suits it, and anything else as Kubernetes spells it.
Cell amount(Atom resource, const Quantity& quantity);
/// "memory: 8Gi, cores: 2"
QString amountsText(const api::ResourceList& amounts);
/// The spec of a claim or a template, or null.
const api::ClaimSpec* claimSpecOf(const api::Object& object);
/// The claim entries of a pod, a workload or a pod group.
std::vector<api::ClaimEntry> claimEntriesOf(const api::Object& object);

} // namespace claimboard::views::cells

#pragma once

#include "api/core/pod.h"
#include "api/resource/slice.h"
#include "views/cell.h"

// What lists and cards say of an object. Each gives an empty cell for an object of another kind.

namespace claimboard::views::cells {

Cell claimState(const dra::Object& object);
Cell claimNode(const dra::Object& object);
/// Of a claim or a template.
Cell classes(const dra::Object& object);
Cell requestCount(const dra::Object& object);

Cell sliceDriver(const dra::Object& object);
Cell slicePool(const dra::Object& object);
Cell sliceReach(const dra::Object& object);
Cell deviceCount(const dra::Object& object);

Cell classSelectors(const dra::Object& object);
Cell extendedResource(const dra::Object& object);
Cell ruleTaint(const dra::Object& object);
Cell ruleDevices(const dra::Object& object);
Cell legacyDriver(const dra::Object& object);
Cell readinessState(const dra::Object& object);
Cell gateNames(const dra::Object& object);

Cell nodeState(const dra::Object& object);
Cell nodeCpu(const dra::Object& object);
Cell nodeMemory(const dra::Object& object);
Cell nodeTaints(const dra::Object& object);
Cell namespaceState(const dra::Object& object);
Cell gpuClusterState(const dra::Object& object);

Cell workloadState(const dra::Object& object);
Cell podState(const dra::Object& object);
Cell podNode(const dra::Object& object);
/// Of a pod, a workload or a pod group.
Cell claimEntries(const dra::Object& object);
Cell gangSize(const dra::Object& object);
Cell podGroupState(const dra::Object& object);

Cell nodeLink(Atom node);
Cell reach(const dra::Reach& reach);
/// Memory in the largest binary unit that suits it, and anything else as Kubernetes spells it.
Cell amount(Atom resource, const Quantity& quantity);
/// "memory: 8Gi, cores: 2"
QString amountsText(const dra::Amounts& amounts);
/// The spec of a claim or a template, or null.
const dra::ClaimSpec* claimSpecOf(const dra::Object& object);
/// The claim entries of a pod, a workload or a pod group.
std::span<const dra::ClaimEntry> claimEntriesOf(const dra::Object& object);

} // namespace claimboard::views::cells

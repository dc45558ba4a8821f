#pragma once

#include "api/meta/release.h"
#include "api/workloads/workloadkinds.h"
#include "authoring/field.h"

// The rules of validate() that a schema cannot express, by kind. Private to this folder.

namespace claimboard::api::rules {

struct Validation {
    Q_DECLARE_TR_FUNCTIONS(Validation)
};

void checkLabelsAndAnnotations(const Field& metadata);

void checkClaimSpec(const Field& spec, const Release& release, bool isFlat);
void checkDeviceClassSpec(const Field& spec, const Release& release);
void checkSelectors(const Field& selectors, const Release& release);
void checkTaintEffect(const Field& effect, const Release& release);

void checkSliceSpec(const Field& spec, const Release& release, bool isFlat);
void checkTaintRuleSpec(const Field& spec, const Release& release);

/// `claimTemplates` are those of a StatefulSet, which its pods get as volumes.
void checkPodSpec(const Field& spec, const Release& release, const std::vector<Field>& claimTemplates = {});
void checkClaimEntries(const Field& entries, const Release& release);
void checkWorkload(const Field& root, const WorkloadKind& kind, const Release& release);
void checkNodeResources(const Field& resources);

void checkLabels(const Field& labels);
void checkLabelSelector(const Field& selector);
void checkPodTolerations(const Field& tolerations, const Release& release);
/// A pod's node selector, tolerations, affinity and topology spread.
void checkPlacement(const Field& spec, const Release& release);

void checkVolumes(const Field& spec, const std::vector<Field>& claimTemplates);
void checkVolumeClaimSpec(const Field& spec);

/// Quotas, limit ranges, disruption budgets, and priority and runtime classes.
void checkPolicy(const Field& root, GroupKind name, const Release& release);

} // namespace claimboard::api::rules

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

void checkPodSpec(const Field& spec, const Release& release);
void checkClaimEntries(const Field& entries, const Release& release);
void checkWorkload(const Field& root, const WorkloadKind& kind, const Release& release);
void checkNodeResources(const Field& resources);

} // namespace claimboard::api::rules

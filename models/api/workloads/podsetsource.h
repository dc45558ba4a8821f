#pragma once

#include "api/workloads/podsettraits.h"

#include <span>
#include <string>
#include <vector>

namespace claimboard::api {

/// Where a pod set stands in a manifest, and what the kind makes of it.
struct PodSetSource {
    std::string name;
    std::string field; ///< Of its pod template: spec.template. Empty where the manifest holds no whole one.
    std::int64_t count = 1;
    std::int64_t minCount = 1;
    Labels labels; ///< Those that the controller adds to the template's.
    PodSetTraits traits;
    std::int64_t ready = 0;          ///< As an operator's status says.
    Value made;                      ///< The template as the controller makes it. Null where it takes `field` as it is.
    std::string partField;           ///< Of the part of a pod's spec that stands in place of a template.
    std::string containerField;      ///< Of a container that stands outside the spec's lists.
    std::string claimTemplatesField; ///< Of volume claim templates that its containers may mount.

    /// Of the pod's spec as its author writes it. Empty where the manifest has no place for one.
    std::string specField() const { return field.empty() ? partField : field + ".spec"; }
    /// The template that its pods are made from.
    const Value& templateIn(const Value& manifest) const;
    /// The spec of `made`, which starts as a copy of the manifest's template.
    Value& editSpec(const Value& manifest);
    /// Adds labels that share a prefix.
    void addLabels(std::string_view prefix, std::initializer_list<std::pair<const char*, std::string_view>> pairs);
    /// Notes that the template is only a part of the real one.
    void lackRuntime(std::string_view runtime);
    /// Notes a setting that changes its pods in a way that we do not follow.
    void leaveUnmodelled(std::string_view setting);
};

/// The objects from which workloads of a kind take their pods' templates, in all namespaces.
using Runtimes = std::span<const GenericObject* const>;

/// A count as a manifest gives it, within what Kubernetes can hold. Products of two do not overflow.
std::int64_t countOr(const Value& count, std::int64_t fallback);
/// How many pods of a Job run at once.
std::int64_t podsAtOnce(const Value& jobSpec);
/// The labels that the Job controller gives its pods.
Labels jobLabels(const std::string& jobName);
/// Of an object that is still to be named, one that it might get.
std::string nameToBe(const Value& manifest);
/// The `resources` of a container that an operator adds.
Value cpuAndMemory(const char* cpu, const char* memory, const char* cpuLimit, const char* memoryLimit);
bool isConditionTrue(const Value& status, std::string_view type);
/// The item of a list that has this name, or null.
const Value& itemNamed(const Value& list, std::string_view name);

} // namespace claimboard::api

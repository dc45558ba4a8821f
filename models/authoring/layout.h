#pragma once

#include "api/meta/groupkind.h"
#include "manifest/value.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Where the parts of a manifest are, for code that works on value trees.

namespace claimboard::api {

/// The manifest's kind if it is among apiKinds(), and not another group's kind of the same name.
GroupKind knownKindOf(const Value& manifest);

/// The field that holds a claim's spec: "spec" in a claim, "spec.spec" in a template, and nothing in other kinds.
std::string_view claimSpecField(const Value& manifest);
/// Where a manifest has the spec of a pod.
struct PodSpecPlace {
    std::string podSet;
    std::string field;
    std::string containerField; ///< Of a container outside its lists, as KServe's model is. Mostly empty.
};

/// "spec" in a Pod, and in a workload each spec that its author can write, once.
std::vector<PodSpecPlace> podSpecPlaces(const Value& manifest);
/// The field of the first of them, or nothing.
std::string podSpecField(const Value& manifest);

/// The value below a path such as "spec.tasks[0].template", or null. The empty path leads nowhere.
const Value& valueAt(const Value& root, std::string_view path);
Value* findValueAt(Value& root, std::string_view path);
/// The items of the list at that path, for editing in place. Where there is no list, none is made.
std::span<Value> itemsAt(Value& root, std::string_view path);

/// Whether it is null, "", 0, false or an empty list, which in most fields mean the same as leaving the field out.
bool isZero(const Value& value);

/// Whether, in this version of resource.k8s.io, a request's fields stand beside its name and a device's under `basic`.
bool hasFlatRequests(std::string_view apiVersion);
/// Whether it is the version of 1.30, whose model has nothing in common with the later ones.
bool isClassicDra(std::string_view apiVersion);

} // namespace claimboard::api

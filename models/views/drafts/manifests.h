#pragma once

#include "api/snapshot.h"
#include "manifest/value.h"

#include <string>
#include <vector>

// What a draft does to whole manifests.

namespace claimboard::views {

/// The object that a manifest names. `defaultNamespace` serves a namespaced kind that names none.
api::ObjectRef refOf(const Value& manifest, Atom defaultNamespace = {});

/// The manifest for reading: type and name first, and without the server's bookkeeping of field managers.
Value readablePart(Value manifest);
/// The manifest without all that the server owns: status, UID, versions and times.
Value editablePart(Value manifest);
/// What is sent to create the object anew. A node keeps its status, which a server takes from the request.
Value creatablePart(const Value& manifest);
/// A new object like this one, under a name that the cluster does not have, and tied to no owner or node.
Value copyOf(const Value& manifest, const api::Snapshot& snapshot, const std::string& suffix = "copy");

/// `value` with its members in the order of `model`'s, so that a comparison of lines shows only real differences.
Value orderedLike(Value value, const Value& model);

/// One text with a document for each.
std::string toYamlDocuments(const std::vector<Value>& manifests);

/// "Resource Claim lab/probe"
QString describe(const api::ObjectRef& ref);

} // namespace claimboard::views

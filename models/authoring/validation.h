#pragma once

#include "api/snapshot.h"
#include "base/result.h"
#include "manifest/schema/schema.h"

#include <vector>

// What an API server would say of a manifest. A problem's place has only its field, in the manifest's own version;
// Document::locate() knows the rest. Any thread may call these.

namespace claimboard::api {

/// Every reason for which a server of that release would refuse to create the object, with strict field validation.
///
/// It knows the DRA kinds in full; of pods and workloads, what bears on claims, scheduling and volumes; the main
/// rules of policies and volume claims; and of other kinds, the metadata. A cluster's own `schema` for the kind, where
/// one is given, stands in for ours.
std::vector<Problem> validate(const Value& manifest, const Release& release, const Schema* schema = nullptr);

/// The same in a namespace of a cluster, which may not allow admin access. One that the snapshot lacks is not judged.
std::vector<Problem> validateIn(const Snapshot& cluster, Atom ns, const Value& manifest,
                                const Schema* schema = nullptr);

/// The fields that an update may not change and does. The two may be in different versions.
std::vector<Problem> validateUpdate(const Value& before, const Value& after);

/// The label that a namespace needs, with the value "true", for claims with admin access. Empty before 1.33.
std::string_view adminAccessLabel(const Release& release);

/// The requests of a claim or template that ask for admin access in a namespace that does not allow it.
std::vector<Problem> validateAdminAccess(const Value& manifest, const Labels& namespaceLabels, const Release& release);

/// A warning for each field that the server drops without a word because its gate is off, or may because it is
/// unconfirmed. A field that the release lacks altogether is an error of validate().
std::vector<Problem> findDroppedFields(const Value& manifest, const Release& release);

/// Removes the fields whose gate is off, as the server does.
void dropDisabledFields(Value& manifest, const Release& release);

} // namespace claimboard::api

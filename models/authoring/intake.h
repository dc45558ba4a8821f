#pragma once

#include "api/snapshot.h"
#include "manifest/documents/documents.h"

#include <functional>
#include <string>
#include <vector>

namespace claimboard::api {

struct Intake {
    std::vector<ObjectPtr> objects;
    std::vector<Problem> warnings;
    std::vector<Value> manifests; ///< Of each object, in a version that the cluster serves.
};

/// The API versions in which a live server serves a kind.
using ServedVersionsOf = std::function<std::vector<std::string>(GroupKind)>;

/// Reads manifests for a what-if, as the cluster would take them. One in a version that the cluster does not serve is
/// converted, with a warning. The error has a cause, with file and line, for all that the server would refuse.
/// `servedVersionsOf`, if it is set, speaks for a release that is newer than we know.
Result<Intake> takeIn(const std::vector<Document>& documents, const Snapshot& cluster, Atom defaultNamespace,
                      const ServedVersionsOf& servedVersionsOf = {});

} // namespace claimboard::api

#pragma once

#include "api/snapshot.h"
#include "manifest/documents/documents.h"
#include "manifest/schema/schema.h"

#include <functional>
#include <optional>
#include <vector>

namespace claimboard::api {

struct LintOptions {
    std::optional<Release> release; ///< In place of the cluster's, or of the newest.
    Atom defaultNamespace{"default"};
    /// The cluster's own schema for a manifest, where it is known. Ours serves otherwise.
    std::function<std::optional<Schema>(const Value& manifest)> schemaOf;
    /// The API versions in which a live cluster serves a kind. It may have fewer turned on than its release has.
    std::function<std::vector<std::string>(GroupKind kind)> servedVersionsOf;
};

/// All that is wrong or suspect in the documents, with file and line, in their order. Any thread may call it.
///
/// An error is what a server would refuse, or what is sure to keep a pod from running. The documents count as a part of
/// `cluster`, which may be null; what is missing is then not reported.
std::vector<Problem> lint(const std::vector<Document>& documents, const Snapshot* cluster,
                          const LintOptions& options = {});

} // namespace claimboard::api

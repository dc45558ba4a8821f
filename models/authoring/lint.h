#pragma once

#include "api/snapshot.h"
#include "manifest/documents/documents.h"
#include "manifest/schema/schema.h"

#include <functional>
#include <optional>
#include <vector>

namespace claimboard::api {

/// Why a cluster would refuse an object that is valid in itself.
struct Refusal {
    QString message;
    GroupKind cause; ///< The kind of the object that it is due to, if any.
};

struct LintOptions {
    std::optional<Release> release; ///< In place of the cluster's, or of the newest.
    Atom defaultNamespace{"default"};
    /// The cluster's own schema for a manifest, where it is known. Ours serves otherwise.
    std::function<std::optional<Schema>(const Value& manifest)> schemaOf;
    /// The API versions in which a live cluster serves a kind. It may have fewer turned on than its release has.
    std::function<std::vector<std::string>(GroupKind kind)> servedVersionsOf;
    /// For each object, what the cluster's admission has against it. Those rules belong to the engine.
    std::function<std::vector<std::vector<Refusal>>(const std::vector<ObjectPtr>& objects)> refusalsOf;
};

/// All that is wrong or suspect in the documents, with file and line, in their order. Any thread may call it.
///
/// An error is what a server would refuse, or what is sure to keep a pod from running. The documents count as a part of
/// `cluster`, which may be null; what is missing is then not reported.
std::vector<Problem> lint(const std::vector<Document>& documents, const Snapshot* cluster,
                          const LintOptions& options = {});

} // namespace claimboard::api

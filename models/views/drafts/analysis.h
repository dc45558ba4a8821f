#pragma once

#include "api/snapshot.h"
#include "manifest/documents/documents.h"
#include "manifest/schema/schema.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace claimboard::views {

/// All that judging a draft needs to know of its cluster. A copy is safe on any thread.
struct DraftTarget {
    api::SnapshotPtr snapshot;
    Atom ns;
    std::map<api::GroupKind, std::vector<std::string>> servedVersions;
    std::set<api::GroupKind> clusterScopedKinds;
    /// Those whose values are held, or that stand in a base and so mean what the cluster has.
    std::set<std::string> knownPlaceholders;
    std::map<std::string, std::shared_ptr<const Value>> openApi; ///< By API version. Null where there is none.

    /// The cluster's own schema, once that has been fetched.
    std::optional<Schema> servedSchema(const Value& manifest) const;
    /// The same, or else ours.
    std::optional<Schema> schemaOf(const Value& manifest) const;
};

/// One object of a draft.
struct DraftEntry {
    Value asWritten;
    /// As it would be sent: in a served version, and with its namespace. It locates fields in the user's text.
    Document document;
    api::ObjectRef ref;
    std::optional<Error> obstacle; ///< Why it cannot be sent at all.
    bool awaitsDefinition = false; ///< Its kind exists only once an earlier entry has been written.

    bool isConverted() const { return asWritten["apiVersion"] != document.value["apiVersion"]; }
    /// The manifest as written, in the version that it would be sent in.
    Value converted() const;
};

/// What a draft's text holds, and what is wrong with it.
struct Analysis {
    std::optional<Error> syntaxError;
    std::vector<DraftEntry> entries;
    std::vector<Problem> problems;
    std::vector<api::ObjectPtr> objects; ///< The entries, for a preview. One without a name is given one.
    bool isAcceptable = false;           ///< Whether we expect the server to take it. It may still never run.
    bool hasWorkload = false;            ///< See isWorkloadKind().
    QString previewRefusal;              ///< Why a preview of `objects` would mislead, if it would.
};

/// Any thread may call it.
Analysis analyse(std::string_view text, const DraftTarget& target);

/// The one object of `text`, if that is all it holds and it is of this kind. It checks nothing, and so is quick.
std::optional<DraftEntry> soleEntry(std::string_view text, api::GroupKind kind, const DraftTarget& target);

/// `text`, of which `analysis` was made, with another manifest for one entry. Other documents keep their comments.
std::string withEntryReplaced(std::string_view text, const Analysis& analysis, std::size_t index,
                              const Value& manifest);

/// `text` with each entry in the version that it would be sent in.
std::string withEntriesConverted(std::string_view text, const Analysis& analysis);

/// Whether objects of the kind are placed on nodes: pods, claims, templates, and what makes pods.
bool isWorkloadKind(api::GroupKind kind);

/// A field's path in a spelling that is the same for every version of resource.k8s.io.
FieldPath versionlessPath(const FieldPath& path);

} // namespace claimboard::views

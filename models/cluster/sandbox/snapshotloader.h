#pragma once

#include "api/featuregates.h"
#include "api/snapshot.h"
#include "manifest/documents/documents.h"

#include <QStringList>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::cluster {

/// Whole objects as compact JSON, which takes a fraction of the memory of a value tree.
using Manifests = std::map<api::ObjectRef, std::string>;

struct LoadOptions {
    std::optional<api::Release> release; ///< In place of the one that the files show.
    Atom defaultNamespace{"default"};    ///< For namespaced objects that name none.
    api::GateSettings gates;             ///< Over those that the files show.
    bool keepManifests = false;
    api::Time now = 0; ///< What the demo's ages count back from. 0 stands for the present.
    StreamControl control;
};

struct LoadedSnapshot {
    api::SnapshotPtr snapshot;
    std::vector<Problem> warnings;
    Manifests manifests; ///< Where LoadOptions asks for them.
};

/// Reads files, folders or standard input ("-") as one cluster. Objects stay as they were saved, and what is odd about
/// them becomes a warning; of two with one name the later stays. It blocks, and any thread may call it.
Result<LoadedSnapshot> loadSnapshot(const QStringList& paths, const LoadOptions& options = {});

/// The built-in demo cluster, which is the same each time but for its timestamps.
Result<LoadedSnapshot> loadDemo(const LoadOptions& options = {});

} // namespace claimboard::cluster

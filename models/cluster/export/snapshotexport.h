#pragma once

#include "cluster/cluster.h"

#include <functional>
#include <string_view>

namespace claimboard::cluster {

enum class SnapshotFormat { Yaml, Json };

/// Takes the next piece of the text, on the cluster's thread. An error ends the export.
using SnapshotSink = std::function<Result<>(std::string_view text)>;

/// Lists every watched kind of a cluster afresh and writes one List, a page at a time, with only the fields that
/// redact() allows.
///
/// Call it once the cluster is Live. Of its snapshot only the release and the coverage are used, so a RemoteCluster may
/// be in Survey mode. Destroying `context` cancels it. After an error the text is unfinished: discard it.
void exportSnapshot(Cluster& cluster, SnapshotFormat format, SnapshotSink sink, QObject* context, Callback<void> done);

} // namespace claimboard::cluster

#pragma once

#include "cluster/remote/config/kubecontext.h"

#include <QDir>

namespace claimboard::cluster {

// Each reads the body of one entry, with paths relative to `folder`. An error names the field within the entry, and
// quotes no value, since that may be a credential.
Result<KubeServer> readServerEntry(const Value& entry, const QDir& folder);
Result<KubeUser> readUserEntry(const Value& entry, const QDir& folder);

/// Whether it can be sent in an HTTP header without ending that header.
bool isHeaderSafe(std::string_view text);

} // namespace claimboard::cluster

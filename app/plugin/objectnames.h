#pragma once

#include "api/meta/kinds.h"
#include "api/meta/object.h"
#include "plugin/commandline.h"

namespace claimboard::app {

/// The objects of a kind in the cluster that `line` names, for completion: it prints nothing, asks the user nothing,
/// and gives none after any failure or a few seconds. Without `ns` it looks where a command would look for a name.
std::vector<api::ObjectKey> objectNamesOf(const api::ApiKind& kind, const CommandLine& line, Atom ns = {});

} // namespace claimboard::app

#pragma once

#include "base/result.h"

#include <string>

namespace claimboard::cluster {

/// The trusted roots as PEM, where SSL_CERT_FILE or SSL_CERT_DIR changes them. Empty if neither is set.
///
/// As in kubectl, the first replaces the system's bundle and the second its folder. The second may list several
/// folders, whose files may have any name.
Result<std::string> rootsFromEnvironment();

} // namespace claimboard::cluster

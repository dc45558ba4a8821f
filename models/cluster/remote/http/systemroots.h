#pragma once

#include "base/result.h"

#include <string>

namespace claimboard::cluster {

/// The trusted roots as PEM. Empty where libcurl's own choice is right.
///
/// As in kubectl, SSL_CERT_FILE replaces the system's bundle and SSL_CERT_DIR its folder. The second may list several
/// folders, whose files may have any name.
Result<std::string> systemRoots();

} // namespace claimboard::cluster

#pragma once

#include "cluster/remote/session.h"

namespace claimboard::cluster {

/// Carries out a write so that it takes effect once at most. When the answer is lost it reads the object back, and
/// sends the write again only where a second arrival would be refused or change nothing. If it cannot tell, its error
/// says so.
Task<Result<Written>> writeOnce(Session& session, Write write);

} // namespace claimboard::cluster

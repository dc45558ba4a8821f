#pragma once

#include "cel/library/library.h"

namespace claimboard::cel {

/// Every function and operator of every release. Built at the first call, and safe to share between threads.
const Library& standardLibrary();

} // namespace claimboard::cel

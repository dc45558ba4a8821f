#pragma once

#include "ui/shell/registry.h"

namespace claimboard::ui {

/// The registry with every feature in it. This is the only place that names them all.
Registry allFeatures();

} // namespace claimboard::ui

#pragma once

#include "api/meta/labelselector.h"
#include "base/result.h"

#include <QString>

namespace claimboard::api {

/// Reads a selector as kubectl's --selector takes it.
Result<LabelSelector> parseLabelSelector(const QString& text);

} // namespace claimboard::api

#pragma once

#include "cluster/usage/gpuhours.h"

#include <QString>

namespace claimboard::cluster {

// The words for usage, for the window and the plugin alike.

/// "37%", or "No data".
QString useText(std::optional<double> use);
QString hoursText(double hours);
QString usedHoursText(const GpuHours& hours);
/// "Deployment serving/chat", or a namespace's name.
QString holderText(const api::ObjectRef& holder);
QString sourceText(const UsageSource& source);
/// Says how many held devices have no fresh data. Empty if all have.
QString unmeasuredText(const Usage& usage);

} // namespace claimboard::cluster

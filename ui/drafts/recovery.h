#pragma once

#include <QString>

namespace claimboard::ui {

class Context;

/// The server that a context leads to now. Empty for any other cluster.
QString serverOfContext(const Context& context, const QString& clusterId);

/// Offers, one after another, the drafts that an earlier run left on disk.
void offerRecoveredDrafts(Context& context);

} // namespace claimboard::ui

#pragma once

namespace claimboard::ui {

class Context;

/// Offers, one after another, the drafts that an earlier run left on disk.
void offerRecoveredDrafts(Context& context);

} // namespace claimboard::ui

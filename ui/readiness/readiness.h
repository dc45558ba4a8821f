#pragma once

namespace claimboard::ui {

struct Registry;

/// The form, the card of gates and the list of gated pods of Pod Scheduling Readiness.
void registerReadiness(Registry& registry);

} // namespace claimboard::ui

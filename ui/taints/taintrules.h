#pragma once

namespace claimboard::ui {

struct Registry;

/// The form, the guard and the cards of taint rules, and "Taint this device".
void registerTaintRules(Registry& registry);

} // namespace claimboard::ui

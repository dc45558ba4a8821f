#pragma once

namespace claimboard::ui {

struct Registry;

/// The forms of claims, templates and device classes, and the ways from them into workloads.
void registerForms(Registry& registry);

} // namespace claimboard::ui

#pragma once

#include "cluster/sandbox/objectstore.h"

#include <string_view>

// The owner references, conditions and events that a sandbox's controllers write. Like a cluster's own, they are in
// English.

namespace claimboard::cluster {

/// The `ownerReferences` of an object that `owner` controls.
Value controlledBy(const api::Object& owner);

struct ConditionText {
    std::string_view type;
    bool isTrue = true;
    std::string_view reason;
    std::string_view message;
};

/// Adds a condition to `status.conditions` or replaces it, keeping its time unless its status has changed.
void setCondition(Value& status, const ConditionText& condition, api::Time now);

struct EventText {
    std::string_view component;
    std::string_view reason;
    std::string_view message;
    bool isWarning = false;
};

/// Does nothing if the subject has had the same event before.
void recordEvent(ObjectStore& store, const api::Object& subject, const EventText& event);

} // namespace claimboard::cluster

#pragma once

#include "api/meta/object.h"

#include <string>

namespace claimboard::api {

struct Event : Object {
    static GroupKind staticKind() { return kind::Event; }

    ObjectRef subject;
    Uid subjectUid;
    bool isWarning = false;
    Atom reason;
    std::string message;
    Time lastSeen = 0;
    std::int64_t count = 1;
    Atom source; ///< The component that reported it.
};

} // namespace claimboard::api

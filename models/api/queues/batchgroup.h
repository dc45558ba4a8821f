#pragma once

#include "api/meta/object.h"

#include <string>
#include <vector>

namespace claimboard::api {

/// The PodGroup of a batch scheduler that stands in for kube-scheduler: Volcano's or KAI's.
struct BatchGroup : Object {
    struct Refusal {
        Atom reason;
        std::string message;
    };

    std::string queue;
    Atom priorityClass;
    bool isUnadmitted = false; ///< Volcano has not let it into its queue, and may not have made its pods.
    std::vector<Refusal> refusals;
};

} // namespace claimboard::api

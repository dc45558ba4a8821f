#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::cluster {

/// The services that may be a Prometheus, the likeliest first. Never more than a few.
std::vector<api::ObjectKey> prometheusServicesIn(const api::Snapshot& snapshot);
/// NAMESPACE/[https:]SERVICE:PORT for such a service's manifest. Empty if it has no port.
std::string addressOfService(const Value& service);

struct Exporter {
    api::ObjectKey pod;
    Atom node;
    int port = 0;
};

/// The GPU exporters' pods that run.
std::vector<Exporter> exportersIn(const api::Snapshot& snapshot);

} // namespace claimboard::cluster

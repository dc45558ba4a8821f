#pragma once

#include "api/resource/computedomain.h"
#include "api/snapshot.h"

#include <vector>

// How a snapshot's compute domains, templates and pods belong together.

namespace claimboard::api {

/// If the object is a compute domain, the templates that its controller would add to the snapshot.
std::vector<ObjectPtr> templatesMadeFor(const Object& object, const Snapshot& snapshot);

/// The domain whose controller makes the template of that name, or null.
const ComputeDomain* domainMaking(const Snapshot& snapshot, Atom ns, std::string_view templateName);

/// The domains of which the pod asks for a channel.
std::vector<const ComputeDomain*> domainsOf(const Pod& pod, const Snapshot& snapshot);

/// The pods that ask for one of its channels and have not finished, in order of name.
std::vector<const Pod*> podsOfDomain(const ComputeDomain& domain, const Snapshot& snapshot);

/// The pod of the domain's daemon on a node, or null.
const Pod* daemonOfDomain(const ComputeDomain& domain, const NodeEntry& node);

} // namespace claimboard::api

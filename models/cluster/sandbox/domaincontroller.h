#pragma once

#include "cluster/sandbox/objectstore.h"

// What the controller of NVIDIA's compute domains does, for a sandbox. Its daemons are ready at once.

namespace claimboard::cluster {

/// Gives a new domain its templates and its status, and takes the templates of one that has gone.
void reconcileDomain(ObjectStore& store, const api::ObjectChange& change);

/// Brings the nodes of a pod's domains into step with where their pods are.
void updateDomainMembers(ObjectStore& store, const api::Pod& pod);

} // namespace claimboard::cluster

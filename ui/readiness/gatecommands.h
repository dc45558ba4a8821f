#pragma once

#include "base/atom.h"

#include <string>
#include <vector>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::ui {

class Banner;
class Context;

/// Lists the namespace's pods that these gates hold, and lifts the gates if the user agrees. Without such pods it does
/// nothing.
void offerToLift(Context& context, cluster::Cluster& cluster, Atom ns, const std::vector<std::string>& gates);

/// Makes the banner say that the cluster lacks the kind, with a button that asks and then installs our definition.
void offerDefinition(Context& context, cluster::Cluster& cluster, Banner& banner);

} // namespace claimboard::ui

#pragma once

#include "cluster/cluster.h"
#include "views/details/cardcontent.h"

#include <optional>
#include <vector>

namespace claimboard::views {

/// Gives nodes an amount of an extended resource, or takes it from them.
struct ExtendedResourceEdit {
    QString name;
    std::optional<QString> amount; ///< Unset to remove it.
    std::vector<Atom> nodes;

    /// The resource as it stands: on `node`, or else on the nodes that have it, with the amount that they agree on.
    static ExtendedResourceEdit asItStands(const api::Snapshot& snapshot, const QString& name, Atom node);

    // What is wrong with the field, or nothing.
    QString nameProblem() const;
    QString amountProblem() const;

    /// Leaves out the nodes that are gone, or that it would not change.
    std::vector<cluster::Write> writes(const api::Snapshot& snapshot) const;
    /// What the user should know first.
    QStringList warnings(const api::Snapshot& snapshot) const;
};

/// The extended resources that some node has, by name.
std::vector<Atom> extendedResourceNames(const api::Snapshot& snapshot);

/// The class that provides a resource on the nodes that do not count it themselves, or null.
const api::DeviceClass* backingClassOf(const api::Snapshot& snapshot, Atom resource);

namespace cards {

/// A node's extended resources. A row that begins with a name ends with an action to change it.
CardContent nodeExtendedResources(const api::Snapshot& snapshot, const api::Object& object);
/// The same summed over the cluster, with the names that classes back.
CardContent clusterExtendedResources(const api::Snapshot& snapshot);
/// The names by which a pod gets devices of a class without writing a claim.
CardContent classExtendedResource(const api::Snapshot& snapshot, const api::Object& object);

} // namespace cards

} // namespace claimboard::views

#pragma once

#include "base/atom.h"

#include <QString>

#include <vector>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {

class ClusterSet;
class Settings;

/// A node of the resource tree.
struct MenuItem {
    QString title;
    Atom page; ///< Empty for a heading or a group.
    std::vector<MenuItem> children;
    bool isChecked = true;
    bool isServed = true; ///< By some open cluster.
    bool isFixed = false; ///< It cannot be unchecked, since it is the way back to the settings.

    bool operator==(const MenuItem&) const = default;
};

/// Every item, as Menu Item Settings shows them.
std::vector<MenuItem> wholeMenu(const Settings& settings, const ClusterSet& clusters);
/// The items that are checked and served, and the groups that have any.
std::vector<MenuItem> visibleMenu(const Settings& settings, const ClusterSet& clusters);

/// Whether the cluster serves DRA and the user has not yet said which DRA items to show.
bool shouldOfferDraItems(const Settings& settings, const cluster::Cluster& cluster);
/// Checks or unchecks the DRA items about which the user has not chosen.
void chooseDraItems(Settings& settings, bool areChecked);

} // namespace claimboard::views

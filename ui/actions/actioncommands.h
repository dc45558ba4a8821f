#pragma once

#include "views/actions/action.h"
#include "views/cells/cell.h"

class QMenu;

namespace claimboard::ui {

class Context;
struct Registry;

/// Shows the action's rehearsal, and carries it out if the user then agrees.
void offerAction(Context& context, cluster::Cluster& cluster, const views::Action& action);

/// A button for a table, which is disabled with its reason where the user may not take the action.
views::Cell actionButton(Context& context, cluster::Cluster& cluster, const views::Action& action, const QString& text);

/// For the map: what can be done to a node, and to the pods that hold a device and their workloads.
void addActionsOnMap(QMenu& menu, Context& context, cluster::Cluster& cluster, Atom node, const api::DeviceId& device);

void registerActions(Registry& registry);

} // namespace claimboard::ui

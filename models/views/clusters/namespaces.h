#pragma once

#include "api/snapshot.h"

#include <QStringList>

// Which namespace the user is working in.

namespace claimboard::views {

class ClusterSet;
class Settings;

/// The namespace to which all lists keep. Empty for all.
Atom pickedNamespace(const Settings& settings);
void pickNamespace(Settings& settings, Atom ns);

/// Where a new object goes at first: the picked namespace, else the last one used, else "default". One that the cluster
/// is known to lack is passed over.
Atom namespaceForNewObject(const Settings& settings, const api::Snapshot& snapshot);
void noteNamespaceUsed(Settings& settings, Atom ns);

/// Those of all open clusters, in order. Where they cannot be listed, the objects of `kind` show them.
QStringList knownNamespaces(const ClusterSet& clusters, api::GroupKind kind);
bool isKnownToLackNamespace(const api::Snapshot& snapshot, Atom ns);

} // namespace claimboard::views

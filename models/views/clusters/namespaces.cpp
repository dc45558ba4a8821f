#include "views/clusters/namespaces.h"

#include "base/text.h"
#include "views/clusters/clusterset.h"
#include "views/settings/settings.h"

#include <set>

namespace claimboard::views {

namespace {

constexpr QStringView pickedNamespaceKey = u"namespace";
constexpr QStringView usedNamespaceKey = u"lastNamespace";

Atom rememberedNamespace(const Settings& settings, QStringView key)
{
    return Atom(settings.memory(key.toString()).toString().toStdString());
}

bool showsAllNamespaces(const api::Snapshot& snapshot)
{
    return !snapshot.mayLack(api::kind::Namespace) && snapshot.table(api::kind::Namespace).size() > 0;
}

} // namespace

Atom pickedNamespace(const Settings& settings)
{
    return rememberedNamespace(settings, pickedNamespaceKey);
}

void pickNamespace(Settings& settings, Atom ns)
{
    settings.remember(pickedNamespaceKey.toString(), toQString(ns));
}

Atom namespaceForNewObject(const Settings& settings, const api::Snapshot& snapshot)
{
    for (const QStringView key : {pickedNamespaceKey, usedNamespaceKey}) {
        if (const Atom ns = rememberedNamespace(settings, key); !ns.isEmpty() && !isKnownToLackNamespace(snapshot, ns))
            return ns;
    }
    return Atom("default");
}

void noteNamespaceUsed(Settings& settings, Atom ns)
{
    if (!ns.isEmpty())
        settings.remember(usedNamespaceKey.toString(), toQString(ns));
}

QStringList knownNamespaces(const ClusterSet& clusters, api::GroupKind kind)
{
    std::set<Atom> found;
    for (const cluster::Cluster* cluster : clusters.all()) {
        const api::SnapshotPtr snapshot = cluster->snapshot();
        for (const auto& entry : snapshot->table(api::kind::Namespace))
            found.insert(Atom(entry.first.name));
        if (showsAllNamespaces(*snapshot))
            continue;
        for (const auto& entry : snapshot->table(kind))
            found.insert(found.end(), entry.first.ns);
    }
    QStringList names;
    for (const Atom ns : found)
        names.append(toQString(ns));
    return names;
}

bool isKnownToLackNamespace(const api::Snapshot& snapshot, Atom ns)
{
    return showsAllNamespaces(snapshot) && !snapshot.find({api::kind::Namespace, {}, ns.string()});
}

} // namespace claimboard::views

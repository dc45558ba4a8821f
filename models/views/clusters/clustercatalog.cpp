#include "views/clusters/clustercatalog.h"

#include "cluster/remote/remotecluster.h"
#include "cluster/sandbox/sandbox.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/menu.h"
#include "views/settings/settings.h"

#include <QDir>
#include <QJsonArray>
#include <QNetworkInformation>
#include <QUrl>

#include "views/clusters/clusterfiles.h"
#include <algorithm>

namespace claimboard::views {

using cluster::Cluster;
using cluster::RemoteCluster;
using cluster::Sandbox;

namespace {

constexpr QStringView demoId = u"demo";
constexpr QStringView openClustersKey = u"openClusters";
constexpr QStringView selectedClusterKey = u"selectedCluster";

} // namespace

ClusterCatalog::ClusterCatalog(Settings& settings, ClusterSet& clusters, const QString& kubeconfigFile, QObject* parent)
    : QObject(parent)
    , m_settings(settings)
    , m_clusters(clusters)
    , m_kubeconfig(kubeconfigFile)
{
    connect(&m_kubeconfig, &cluster::KubeconfigWatcher::changed, this, &ClusterCatalog::kubeconfigChanged);
}

std::vector<ClusterEntry> ClusterCatalog::entries() const
{
    std::vector<ClusterEntry> entries;
    for (const cluster::KubeContext& context : kubeconfig().contexts) {
        entries.push_back({RemoteCluster::idOf(context.name), context.name,
                           QUrl(context.server.url).toDisplayString(QUrl::RemoveUserInfo), true, context.error});
    }
    entries.push_back({demoId.toString(), tr("Demo"), tr("A simulated cluster. Nothing that you do in it is kept.")});
    for (const Cluster* open : m_clusters.all()) {
        if (std::ranges::find(entries, open->id(), &ClusterEntry::id) == entries.end())
            entries.push_back({open->id(), open->name(), filesOf(open->id()).join(u'\n')});
    }
    return entries;
}

QString ClusterCatalog::serverOf(const QString& id) const
{
    for (const ClusterEntry& entry : entries()) {
        if (entry.isContext && entry.id == id)
            return entry.origin;
    }
    return {};
}

Cluster* ClusterCatalog::open(const QString& id)
{
    if (Cluster* open = m_clusters.find(id)) {
        m_clusters.select(open);
        return open;
    }
    if (id == demoId)
        return openDemo();
    if (const QStringList files = filesOf(id); !files.isEmpty())
        return std::ranges::all_of(files, [](const QString& file) { return QFile::exists(file); }) ? openFiles(files)
                                                                                                   : nullptr;
    for (const cluster::KubeContext& context : kubeconfig().contexts) {
        if (RemoteCluster::idOf(context.name) == id && !context.error)
            return openContext(context);
    }
    return nullptr;
}

Cluster* ClusterCatalog::openDemo(const cluster::LoadOptions& options)
{
    chooseDraItems(m_settings, true);
    Sandbox* demo = Sandbox::demo();
    demo->setLoadOptions(options);
    return adopt(demo);
}

Cluster* ClusterCatalog::openFiles(const QStringList& paths, const cluster::LoadOptions& options)
{
    Sandbox* files = Sandbox::fromFiles(paths);
    files->setLoadOptions(options);
    connect(files, &Sandbox::loadProgressed, this,
            [this, files](double fraction) { emit loadProgressed(files, fraction); });
    return adopt(files);
}

Cluster* ClusterCatalog::openContext(const cluster::KubeContext& context)
{
    // With this backend loaded, connections notice a change of network at once.
    QNetworkInformation::loadBackendByFeatures(QNetworkInformation::Feature::Reachability);
    const QString id = RemoteCluster::idOf(context.name);
    QStringList namespaces = m_settings.cluster(id).namespaces;
    auto* remote = new RemoteCluster(context, {.namespaces = namespaces, .extraPath = extraPath()});
    connect(&m_settings, &Settings::extraPathChanged, remote, [this, remote] { remote->setExtraPath(extraPath()); });
    connect(&m_settings, &Settings::clusterChanged, remote, [this, remote, namespaces]() mutable {
        // Setting the namespaces reconnects, so a change of another preference must not set them.
        const QStringList wanted = m_settings.cluster(remote->id()).namespaces;
        if (std::exchange(namespaces, wanted) != wanted)
            remote->setNamespaces(wanted);
    });
    return adopt(remote);
}

Cluster* ClusterCatalog::adopt(Cluster* cluster)
{
    m_clusters.add(cluster);
    m_clusters.select(cluster);
    return cluster;
}

QStringList ClusterCatalog::extraPath() const
{
    QStringList folders = m_settings.extraPath().split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (QString& folder : folders) {
        if (folder.startsWith(u"~/"))
            folder = QDir::homePath() + folder.mid(1);
    }
    return folders;
}

void ClusterCatalog::restore()
{
    for (const QString& id : m_settings.memory(openClustersKey.toString()).toVariant().toStringList())
        open(id);
    if (Cluster* selected = m_clusters.find(m_settings.memory(selectedClusterKey.toString()).toString()))
        m_clusters.select(selected);
    // Not remembered, so that a kubeconfig that appears later is offered at the next start.
    if (m_clusters.all().empty() && kubeconfig().contexts.empty() && kubeconfig().errors.empty())
        openDemo();

    connect(&m_clusters, &ClusterSet::opened, this, &ClusterCatalog::rememberOpenClusters);
    connect(&m_clusters, &ClusterSet::closed, this, &ClusterCatalog::rememberOpenClusters);
    connect(&m_clusters, &ClusterSet::selectedChanged, this, &ClusterCatalog::rememberOpenClusters);
}

void ClusterCatalog::rememberOpenClusters()
{
    QJsonArray ids;
    for (const Cluster* open : m_clusters.all())
        ids.append(open->id());
    m_settings.remember(openClustersKey.toString(), ids);
    m_settings.remember(selectedClusterKey.toString(), m_clusters.selected() ? m_clusters.selected()->id() : QString());
}

void ClusterCatalog::cancelStart(Cluster& cluster)
{
    if (auto* sandbox = qobject_cast<Sandbox*>(&cluster))
        sandbox->cancelLoading();
    else if (auto* remote = qobject_cast<RemoteCluster*>(&cluster))
        remote->cancelSignIn();
}

} // namespace claimboard::views

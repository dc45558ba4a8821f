#include "plugin/objectnames.h"

#include "cluster/remote/config/kubeconfig.h"
#include "cluster/remote/reads.h"
#include "cluster/sandbox/snapshotloader.h"
#include "plugin/connectionflags.h"

#include <QEventLoop>
#include <QTimer>

namespace claimboard::app {

namespace {

using ObjectKeys = std::vector<api::ObjectKey>;

constexpr std::chrono::seconds patienceForNames{5};

ObjectKeys savedNames(api::GroupKind kind, const CommandLine& line, Atom ns)
{
    const Result<cluster::LoadedSnapshot> loaded =
        line.has(Flag::Demo) ? cluster::loadDemo() : cluster::loadSnapshot(line.values(Flag::Snapshot));
    if (!loaded)
        return {};
    ObjectKeys keys;
    for (const auto& entry : loaded->snapshot->table(kind)) {
        if (ns.isEmpty() || entry.first.ns == ns)
            keys.push_back(entry.first);
    }
    return keys;
}

cluster::Task<> collectNames(cluster::ApiClient& client, api::GroupKind kind, Atom ns, ObjectKeys& keys,
                             QEventLoop& loop)
{
    Result<ObjectKeys> listed = co_await cluster::readNames(client, kind, ns);
    if (listed)
        keys = *std::move(listed);
    loop.quit();
}

ObjectKeys liveNames(api::GroupKind kind, const cluster::KubeContext& context, Atom ns)
{
    const cluster::RemoteOptions options{.mode = cluster::RemoteOptions::Mode::ListOnce};
    cluster::ApiClient client(context, options, [] {});
    ObjectKeys keys;
    QEventLoop loop;
    QTimer::singleShot(patienceForNames, &loop, &QEventLoop::quit);
    const cluster::Task<> listing = collectNames(client, kind, ns, keys, loop);
    if (listing.isRunning())
        loop.exec();
    return keys;
}

} // namespace

std::vector<api::ObjectKey> objectNamesOf(const api::ApiKind& kind, const CommandLine& line, Atom ns)
{
    if ((line.values(Flag::Snapshot) + line.values(Flag::Kubeconfig)).contains(u"-"))
        return {};
    const auto scopeWith = [&](const QString& contextNamespace) {
        if (!ns.isEmpty() || !kind.isNamespaced() || line.has(Flag::AllNamespaces))
            return ns;
        return Atom((line.has(Flag::Namespace) ? line.value(Flag::Namespace) : contextNamespace).toStdString());
    };
    if (line.has(Flag::Demo) || line.has(Flag::Snapshot))
        return savedNames(kind.name, line, scopeWith({}));
    const Result<cluster::KubeContext> context =
        cluster::Kubeconfig::load(line.value(Flag::Kubeconfig), kubeOverridesOf(line))
            .choose(line.value(Flag::Context));
    return context ? liveNames(kind.name, *context, scopeWith(context->ns)) : ObjectKeys();
}

} // namespace claimboard::app

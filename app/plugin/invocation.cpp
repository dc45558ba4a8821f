#include "plugin/invocation.h"

#include "api/ownership.h"
#include "base/text.h"
#include "cluster/remote/remotecluster.h"
#include "cluster/sandbox/sandbox.h"
#include "plugin/connectionflags.h"

#include <QEventLoop>

#include <algorithm>
#include <set>

namespace claimboard::app {

namespace {

/// The namespaces that have the object, or only its pods: a live cluster does not follow every kind of workload.
std::vector<Atom> namespacesWith(api::GroupKind kind, const std::string& name, const api::Snapshot& snapshot)
{
    std::set<Atom> homes;
    for (const auto& entry : snapshot.table(kind)) {
        if (entry.first.name == name)
            homes.insert(entry.first.ns);
    }
    for (const api::Pod* pod : snapshot.all<api::Pod>()) {
        if (api::belongsTo(*pod, {kind, pod->ns, name}, snapshot))
            homes.insert(pod->ns);
    }
    return {homes.begin(), homes.end()};
}

} // namespace

Invocation::Invocation(CommandLine line)
    : m_line(std::move(line))
{
}

Invocation::~Invocation() = default;

Atom Invocation::chosenNamespace() const
{
    return Atom((m_line.has(Flag::Namespace) ? m_line.value(Flag::Namespace) : m_contextNamespace).toStdString());
}

Atom Invocation::defaultNamespace() const
{
    const Atom chosen = chosenNamespace();
    return chosen.isEmpty() ? Atom("default") : chosen;
}

api::ServedVersionsOf Invocation::servedVersions() const
{
    cluster::Cluster* live = liveCluster();
    if (!live)
        return {};
    return [live](api::GroupKind kind) {
        const cluster::ServedKind* served = live->served(kind);
        return served ? served->apiVersions : std::vector<std::string>();
    };
}

cluster::Cluster* Invocation::liveCluster() const
{
    const bool isOtherRelease = m_cluster && m_line.release() &&
                                m_line.release()->minorVersion() != m_cluster->snapshot()->release().minorVersion();
    return isLive() && !isOtherRelease ? m_cluster.get() : nullptr;
}

cluster::LoadOptions Invocation::loadOptions() const
{
    return {.release = m_line.release(), .defaultNamespace = defaultNamespace(), .gates = m_line.gates()};
}

Result<api::SnapshotPtr> Invocation::readCluster()
{
    if (isLive()) {
        if (const Result<> connected = connect(cluster::RemoteOptions::Mode::ListOnce); !connected)
            return connected.error();
        api::SnapshotBuilder builder(*m_cluster->snapshot());
        const api::Release& served = m_cluster->snapshot()->release();
        builder.setRelease(
            api::withGates(m_line.release() ? api::movedTo(served, *m_line.release()) : served, m_line.gates()));
        return m_snapshot = builder.build();
    }

    const Result<cluster::LoadedSnapshot> loaded =
        m_line.has(Flag::Demo) ? cluster::loadDemo(loadOptions())
                               : cluster::loadSnapshot(m_line.values(Flag::Snapshot), loadOptions());
    if (!loaded)
        return loaded.error();
    for (const Problem& warning : loaded->warnings)
        Terminal::warn(warning.toString());
    return m_snapshot = loaded->snapshot;
}

Result<cluster::Cluster*> Invocation::openCluster(cluster::RemoteOptions::Mode mode)
{
    if (!isLive()) {
        cluster::Sandbox* sandbox = m_line.has(Flag::Demo) ? cluster::Sandbox::demo()
                                                           : cluster::Sandbox::fromFiles(m_line.values(Flag::Snapshot));
        sandbox->setLoadOptions(loadOptions());
        m_cluster.reset(sandbox);
    }
    if (const Result<> opened = isLive() ? connect(mode) : startAndWait(); !opened)
        return opened.error();
    return m_cluster.get();
}

Result<cluster::UsageAnswer> Invocation::readUsage(const cluster::UsageQuery& query) const
{
    if (!m_cluster)
        return Error::badInput(tr("--prometheus needs a live cluster."));
    QEventLoop loop;
    Result<cluster::UsageAnswer> answer = cluster::UsageAnswer();
    m_cluster->readUsage(query, &loop, [&](Result<cluster::UsageAnswer> given) {
        answer = std::move(given);
        loop.quit();
    });
    loop.exec();
    return answer;
}

Result<> Invocation::connect(cluster::RemoteOptions::Mode mode)
{
    Result<cluster::KubeContext> context =
        cluster::Kubeconfig::load(m_line.value(Flag::Kubeconfig), kubeOverridesOf(m_line))
            .choose(m_line.value(Flag::Context));
    if (!context) {
        Error error = context.error();
        if (!m_line.namesSource())
            error.nextStep =
                (error.nextStep + u' ' + tr("Without a cluster, use --demo or --snapshot FILE.")).trimmed();
        return error;
    }
    m_contextNamespace = context->ns;
    m_isForOneQuestion = mode == cluster::RemoteOptions::Mode::ListOnce;
    m_cluster = std::make_unique<cluster::RemoteCluster>(*std::move(context), remoteOptionsOf(m_line, mode));
    return startAndWait();
}

Result<> Invocation::startAndWait()
{
    using State = cluster::Status::State;
    const cluster::Status& status = m_cluster->status();
    QEventLoop loop;
    QString toldPrompt;
    QObject::connect(m_cluster.get(), &cluster::Cluster::statusChanged, &loop, [&] {
        if (!status.signInPrompt.isEmpty() && status.signInPrompt != toldPrompt)
            Terminal::warn(toldPrompt = status.signInPrompt);
        if (status.state != State::Syncing)
            loop.quit();
    });
    m_cluster->setReadOnly(true);
    m_cluster->start();
    if (status.state == State::Syncing)
        loop.exec();

    if (status.state != State::Live)
        return status.error.value_or(Error{Error::Category::Unreachable, tr("The cluster did not answer.")});
    for (const QString& warning : status.warnings)
        Terminal::warn(warning);
    // A kind that only some questions read is named by the answer that depends on it. A snapshot is for any question.
    for (const auto& [kind, error] : status.kindErrors) {
        if (!m_isForOneQuestion || api::findApiKind(kind)->sync == api::ApiKind::Sync::Watched)
            Terminal::warn(error.message);
    }
    return {};
}

Result<std::vector<Document>> Invocation::readFiles() const
{
    std::vector<Document> all;
    for (const QString& path : m_line.values(Flag::File)) {
        Result<std::vector<Document>> documents = readDocuments(path);
        if (!documents)
            return documents.error();
        std::ranges::move(*documents, std::back_inserter(all));
    }
    return all;
}

Error Invocation::noManifestsError() const
{
    if (!m_line.has(Flag::File))
        return Error::badInput(tr("Give manifests with -f."));
    return Error::badInput(tr("There is no Kubernetes object in it."),
                           {m_line.values(Flag::File).join(QStringLiteral(", "))});
}

Result<api::ObjectRef> Invocation::resolve(const QString& text, const api::Snapshot& snapshot) const
{
    const QStringList parts = text.split(u'/');
    if (parts.size() < 2 || parts.size() > 3 || parts.contains(QString()))
        return Error::badInput(tr("Write %1 as KIND/NAME, such as pod/trainer-0.").arg(text));
    const api::ApiKind* kind = api::findApiKindByAlias(parts.first().toStdString());
    if (!kind)
        return Error::badInput(tr("%1 is not a kind that Claimboard knows.").arg(parts.first()));

    api::ObjectRef ref{kind->name, {}, parts.last().toStdString()};
    if (!kind->isNamespaced())
        return ref;
    ref.ns = parts.size() == 3 ? Atom(parts.at(1).toStdString()) : defaultNamespace();
    const bool maySearch = m_line.has(Flag::AllNamespaces) || chosenNamespace().isEmpty();
    if (parts.size() == 3 || !maySearch || snapshot.find(ref))
        return ref;

    const std::vector<Atom> homes = namespacesWith(ref.kind, ref.name, snapshot);
    if (std::ranges::find(homes, ref.ns) != homes.end())
        return ref;
    if (homes.size() > 1)
        return Error::badInput(tr("There is a %1 in each of the namespaces %2. Choose one with -n.")
                                   .arg(text, toQString(join(homes, ", "))));
    if (!homes.empty())
        ref.ns = homes.front();
    return ref;
}

} // namespace claimboard::app

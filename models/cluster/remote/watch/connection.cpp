#include "cluster/remote/watch/connection.h"

#include "cluster/remote/http/apierrors.h"
#include "simulation/kindsread.h"

namespace claimboard::cluster {

Atom defaultNamespaceOf(const KubeContext& context)
{
    return Atom(context.ns.isEmpty() ? "default" : context.ns.toStdString());
}

Connection::Connection(ApiClient& api, Discovery& discovery, Store& store, std::function<void()> onChanged)
    : m_api(api)
    , m_discovery(discovery)
    , m_store(store)
    , m_onChanged(std::move(onChanged))
    , m_rediscoveries(api.timings().firstRetry, api.timings().rediscovery)
{
}

Task<Error> Connection::run()
{
    if (const Result<> reconnected = m_api.reconnect(); !reconnected)
        co_return reconnected.error();
    const Result<> surveyed = co_await survey();
    if (!surveyed)
        co_return surveyed.error();
    m_hasDiscovered = true;
    followKinds();

    const Task<> gates = findGates();
    const Task<> checks = keepChecking();
    const Task<> discoveries = keepDiscovering();
    while (!m_loss)
        co_await m_changed.wait();
    co_return *m_loss;
}

void Connection::lose(Error error)
{
    if (!m_loss)
        m_loss = std::move(error);
    m_changed.notify();
}

Task<Result<>> Connection::survey()
{
    // Alone and first, so that a server that is down or frozen costs one short request.
    const HttpRequest greeting{.path = "/version", .totalLimit = m_api.timings().connect + m_api.timings().probe};
    const Answer answer = co_await m_api.send(greeting);
    if (answer.error && (answer.response.status == 0 || endsConnection(*answer.error)))
        co_return *answer.error;

    const Task<> namespacesTask = findNamespaces();
    const Result<> discovered = co_await m_discovery.refresh();
    if (!discovered)
        co_return discovered;
    const Result<Value> version = answer.json();
    m_store.gates().identify(version ? *version : Value(), m_discovery);
    co_await namespacesTask;
    co_return Result<>();
}

Task<> Connection::findNamespaces()
{
    // Each namespace costs one watch for each kind, hence the limit. Users with more name theirs in the settings.
    HttpRequest request{.path = "/api/v1/namespaces?limit=100"};
    request.headers.emplace_back("Accept",
                                 "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json");
    const Answer answer = co_await m_api.send(request);
    const Result<Value> list = answer.json();
    if (list || list.error().category == Error::Category::Forbidden)
        m_namespaces.clear();
    m_namespaces.insert(defaultNamespaceOf(m_api.context()));
    for (const QString& name : m_api.options().namespaces) {
        if (!name.trimmed().isEmpty())
            m_namespaces.insert(Atom(name.trimmed().toStdString()));
    }
    if (!list)
        co_return;
    for (const Value& item : (*list)["items"].items()) {
        if (const Atom name = item["metadata"]["name"].atom(); !name.isEmpty())
            m_namespaces.insert(name);
    }
}

bool Connection::isWanted(const api::ApiKind& kind) const
{
    const std::vector<api::GroupKind>& chosen = m_api.options().kinds;
    return chosen.empty() ? engine::isWatched(kind) : std::ranges::find(chosen, kind.name) != chosen.end();
}

void Connection::followKinds()
{
    for (const api::ApiKind& kind : api::apiKinds()) {
        const ServedKind* served = m_discovery.find(kind.name);
        const auto followed = m_kinds.find(kind.name);
        if (followed != m_kinds.end() && served && followed->second.kind() == *served) {
            followed->second.setNamespaces(m_namespaces);
            continue;
        }
        m_kinds.erase(kind.name);
        if (!served || !m_store.holdsAny(kind.name))
            m_store.dropKind(kind.name, served ? api::Coverage::Pending : api::Coverage::NotServed);
        if (served && isWanted(kind)) {
            m_kinds.try_emplace(kind.name, m_api, m_store, *served, m_namespaces,
                                [this, name = kind.name] { noteKindChanged(name); });
        }
    }
    m_onChanged();
}

void Connection::noteKindChanged(api::GroupKind kind)
{
    if (const Error* failure = m_kinds.at(kind).failure()) {
        if (endsConnection(*failure) || listsOnce())
            lose(*failure);
        else if (failure->category == Error::Category::NotFound)
            m_discoveryWanted.notify();
    }
    m_changed.notify();
    m_onChanged();
}

bool Connection::isListing() const
{
    return std::ranges::any_of(m_kinds, [](const auto& entry) { return entry.second.isListing(); });
}

bool Connection::isSyncing() const
{
    return !m_hasDiscovered || m_loss || isListing() || (listsOnce() && !m_hasGates);
}

void Connection::rediscoverSoon()
{
    m_rediscoveries.reset();
    m_discoveryWanted.notify();
}

Task<> Connection::keepDiscovering()
{
    // The pauses begin short because a server that has just started, or has a new CRD, is slow to list all it has.
    while (!listsOnce()) {
        co_await m_discoveryWanted.wait(m_rediscoveries.next());
        const Result<> discovered = co_await m_discovery.refresh();
        if (!discovered && endsConnection(discovered.error()))
            lose(discovered.error());
        if (!discovered)
            continue;
        if (std::ranges::any_of(m_kinds, [](const auto& entry) { return entry.second.needsNamespaces(); }))
            co_await findNamespaces();
        followKinds();
    }
}

void Connection::checkSoon()
{
    m_isCheckWanted = true;
    m_checkWanted.notify();
}

Task<> Connection::keepChecking()
{
    const Timings& timings = m_api.timings();
    while (!listsOnce() && !m_loss) {
        // The steady clock stands still while the computer sleeps, and the wall clock does not.
        const Clock::time_point began = Clock::now();
        const QDateTime wallBegan = timings.wallClock();
        co_await m_checkWanted.wait(std::min(timings.silence - elapsedSince(m_api.lastHeard()), timings.silence / 5));
        if (Milliseconds(wallBegan.msecsTo(timings.wallClock())) - elapsedSince(began) > timings.probe) {
            lose({.category = Error::Category::Unreachable, .message = tr("This computer has been asleep.")});
        } else if (std::exchange(m_isCheckWanted, false) || elapsedSince(m_api.lastHeard()) >= timings.silence) {
            const Result<> alive = co_await m_api.probe();
            if (!alive)
                lose(alive.error());
        }
    }
}

Task<> Connection::findGates()
{
    // The metrics run to megabytes, which must not compete with the first lists unless the caller waits for both.
    while (isListing() && !listsOnce())
        co_await m_changed.wait();
    GateFindings findings = co_await readGatesFromMetrics(m_api);
    const ServedKind* claims = m_discovery.find(api::kind::ResourceClaim);
    // The command line sends no dry run but of what it is asked about.
    if (findings.empty() && claims && !listsOnce()) {
        const Task<GateFindings> dryRuns =
            findGatesByDryRun(m_api, *claims, defaultNamespaceOf(m_api.context()), m_store.gates().defaults());
        findings = co_await dryRuns;
    }
    m_store.gates().confirm(std::move(findings));
    m_hasGates = true;
    m_onChanged();
}

} // namespace claimboard::cluster

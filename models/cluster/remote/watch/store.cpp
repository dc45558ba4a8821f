#include "cluster/remote/watch/store.h"

namespace claimboard::cluster {

Store::Store(std::function<void()> onChanged)
    : m_onChanged(std::move(onChanged))
{
    clear();
}

void Store::touch()
{
    if (!std::exchange(m_isChanged, true))
        m_onChanged();
}

void Store::clear()
{
    for (const api::ApiKind& kind : api::apiKinds())
        dropKind(kind.name, api::Coverage::Pending);
    m_gates = {};
}

void Store::put(api::ObjectPtr object)
{
    m_gates.observe(*object);
    m_builder.put(std::move(object));
    touch();
}

void Store::remove(const api::ObjectRef& ref)
{
    m_builder.remove(ref);
    touch();
}

void Store::removeAll(const Scope& scope)
{
    const api::GroupKind kind = scope.first;
    const Atom ns = scope.second;
    if (ns.isEmpty()) {
        std::erase_if(m_listed, [&](const Scope& listed) { return listed.first == kind; });
        m_builder.replaceAll(kind, {});
    } else if (m_listed.erase(scope) != 0) {
        const api::SnapshotPtr held = snapshot();
        const api::Snapshot::Table& table = held->table(kind);
        for (auto entry = table.lowerBound({ns, {}}); entry != table.end() && entry->first.ns == ns; ++entry)
            m_builder.remove(entry->second->ref());
    }
    touch();
}

void Store::replace(const Scope& scope, const std::vector<api::ObjectPtr>& objects)
{
    for (const api::ObjectPtr& object : objects)
        m_gates.observe(*object);
    if (scope.second.isEmpty()) {
        std::erase_if(m_listed, [&](const Scope& listed) { return listed.first == scope.first; });
        m_builder.replaceAll(scope.first, objects);
    } else {
        replaceNamespace(scope, objects);
    }
    m_listed.insert(scope);
    touch();
}

void Store::replaceNamespace(const Scope& scope, const std::vector<api::ObjectPtr>& objects)
{
    const api::SnapshotPtr before = snapshot();
    removeAll(scope);
    for (const api::ObjectPtr& object : objects) {
        const api::ObjectPtr old = before->find(object->ref());
        const bool isSame = old && old->uid == object->uid && old->resourceVersion == object->resourceVersion;
        m_builder.put(isSame ? old : object);
    }
}

void Store::drop(const Scope& scope)
{
    if (holds(scope))
        removeAll(scope);
}

bool Store::holdsAny(api::GroupKind kind) const
{
    const auto first = m_listed.lower_bound({kind, Atom()});
    return first != m_listed.end() && first->first == kind;
}

void Store::keepNamespaces(api::GroupKind kind, const std::set<Atom>& namespaces)
{
    for (const Scope& scope : std::set(m_listed)) {
        if (scope.first == kind && !namespaces.contains(scope.second))
            removeAll(scope);
    }
}

void Store::dropKind(api::GroupKind kind, api::Coverage coverage)
{
    if (holdsAny(kind))
        removeAll({kind, Atom()});
    setCoverage(kind, coverage);
}

void Store::setCoverage(api::GroupKind kind, api::Coverage coverage)
{
    if (std::exchange(m_coverage[kind], coverage) == coverage)
        return;
    m_builder.setCoverage(kind, coverage);
    m_wayMayBeClear.notify();
    touch();
}

void Store::hurry(api::GroupKind kind)
{
    m_hurriedKind = kind;
    m_wayMayBeClear.notify();
}

Task<> Store::giveWay(api::GroupKind kind, Clock::time_point deadline)
{
    while (!m_hurriedKind.isEmpty() && m_hurriedKind != kind && m_coverage[m_hurriedKind] == api::Coverage::Pending &&
           Clock::now() < deadline)
        co_await m_wayMayBeClear.wait(std::chrono::ceil<Milliseconds>(deadline - Clock::now()));
}

api::SnapshotPtr Store::snapshot()
{
    const api::Release release = m_gates.release();
    if (std::exchange(m_isChanged, false) || m_snapshot->release() != release) {
        m_builder.setRelease(release);
        m_snapshot = m_builder.build();
    }
    return m_snapshot;
}

} // namespace claimboard::cluster

#include "cluster/remote/watch/kindsync.h"

#include "base/text.h"

namespace claimboard::cluster {

KindSync::KindSync(ApiClient& api, Store& store, ServedKind kind, std::set<Atom> namespaces,
                   std::function<void()> onChanged, std::optional<WatchForm> form)
    : m_api(api)
    , m_store(store)
    , m_kind(std::move(kind))
    , m_namespaces(std::move(namespaces))
    , m_onChanged(std::move(onChanged))
    , m_form(form)
    , m_wide(
          api, store, m_kind, Atom(), [this] { update(); }, form)
{
}

void KindSync::setNamespaces(std::set<Atom> namespaces)
{
    m_namespaces = std::move(namespaces);
    if (needsNamespaces())
        update();
}

void KindSync::followNamespaces()
{
    std::erase_if(m_narrow, [&](const auto& entry) { return !m_namespaces.contains(entry.first); });
    m_store.keepNamespaces(m_kind.kind, m_namespaces);
    for (const Atom ns : m_namespaces)
        m_narrow.try_emplace(
            ns, m_api, m_store, m_kind, ns, [this] { report(); }, m_form);
}

void KindSync::update()
{
    if (needsNamespaces())
        followNamespaces();
    else
        m_narrow.clear();
    report();
}

void KindSync::report()
{
    m_store.setCoverage(m_kind.kind, coverage());
    m_onChanged();
}

std::vector<std::pair<Atom, const Reflector*>> KindSync::reflectors() const
{
    std::vector<std::pair<Atom, const Reflector*>> all{{Atom(), &m_wide}};
    for (const auto& [ns, reflector] : m_narrow)
        all.emplace_back(ns, &reflector);
    return all;
}

std::vector<TableColumn> KindSync::columns() const
{
    for (const auto& entry : reflectors()) {
        if (!entry.second->columns().empty())
            return entry.second->columns();
    }
    return {};
}

QStringList KindSync::readableNamespaces() const
{
    QStringList names;
    for (const auto& entry : m_narrow) {
        if (m_store.holds({m_kind.kind, entry.first}))
            names.append(toQString(entry.first));
    }
    return names;
}

bool KindSync::lacksObjects() const
{
    return std::ranges::any_of(m_wide.flaws(), [](const auto& entry) { return entry.second.matters; });
}

api::Coverage KindSync::coverage() const
{
    if (m_store.holds({m_kind.kind, Atom()}))
        return lacksObjects() ? api::Coverage::Partial : api::Coverage::Complete;
    if (m_store.holdsAny(m_kind.kind))
        return api::Coverage::Partial;
    return isListing() || failure() ? api::Coverage::Pending : api::Coverage::Forbidden;
}

bool KindSync::isListing() const
{
    return std::ranges::any_of(reflectors(),
                               [](const auto& entry) { return entry.second->state() == Reflector::State::Listing; });
}

const Error* KindSync::failure() const
{
    for (const auto& [ns, reflector] : reflectors()) {
        if (reflector->state() == Reflector::State::Failing)
            return &*reflector->error();
    }
    return nullptr;
}

bool KindSync::isStale() const
{
    return std::ranges::any_of(reflectors(), [&](const auto& entry) {
        const bool isHeld =
            entry.first.isEmpty() ? m_store.holdsAny(m_kind.kind) : m_store.holds({m_kind.kind, entry.first});
        return isHeld && entry.second->state() == Reflector::State::Failing;
    });
}

QDateTime KindSync::currentUntil(QDateTime time) const
{
    for (const auto& [ns, reflector] : reflectors()) {
        if (reflector->heldBackSince().isValid())
            time = std::min(time, reflector->heldBackSince());
    }
    return time;
}

QString KindSync::permission() const
{
    const std::string_view group = api::groupOf(m_kind.apiVersion);
    return toQString(group.empty() ? m_kind.plural : concat(m_kind.plural, ".", group));
}

std::optional<Error> KindSync::shortfall() const
{
    if (const Error* failed = failure()) {
        Error error = *failed;
        error.causes.insert(error.causes.begin(), {.message = error.message});
        error.message = tr("Reading %1 fails.").arg(permission());
        return error;
    }
    if (lacksObjects())
        return Error{.category = Error::Category::Server, .message = tr("Some %1 cannot be read.").arg(permission())};
    if (m_wide.state() != Reflector::State::Forbidden)
        return std::nullopt;

    const QStringList readable = readableNamespaces();
    return Error{
        .category = Error::Category::Forbidden,
        .message = readable.isEmpty() ? tr("You may not list %1.").arg(permission())
                                      : tr("You may list %1 only in %2.").arg(permission(), readable.join(u", ")),
        .nextStep = m_kind.isNamespaced ? tr("Ask for the verbs list and watch on %1 across the cluster, or name your "
                                             "namespaces under System Settings, Clusters.")
                                              .arg(permission())
                                        : tr("Ask for the verbs list and watch on %1.").arg(permission()),
        .causes = {{.message = m_wide.error()->message}},
        .httpStatus = m_wide.error()->httpStatus};
}

QStringList KindSync::warnings() const
{
    constexpr qsizetype mostWarnings = 5;
    QStringList texts;
    if (failure() && !isStale())
        texts.append(shortfall()->toString());
    for (const auto& [ns, reflector] : reflectors()) {
        if (reflector->isPolling()) {
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_api.timings().poll).count();
            texts.append(tr("You may not watch %1, so they are listed again every %n second(s).", nullptr,
                            static_cast<int>(seconds))
                             .arg(permission()));
        }
        for (auto flaw = reflector->flaws().begin(); flaw != reflector->flaws().end() && texts.size() < mostWarnings;
             ++flaw) {
            texts.append(
                tr("The field %1 of %2 %3 cannot be read.")
                    .arg(toQString(flaw->second.field), toQString(m_kind.kind), toQString(flaw->first.toString())));
        }
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace claimboard::cluster

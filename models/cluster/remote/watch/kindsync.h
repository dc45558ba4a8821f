#pragma once

#include "cluster/remote/watch/reflector.h"

#include <QCoreApplication>

namespace claimboard::cluster {

/// Follows one kind across the cluster or, for a user who may not, in each namespace where they may. It keeps the
/// kind's coverage in the store up to date.
class KindSync
{
    Q_DECLARE_TR_FUNCTIONS(KindSync)

public:
    KindSync(ApiClient& api, Store& store, ServedKind kind, std::set<Atom> namespaces, std::function<void()> onChanged,
             std::optional<WatchForm> form = {});

    const ServedKind& kind() const { return m_kind; }
    /// Where to look if listing across the cluster is forbidden.
    void setNamespaces(std::set<Atom> namespaces);
    bool needsNamespaces() const { return m_kind.isNamespaced && m_wide.state() == Reflector::State::Forbidden; }

    bool isListing() const;
    /// An error that it is trying to get past.
    const Error* failure() const;
    /// Whether the store holds objects that it has failed to keep up to date.
    bool isStale() const;
    /// The earlier of `time` and the last delivery of any watch that was held back.
    QDateTime currentUntil(QDateTime time) const;
    /// Why the store may lack objects of the kind.
    std::optional<Error> shortfall() const;
    QStringList warnings() const;
    /// Of a table, once it has been listed.
    std::vector<TableColumn> columns() const;

private:
    void update();
    void followNamespaces();
    void report();
    api::Coverage coverage() const;
    std::vector<std::pair<Atom, const Reflector*>> reflectors() const;
    QStringList readableNamespaces() const;
    bool lacksObjects() const;
    QString permission() const;

    ApiClient& m_api;
    Store& m_store;
    ServedKind m_kind;
    std::set<Atom> m_namespaces;
    std::function<void()> m_onChanged;
    std::optional<WatchForm> m_form;
    std::map<Atom, Reflector> m_narrow;
    Reflector m_wide;
};

} // namespace claimboard::cluster

#pragma once

#include "cluster/cluster.h"

#include <QPointer>

namespace claimboard::testing {

/// Wraps a cluster, and simulates a crash of the program at a chosen point of its reads and writes.
///
/// Each has two points: before it is sent, and after the server has acted but before the answer is heard.
class MortalCluster : public cluster::Cluster
{
public:
    /// Takes `real` over.
    explicit MortalCluster(Cluster* real)
        : Cluster(real->id(), real->name(), nullptr)
        , m_real(real)
    {
        real->setParent(this);
        connect(real, &Cluster::snapshotChanged, this, [this] { publish(m_real->snapshot()); });
        connect(real, &Cluster::statusChanged, this, [this] { setStatus(m_real->status()); });
        connect(real, &Cluster::servedKindsChanged, this, [this] {
            if (const cluster::ServedKind* claims = m_real->served(api::kind::ResourceClaim))
                setServedKinds({*claims});
        });
    }

    /// Counts from now, and from 1. From that point on, nothing is sent and nothing is heard.
    void dieAt(int point, std::function<void()> onDeath)
    {
        m_pointsLeft = point;
        m_onDeath = std::move(onDeath);
    }

    /// For another's change at the worst moment.
    std::function<void()> beforeNextWrite;

    void start() override { m_real->start(); }

    void fetch(const api::ObjectRef& ref, QObject* context, cluster::Callback<Value> done) override
    {
        if (survives())
            m_real->fetch(ref, context, mortal(done));
    }

    void fetchEvents(const api::ObjectRef& subject, QObject* context,
                     cluster::Callback<std::vector<api::Event>> done) override
    {
        m_real->fetchEvents(subject, context, std::move(done));
    }

    void fetchAll(api::GroupKind kind, QObject* context, std::function<void(std::vector<Value>)> consume,
                  cluster::Callback<void> done) override
    {
        m_real->fetchAll(kind, context, std::move(consume), std::move(done));
    }

    void fetchOpenApi(const std::string& apiVersion, QObject* context,
                      cluster::Callback<std::shared_ptr<const Value>> done) override
    {
        m_real->fetchOpenApi(apiVersion, context, std::move(done));
    }

    void checkAccess(const std::string& verb, api::GroupKind kind, Atom ns, QObject* context,
                     cluster::Callback<bool> done) override
    {
        m_real->checkAccess(verb, kind, ns, context, std::move(done));
    }

protected:
    void performWrite(cluster::Write write, QObject* context, cluster::Callback<cluster::Written> done) override
    {
        if (beforeNextWrite)
            std::exchange(beforeNextWrite, {})();
        if (survives())
            m_real->write(std::move(write), context, mortal(done));
    }

private:
    bool survives()
    {
        if (m_pointsLeft > 0 && --m_pointsLeft == 0)
            m_onDeath();
        return m_pointsLeft != 0;
    }

    template <typename T>
    cluster::Callback<T> mortal(const cluster::Callback<T>& done)
    {
        return [this, done](Result<T> answer) {
            if (survives())
                done(std::move(answer));
        };
    }

    Cluster* m_real;
    int m_pointsLeft = -1;
    std::function<void()> m_onDeath;
};

} // namespace claimboard::testing

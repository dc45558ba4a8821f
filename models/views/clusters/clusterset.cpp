#include "views/clusters/clusterset.h"

#include "base/text.h"
#include "views/cells/wording.h"
#include "views/clusters/clusterhealth.h"
#include "views/kinds/kindtable.h"
#include "views/settings/settings.h"

#include <algorithm>

namespace claimboard::views {

using cluster::Cluster;

namespace {

engine::Scoring scoringOf(const ClusterPreferences& preferences)
{
    return preferences.packsPods ? engine::Scoring::Pack : engine::Scoring::Spread;
}

} // namespace

ClusterSet::ClusterSet(Settings& settings, QObject* parent)
    : QObject(parent)
    , m_settings(settings)
{
    connect(&settings, &Settings::clusterChanged, this, &ClusterSet::applyPreferences);
    connect(&settings, &Settings::readOnlyMarksConfirmed, this, [this] {
        for (const Cluster* cluster : m_clusters)
            applyPreferences(cluster->id());
    });
}

Cluster* ClusterSet::find(const QString& id) const
{
    const auto found = std::ranges::find(m_clusters, id, &Cluster::id);
    return found != m_clusters.end() ? *found : nullptr;
}

void ClusterSet::select(Cluster* cluster)
{
    if (std::exchange(m_selected, cluster) != cluster)
        emit selectedChanged();
}

void ClusterSet::add(Cluster* cluster)
{
    if (Cluster* namesake = find(cluster->id()))
        close(namesake);
    cluster->setParent(this);
    if (m_settings.isReadOnly(cluster->id()))
        cluster->setReadOnly(true);
    cluster->setScoring(scoringOf(m_settings.cluster(cluster->id())));
    cluster->setPrometheus(m_settings.cluster(cluster->id()).prometheus);
    m_clusters.push_back(cluster);
    connect(cluster, &Cluster::statusChanged, this, &ClusterSet::changed);
    connect(cluster, &Cluster::servedKindsChanged, this, &ClusterSet::changed);
    connect(cluster, &Cluster::readOnlyChanged, this, &ClusterSet::accessChanged);
    cluster->start();

    emit opened(cluster);
    if (!m_selected)
        select(cluster);
    emit changed();
}

void ClusterSet::close(Cluster* cluster)
{
    if (std::erase(m_clusters, cluster) == 0)
        return;
    cluster->disconnect(this);
    std::erase_if(m_access, [&](const auto& entry) { return std::get<0>(entry.first) == cluster; });
    if (m_selected == cluster)
        select(m_clusters.empty() ? nullptr : m_clusters.front());
    emit closed(cluster);
    emit changed();
    cluster->deleteLater();
}

void ClusterSet::applyPreferences(const QString& id)
{
    if (Cluster* cluster = find(id)) {
        cluster->setReadOnly(m_settings.isReadOnly(id));
        cluster->setScoring(scoringOf(m_settings.cluster(id)));
        cluster->setPrometheus(m_settings.cluster(id).prometheus);
    }
    emit changed();
}

QString ClusterSet::refusal(Cluster& cluster, const std::string& verb, api::GroupKind kind, Atom ns)
{
    if (cluster.isReadOnly())
        return tr("%1 is read-only.").arg(cluster.name());
    const cluster::ServedKind* served = cluster.served(kind);
    if (!served) {
        // What a cluster serves is known only once it has answered.
        if (const std::optional<Hint> hint = connectionHint(cluster))
            return hint->headline;
        if (cluster.status().state == cluster::Status::State::Syncing)
            return stalenessOf(cluster);
        const KindInfo* info = findKind(kind);
        return tr("%1 does not serve %2.").arg(cluster.name(), info ? info->plural() : toQString(kind));
    }

    // Roles change, so an answer is checked again when it is next wanted after this long.
    constexpr api::Time secondsTrusted = 60;
    const AccessQuestion question{&cluster, verb, kind, ns};
    AccessAnswer& answer = m_access[question];
    if (currentTime() - answer.askedAt > secondsTrusted) {
        answer.askedAt = currentTime();
        cluster.checkAccess(verb, kind, ns, this, [this, question](const Result<bool>& result) {
            // If the access review fails, allow the attempt: the server still checks the write.
            const bool isAllowed = !result || *result;
            const auto known = m_access.find(question);
            if (known != m_access.end() && std::exchange(known->second.isAllowed, isAllowed) != isAllowed)
                emit accessChanged();
        });
    }
    if (answer.isAllowed)
        return {};

    const std::size_t slash = std::min(verb.find('/'), verb.size());
    const QString permission = toQString(concat(verb.substr(0, slash), " ", served->plural, verb.substr(slash)));
    if (ns.isEmpty())
        return tr("You lack the permission \"%1\" on %2.").arg(permission, cluster.name());
    return tr("You lack the permission \"%1\" in namespace %2 of %3.").arg(permission, toQString(ns), cluster.name());
}

} // namespace claimboard::views

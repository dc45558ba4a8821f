#include "views/clusters/clusterhealth.h"

#include "views/cells/wording.h"
#include "views/clusters/clusterfiles.h"

#include <QCoreApplication>

namespace claimboard::views {

namespace {

using State = cluster::Status::State;

struct Health {
    Q_DECLARE_TR_FUNCTIONS(Health)
};

} // namespace

Cell syncingChip()
{
    return Cell::chip(Health::tr("Syncing"), Tone::Accent);
}

bool isCutOff(const cluster::Cluster& cluster)
{
    return cluster.status().state == State::Stale || cluster.status().state == State::Failed;
}

Cell statusChip(const cluster::Cluster& cluster)
{
    const cluster::Status& status = cluster.status();
    switch (status.state) {
    case State::Syncing:
        break;
    case State::Live:
        return isFromFiles(cluster) ? Cell::chip(Health::tr("Snapshot"), Tone::Neutral)
                                    : Cell::chip(Health::tr("Live"), Tone::Good);
    case State::Stale:
        return Cell::chip(
            Health::tr("Stale %1").arg(durationText(currentTime() - status.staleSince.toSecsSinceEpoch())),
            Tone::Warning);
    case State::Failed:
        return Cell::chip(Health::tr("Failed"), Tone::Danger);
    }
    return syncingChip();
}

std::optional<Hint> connectionHint(const cluster::Cluster& cluster)
{
    const cluster::Status& status = cluster.status();
    if (!status.signInPrompt.isEmpty()) {
        return Hint{Tone::Accent, Health::tr("Signing in to %1…").arg(cluster.name()), status.signInPrompt,
                    Health::tr("Cancel Sign-in"), true};
    }
    if (!isCutOff(cluster))
        return std::nullopt;

    const bool needsLogin = status.error && status.error->category == Error::Category::Unauthorized;
    Hint hint{.detail = status.error ? status.error->toString() : QString(),
              .remedy = needsLogin ? Health::tr("Sign In") : Health::tr("Try Again")};
    if (status.state == State::Stale) {
        hint.tone = Tone::Warning;
        hint.headline = Health::tr("What you see of %1 is stale since %2.")
                            .arg(cluster.name(), dateText(status.staleSince.toSecsSinceEpoch()));
    } else {
        hint.tone = Tone::Danger;
        hint.headline = isFromFiles(cluster) ? Health::tr("%1 was not loaded.").arg(cluster.name())
                                             : Health::tr("%1 is not connected.").arg(cluster.name());
    }
    return hint;
}

QString stalenessOf(const cluster::Cluster& cluster)
{
    const cluster::Status& status = cluster.status();
    switch (status.state) {
    case cluster::Status::State::Live:
        break;
    case cluster::Status::State::Syncing:
        return Health::tr("%1 is still loading, so this may change.").arg(cluster.name());
    case cluster::Status::State::Stale:
        return Health::tr("The data is stale: this is how %1 stood at %2.")
            .arg(cluster.name(), dateText(status.staleSince.toSecsSinceEpoch()));
    case cluster::Status::State::Failed:
        return Health::tr("%1 cannot be read, so this may be out of date.").arg(cluster.name());
    }
    return {};
}

} // namespace claimboard::views

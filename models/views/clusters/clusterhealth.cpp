#include "views/clusters/clusterhealth.h"

#include "base/text.h"
#include "views/cells/wording.h"
#include "views/clusters/clusterfiles.h"
#include "views/clusters/kindwatch.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

using State = cluster::Status::State;

struct Health {
    Q_DECLARE_TR_FUNCTIONS(Health)
};

Cell syncingChip()
{
    return Cell::chip(Health::tr("Syncing"), Tone::Accent);
}

QString permissionName(api::GroupKind kind)
{
    const api::ApiKind* api = api::findApiKind(kind);
    if (!api)
        return toQString(kind);
    return toQString(api->name.group().isEmpty() ? std::string(api->plural)
                                                 : concat(api->plural, ".", api->name.group()));
}

QString causeOfGaps(const cluster::Cluster& cluster, api::GroupKind kind, const KindWatch* watch)
{
    if (watch)
        return watch->of(cluster).error ? watch->of(cluster).error->toString() : QString();
    const auto known = cluster.status().kindErrors.find(kind);
    return known != cluster.status().kindErrors.end() ? known->second.toString() : QString();
}

bool isCutOff(const cluster::Cluster& cluster)
{
    return cluster.status().state == State::Stale || cluster.status().state == State::Failed;
}

} // namespace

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

Cell cacheChip(const std::vector<cluster::Cluster*>& clusters, api::GroupKind kind, const KindWatch* watch)
{
    const auto gravity = [](const Cell& chip) {
        constexpr std::array ascending{Tone::Good, Tone::Neutral, Tone::Accent, Tone::Warning, Tone::Danger};
        return std::ranges::find(ascending, chip.tone) - ascending.begin();
    };
    std::optional<Cell> worst;
    QStringList lines;
    for (const cluster::Cluster* cluster : clusters) {
        const Cell chip = isAwaiting(*cluster, kind, watch) ? syncingChip() : statusChip(*cluster);
        lines.append(Health::tr("%1: %2").arg(cluster->name(), chip.text));
        if (!worst || gravity(chip) > gravity(*worst))
            worst = chip;
    }
    Cell chip = worst.value_or(Cell());
    chip.hint = lines.join(u'\n');
    return chip;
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

std::optional<Hint> coverageHint(const cluster::Cluster& cluster, api::GroupKind kind, const KindWatch* watch)
{
    const KindInfo* info = findKind(kind);
    const cluster::ServedKind* served = cluster.served(kind);
    const QString plural = info ? info->plural() : served ? pluralName(kind, served->plural) : toQString(kind);
    const QString cause = causeOfGaps(cluster, kind, watch);
    // A file records only that something was missing.
    const auto causeOr = [&](const QString& fallback) {
        return cause.isEmpty() ? fallback.arg(permissionName(kind)) : cause;
    };

    switch ((watch ? watch->of(cluster).snapshot : cluster.snapshot())->coverage(kind)) {
    case api::Coverage::NotServed:
        return Hint{Tone::Neutral, Health::tr("%1 does not serve %2.").arg(cluster.name(), plural)};
    case api::Coverage::Forbidden:
        return Hint{Tone::Danger, Health::tr("You are forbidden to list %1 in %2.").arg(plural, cluster.name()),
                    causeOr(Health::tr("That needs the permissions \"list\" and \"watch\" on %1."))};
    case api::Coverage::Partial:
        return Hint{Tone::Warning, Health::tr("Only some of the %1 in %2 are shown.").arg(plural, cluster.name()),
                    causeOr(Health::tr("Others could not be read, or need the permission \"list\" on %1."))};
    case api::Coverage::Complete:
    case api::Coverage::Pending:
        break;
    }
    if (cause.isEmpty() || isCutOff(cluster))
        return std::nullopt;
    return Hint{Tone::Warning, Health::tr("The %1 of %2 could not be read.").arg(plural, cluster.name()), cause};
}

bool isAwaiting(const cluster::Cluster& cluster, api::GroupKind kind, const KindWatch* watch)
{
    if (watch) {
        const cluster::WatchedKind& latest = watch->of(cluster);
        const bool isPending = latest.snapshot->coverage(kind) == api::Coverage::Pending && !latest.error;
        return (isPending || !watch->hasAnswered(cluster)) && !isCutOff(cluster);
    }
    return cluster.snapshot()->coverage(kind) == api::Coverage::Pending && !isCutOff(cluster) &&
           !cluster.status().kindErrors.contains(kind);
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

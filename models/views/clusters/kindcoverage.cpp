#include "views/clusters/kindcoverage.h"

#include "base/text.h"
#include "views/clusters/kindwatch.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace claimboard::views {

namespace {

struct CoverageText {
    Q_DECLARE_TR_FUNCTIONS(KindCoverage)
};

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

} // namespace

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
        lines.append(CoverageText::tr("%1: %2").arg(cluster->name(), chip.text));
        if (!worst || gravity(chip) > gravity(*worst))
            worst = chip;
    }
    Cell chip = worst.value_or(Cell());
    chip.hint = lines.join(u'\n');
    return chip;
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
        return Hint{Tone::Neutral, CoverageText::tr("%1 does not serve %2.").arg(cluster.name(), plural)};
    case api::Coverage::Forbidden:
        return Hint{Tone::Danger, CoverageText::tr("You are forbidden to list %1 in %2.").arg(plural, cluster.name()),
                    causeOr(CoverageText::tr("That needs the permissions \"list\" and \"watch\" on %1."))};
    case api::Coverage::Partial:
        return Hint{Tone::Warning, CoverageText::tr("Only some of the %1 in %2 are shown.").arg(plural, cluster.name()),
                    causeOr(CoverageText::tr("Others could not be read, or need the permission \"list\" on %1."))};
    case api::Coverage::Complete:
    case api::Coverage::Pending:
        break;
    }
    if (cause.isEmpty() || isCutOff(cluster))
        return std::nullopt;
    return Hint{Tone::Warning, CoverageText::tr("The %1 of %2 could not be read.").arg(plural, cluster.name()), cause};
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

} // namespace claimboard::views

#include "report/sentences.h"

#include "base/text.h"
#include "report/outlook.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace claimboard::engine {

namespace {

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)
};

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

/// An operator's replica may be many pods, so its counts say which they are of. Empty for a verdict without a count.
QString verdictInPods(const WorkloadReport& report, Tense tense)
{
    const auto most = static_cast<int>(report.atMost.value_or(report.fit));
    if (report.verdict == Verdict::Fits && tense == Tense::Conditional && !report.isCountCapped && !report.atMost)
        return Sentences::tr("%n pod(s) (fits|fit)", nullptr, most);
    if (report.verdict == Verdict::Unschedulable && most > 0)
        return (report.atMost ? Sentences::tr("at most %n of %1 pods (fits|fit)", nullptr, most)
                              : Sentences::tr("only %n of %1 pods (fits|fit)", nullptr, most))
            .arg(report.wanted);
    if (report.verdict == Verdict::Unknown && report.atMost)
        return Sentences::tr("cannot tell: from %1 to %n pod(s) (fits|fit)", nullptr, most).arg(report.fit);
    return {};
}

} // namespace

QString podSetsText(const WorkloadReport& report)
{
    QStringList parts;
    for (const PodSetCount& podSet : report.podSets)
        parts.append(Sentences::tr("%1: %2 of %3")
                         .arg(toQString(podSet.name), QString::number(podSet.fit), QString::number(podSet.wanted)));
    return parts.join(QStringLiteral(" · "));
}

QString verdictText(const WorkloadReport& report, Tense tense)
{
    const api::WorkloadKind* row = api::findWorkloadKind(report.workload.kind);
    if (QString inPods = row && row->isCustom && report.wanted != 1 ? verdictInPods(report, tense) : QString();
        !inPods.isEmpty())
        return inPods;
    const auto fit = static_cast<int>(report.fit);
    switch (report.verdict) {
    case Verdict::Fits:
        if (tense == Tense::Present)
            return Sentences::tr("not stuck");
        if ((report.isCountCapped || report.atMost) && report.wanted == maxReplicas)
            return Sentences::tr("at least %n replica(s) (fits|fit)", nullptr, fit);
        return report.wanted == 1 ? Sentences::tr("fits") : Sentences::tr("%n replica(s) (fits|fit)", nullptr, fit);
    case Verdict::Unschedulable:
        if (report.atMost)
            return Sentences::tr("at most %n of %1 replicas (fits|fit)", nullptr, static_cast<int>(*report.atMost))
                .arg(report.wanted);
        if (fit > 0)
            return Sentences::tr("only %n of %1 replicas (fits|fit)", nullptr, fit).arg(report.wanted);
        return tense == Tense::Present ? Sentences::tr("cannot be scheduled") : Sentences::tr("does not fit");
    case Verdict::Error:
        return Sentences::tr("the scheduler stops with an error");
    case Verdict::Stuck:
        return Sentences::tr("stuck");
    case Verdict::Unknown:
        break;
    }
    if (report.atMost && report.wanted != 1)
        return Sentences::tr("cannot tell: from %1 to %n replica(s) (fits|fit)", nullptr,
                             static_cast<int>(*report.atMost))
            .arg(fit);
    return Sentences::tr("cannot tell");
}

QString headlineOf(const WorkloadReport& report)
{
    if (report.verdict != Verdict::Fits || report.wanted != 1 || report.nodes.empty())
        return capitalised(verdictText(report, Tense::Conditional));
    return Sentences::tr("Fits on %1 of %n node(s)", nullptr, static_cast<int>(report.nodes.size()))
        .arg(report.nodes.count(Verdict::Fits));
}

QString roomText(const WorkloadReport& report)
{
    const auto more = static_cast<int>(*report.more);
    const bool isClaim =
        report.workload.kind == api::kind::ResourceClaim || report.workload.kind == api::kind::ResourceClaimTemplate;
    if (report.isCountCapped)
        return Sentences::tr("At least %n more would fit.", nullptr, more);
    if (more == 0)
        return Sentences::tr("There is no room for another.");
    if (isClaim)
        return Sentences::tr("%n such claim(s) (fits|fit) at once.", nullptr, static_cast<int>(report.fit) + more);
    return Sentences::tr("%n more would fit.", nullptr, more);
}

QString surgeText(const Surge& surge)
{
    const auto wanted = static_cast<int>(surge.wanted);
    if (!surge.canProgress)
        return Sentences::tr("A rolling update would hang: no extra pod fits, and no old one may go first.");
    if (surge.fit >= surge.wanted)
        return Sentences::tr("A rolling update has room for its surge of %n pod(s).", nullptr, wanted);
    return Sentences::tr("A rolling update has room for %1 of its surge of %n pod(s), and would go more slowly.",
                         nullptr, wanted)
        .arg(surge.fit);
}

QString blockText(const BlockedEviction& blocked)
{
    return blocked.message().toString();
}

std::string_view triggerName(Eviction::Trigger trigger)
{
    constexpr std::array<std::string_view, 3> names{"drain", "taint", "preemption"};
    return names[static_cast<std::size_t>(trigger)];
}

QString fateText(const Eviction& eviction)
{
    switch (fateOf(eviction)) {
    case Fate::Returns:
        return Sentences::tr("returns to %1").arg(toQString(eviction.returnsTo));
    case Fate::Uncertain:
        return Sentences::tr("may not return");
    case Fate::NotRecreated:
        return Sentences::tr("is gone: no controller recreates it");
    case Fate::Stranded:
        break;
    }
    return Sentences::tr("cannot return");
}

QString fateHeadline(const Eviction& eviction)
{
    return fateOf(eviction) == Fate::NotRecreated ? Sentences::tr("Is not recreated") : capitalised(fateText(eviction));
}

} // namespace claimboard::engine

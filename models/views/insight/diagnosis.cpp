#include "views/insight/diagnosis.h"

#include "base/text.h"
#include "simulation/engine.h"
#include "views/kindtable.h"
#include "views/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

struct DiagnosisText {
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)
};

/// A stage has been passed only if it lies before that of the root cause and no reason belongs to it.
std::vector<Cell> stageChips(const allocation::WorkloadReport& report)
{
    using allocation::Stage;
    const Stage root = allocation::stageOf(report.reasons.front().code);
    std::vector<Cell> chips;
    for (const Stage stage : {Stage::Reference, Stage::Class, Stage::Publication, Stage::Allocation, Stage::Scheduling,
                              Stage::Preparation}) {
        const bool hasFailed =
            stage == root || std::ranges::any_of(report.reasons, [&](const allocation::Reason& reason) {
                return allocation::stageOf(reason.code) == stage && reason.code != allocation::ReasonCode::NoConsumer;
            });
        const QString label = allocation::stageLabel(stage).toString();
        if (hasFailed) {
            chips.push_back(Cell::chip(QStringLiteral("× ") + label, Tone::Danger));
            chips.back().hint = DiagnosisText::tr("%1: failed").arg(label);
        } else if (stage < root) {
            chips.push_back(Cell::chip(QStringLiteral("✓ ") + label, Tone::Good));
            chips.back().hint = DiagnosisText::tr("%1: passed").arg(label);
        } else {
            chips.push_back(Cell::chip(label, Tone::Neutral));
            chips.back().hint = DiagnosisText::tr("%1: not reached").arg(label);
        }
    }
    return chips;
}

bool isWaitingForPod(const allocation::WorkloadReport& report)
{
    return report.workload.kind == dra::kind::ResourceClaim &&
           report.reasons.back().code == allocation::ReasonCode::NoConsumer;
}

std::pair<QString, Tone> diagnosisHeading(const allocation::WorkloadReport& report)
{
    if (report.verdict == allocation::Verdict::Unknown)
        return {DiagnosisText::tr("Cannot tell whether it fits"), Tone::Neutral};
    if (isWaitingForPod(report)) {
        return report.verdict == allocation::Verdict::Fits
                   ? std::pair(DiagnosisText::tr("Waiting for a pod"), Tone::Neutral)
                   : std::pair(DiagnosisText::tr("Why a pod would not get it"), Tone::Warning);
    }
    const auto isAll = [&](allocation::ReasonCode code) {
        return std::ranges::count(report.reasons, code, &allocation::Reason::code) == std::ssize(report.reasons);
    };
    if (report.verdict == allocation::Verdict::Fits)
        return {DiagnosisText::tr("What is wrong"), Tone::Warning};
    if (isAll(allocation::ReasonCode::DeviceUnhealthy))
        return {DiagnosisText::tr("What is wrong"), Tone::Danger};
    const bool isStuck = report.verdict == allocation::Verdict::Stuck;
    // A claim that has its devices is itself stuck only if it cannot be deleted.
    const bool isAboutItself =
        report.workload.kind == dra::kind::Pod || (report.workload.kind == dra::kind::ResourceClaim &&
                                                   (!isStuck || isAll(allocation::ReasonCode::ClaimBeingDeleted)));
    if (isAboutItself)
        return {isStuck ? DiagnosisText::tr("Why it is stuck") : DiagnosisText::tr("Why it is pending"), Tone::Danger};
    return {isStuck ? DiagnosisText::tr("Why a pod is stuck") : DiagnosisText::tr("Why a pod is pending"),
            Tone::Danger};
}

} // namespace

std::optional<Diagnosis> diagnosisOf(const dra::SnapshotPtr& snapshot, const dra::ObjectRef& subject,
                                     const std::stop_token& stop)
{
    const Result<allocation::WorkloadReport> report =
        allocation::diagnose(snapshot, subject, {.now = currentTime(), .stop = stop, .explain = true});
    if (!report || report->reasons.empty())
        return std::nullopt;

    const allocation::Reason& root = report->reasons.front();
    const auto [cause, rest] = splitOffSentence(root.message.toString());
    Diagnosis diagnosis{.cause = cause,
                        .particulars = (rest + u'\n' + detailsOf(root)).trimmed(),
                        .schedulerMessage = toQString(report->schedulerMessage)};
    std::tie(diagnosis.title, diagnosis.tone) = diagnosisHeading(*report);
    if (report->verdict != allocation::Verdict::Fits) {
        if (allocation::stageOf(root.code) != allocation::Stage::Any)
            diagnosis.stages = stageChips(*report);
        diagnosis.funnels = funnelRows(*report);
        // What is stuck has its node, so no other is close.
        if (report->verdict != allocation::Verdict::Stuck)
            diagnosis.closestNodes = closestRows(*report);
    }
    for (const allocation::Reason& reason : report->reasons) {
        if (&reason != &root)
            diagnosis.otherCauses.append(reason.message.toString());
        for (const dra::ObjectRef& ref : reason.subjects) {
            if (ref != subject && findKind(ref.kind) && snapshot->find(ref) &&
                std::ranges::count(diagnosis.subjects, ref) == 0)
                diagnosis.subjects.push_back(ref);
        }
        diagnosis.fixes.insert(diagnosis.fixes.end(), reason.fixes.begin(), reason.fixes.end());
    }
    for (const allocation::Warning& warning : report->warnings) {
        if (std::ranges::count(root.details, warning.message) == 0)
            diagnosis.warnings.append(warning.message.toString());
    }
    return diagnosis;
}

CellRow fixRow(const allocation::Fix& fix, const QString& tryText)
{
    const Cell summary = Cell::plain(fix.summary.toString());
    if (fix.changes.empty())
        return {summary, Cell::muted(DiagnosisText::tr("Not tried"))};
    const QString where = fix.nodes.size() == 1
                              ? DiagnosisText::tr("Fits on %1").arg(toQString(fix.nodes.front()))
                              : DiagnosisText::tr("Fits on %n node(s)", nullptr, static_cast<int>(fix.nodes.size()));
    return {summary, Cell::chip(where, Tone::Good), Cell::button(tryText)};
}

} // namespace claimboard::views

#include "views/diagnosis/diagnosis.h"

#include "base/text.h"
#include "diagnosis/engine.h"
#include "views/cells/wording.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

struct DiagnosisText {
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)
};

/// A stage has been passed only if it lies before that of the root cause and no reason belongs to it.
std::vector<Cell> stageChips(const engine::WorkloadReport& report)
{
    using engine::Stage;
    const Stage root = engine::stageOf(report.reasons.front().code);
    std::vector<Cell> chips;
    for (const Stage stage : {Stage::Admission, Stage::Reference, Stage::Class, Stage::Publication, Stage::Allocation,
                              Stage::Scheduling, Stage::Preparation}) {
        const bool hasFailed =
            stage == root || std::ranges::any_of(report.reasons, [&](const engine::Reason& reason) {
                return engine::stageOf(reason.code) == stage && reason.code != engine::ReasonCode::NoConsumer;
            });
        // A pod that exists has passed admission.
        if (stage == Stage::Admission && !hasFailed)
            continue;
        const QString label = engine::stageLabel(stage).toString();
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

bool isWaitingForPod(const engine::WorkloadReport& report)
{
    return report.workload.kind == api::kind::ResourceClaim &&
           report.reasons.back().code == engine::ReasonCode::NoConsumer;
}

std::pair<QString, Tone> diagnosisHeading(const engine::WorkloadReport& report)
{
    if (report.verdict == engine::Verdict::Unknown)
        return {DiagnosisText::tr("Cannot tell whether it fits"), Tone::Neutral};
    if (isWaitingForPod(report)) {
        return report.verdict == engine::Verdict::Fits
                   ? std::pair(DiagnosisText::tr("Waiting for a pod"), Tone::Neutral)
                   : std::pair(DiagnosisText::tr("Why a pod would not get it"), Tone::Warning);
    }
    const auto isAll = [&](engine::ReasonCode code) {
        return std::ranges::count(report.reasons, code, &engine::Reason::code) == std::ssize(report.reasons);
    };
    if (report.verdict == engine::Verdict::Fits)
        return {DiagnosisText::tr("What is wrong"), Tone::Warning};
    if (isAll(engine::ReasonCode::DeviceUnhealthy))
        return {DiagnosisText::tr("What is wrong"), Tone::Danger};
    if (engine::stageOf(report.reasons.front().code) == engine::Stage::Admission)
        return {DiagnosisText::tr("Why it is stuck"),
                isAll(engine::ReasonCode::Suspended) ? Tone::Neutral : Tone::Danger};
    const bool isStuck = report.verdict == engine::Verdict::Stuck;
    // A claim that has its devices is itself stuck only if it cannot be deleted.
    const bool isAboutItself =
        report.workload.kind == api::kind::Pod || (report.workload.kind == api::kind::ResourceClaim &&
                                                   (!isStuck || isAll(engine::ReasonCode::ClaimBeingDeleted)));
    if (isAboutItself)
        return {isStuck ? DiagnosisText::tr("Why it is stuck") : DiagnosisText::tr("Why it is pending"), Tone::Danger};
    return {isStuck ? DiagnosisText::tr("Why a pod is stuck") : DiagnosisText::tr("Why a pod is pending"),
            Tone::Danger};
}

} // namespace

std::optional<Diagnosis> diagnosisOf(const api::SnapshotPtr& snapshot, const api::ObjectRef& subject,
                                     const engine::Options& options)
{
    const Result<engine::WorkloadReport> report = engine::diagnose(snapshot, subject, options);
    if (!report || report->reasons.empty())
        return std::nullopt;

    const engine::Reason& root = report->reasons.front();
    const auto [cause, rest] = splitOffSentence(root.message.toString());
    Diagnosis diagnosis{.cause = cause,
                        .particulars = (rest + u'\n' + detailsOf(root)).trimmed(),
                        .schedulerMessage = toQString(report->schedulerMessage)};
    std::tie(diagnosis.title, diagnosis.tone) = diagnosisHeading(*report);
    if (report->verdict != engine::Verdict::Fits) {
        if (engine::stageOf(root.code) != engine::Stage::Any)
            diagnosis.stages = stageChips(*report);
        diagnosis.funnels = funnelRows(*report);
        // The pod already has a node, so no closest nodes are shown.
        if (report->verdict != engine::Verdict::Stuck)
            diagnosis.closestNodes = closestRows(*report);
    }
    for (const engine::Cause& reason : report->reasons) {
        if (&reason != &root)
            diagnosis.otherCauses.append(reason.message.toString());
        for (const api::ObjectRef& ref : reason.subjects) {
            if (ref != subject && findKind(ref.kind) && snapshot->find(ref) &&
                std::ranges::count(diagnosis.subjects, ref) == 0)
                diagnosis.subjects.push_back(ref);
        }
        diagnosis.fixes.insert(diagnosis.fixes.end(), reason.fixes.begin(), reason.fixes.end());
    }
    for (const engine::Warning& warning : report->warnings) {
        if (warning.message != root.message && std::ranges::count(root.details, warning.message) == 0)
            diagnosis.warnings.append(warning.message.toString());
    }
    return diagnosis;
}

CellRow fixRow(const engine::Fix& fix, const QString& tryText)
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

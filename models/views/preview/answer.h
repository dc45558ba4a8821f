#pragma once

#include "base/result.h"
#include "report/outlook.h"
#include "scheduler/scoring.h"
#include "simulation/change.h"
#include "simulation/report.h"
#include "views/devicemap/maprow.h"

#include <QStringList>

#include <stop_token>
#include <vector>

namespace claimboard::views {

/// The rows of one funnel: a label, a bar and a count each.
struct FunnelRows {
    QString title;
    std::vector<CellRow> rows;
};

/// The engine's report on one workload, worded for the window. Any thread may make one.
struct Answer {
    api::ObjectRef workload;
    engine::Verdict verdict = engine::Verdict::Unknown;
    QString headline; ///< "Fits on 2 of 15 nodes"
    QString detail;
    QStringList warnings;
    std::vector<FunnelRows> funnels;
    std::vector<MapRow> nodes; ///< Those that fit, then those that came closest, then the rest in groups.
};

using WorkloadReportPtr = std::shared_ptr<const engine::WorkloadReport>;

enum class PreviewDepth : std::uint8_t { Verdict, Explained };

/// An answer for each workload among some objects, were they submitted.
Result<std::vector<Answer>> previewOf(const api::SnapshotPtr& snapshot, const engine::Submit& submitted,
                                      PreviewDepth depth, const std::stop_token& stop, engine::Scoring scoring = {});
Answer answerOf(const WorkloadReportPtr& report);
/// A row for each of the few nodes that came closest.
std::vector<MapRow> closestRows(const engine::WorkloadReport& report);
std::vector<FunnelRows> funnelRows(const engine::WorkloadReport& report);

Tone toneOf(engine::Outlook outlook);
Tone toneOf(engine::Verdict verdict);
/// A text's first sentence, and the rest.
std::pair<QString, QString> splitOffSentence(const QString& text);
/// A reason's details, a line each.
QString detailsOf(const engine::Reason& reason);

} // namespace claimboard::views

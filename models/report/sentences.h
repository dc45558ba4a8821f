#pragma once

#include "simulation/report.h"

#include <QString>

// The sentences of an answer, in the user's language, for the window and the plugin alike.

namespace claimboard::engine {

/// Whether a report is of what is in the cluster, or of what would be.
enum class Tense { Present, Conditional };

/// To follow a workload's name: "does not fit".
QString verdictText(const WorkloadReport& report, Tense tense);
/// To stand alone: "Fits on 2 of 15 nodes".
QString headlineOf(const WorkloadReport& report);
/// "head: 1 of 1 · gpu: 2 of 4", or nothing for a workload with one pod set.
QString podSetsText(const WorkloadReport& report);
/// How many more would fit. The report must have counted them.
QString roomText(const WorkloadReport& report);
QString surgeText(const Surge& surge);

/// Why a drain cannot evict a pod.
QString blockText(const BlockedEviction& blocked);
/// "drain", "taint" or "preemption", for programs.
std::string_view triggerName(Eviction::Trigger trigger);

/// To follow an evicted pod's name: "returns to gpu-2". It leaves the reason out.
QString fateText(const Eviction& eviction);
/// The same, to stand alone.
QString fateHeadline(const Eviction& eviction);

} // namespace claimboard::engine

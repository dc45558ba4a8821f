#pragma once

#include "simulation/report.h"
#include "simulation/worstmoment.h"

namespace claimboard::engine {

/// What becomes of an evicted pod, the worst first.
enum class Fate : std::uint8_t { Stranded, NotRecreated, Uncertain, Returns };

Fate fateOf(const Eviction& eviction);

/// What an answer comes to, the best first. It decides both the colour and the exit status.
enum class Outlook : std::uint8_t { Good, Unknown, Bad };

Outlook outlookOf(Verdict verdict);
Outlook outlookOf(const Eviction& eviction);
/// The worst of all its parts.
Outlook outlookOf(const Report& report);
/// By its evictions alone: a workload that waits for a later change is no outage.
Outlook outlookOf(const Moment& worst);

} // namespace claimboard::engine

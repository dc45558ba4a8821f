#pragma once

#include "diagnosis/waitinglist.h"

#include <QString>

// The words of the list of what waits, in the user's language, for the window and the plugin alike.

namespace claimboard::engine {

/// "scheduler", "kueue" and so on, for programs.
std::string_view keeperName(Keeper keeper);

/// Where it waits: "Kueue: research".
QString queueText(const WaitingEntry& entry);
/// "4 × gpu.nvidia.com, cpu 16"
QString needsText(const WaitingEntry& entry);
/// What blocks it, in a sentence or two.
QString blockerText(const WaitingEntry& entry);
/// Says that more may wait than is listed. Empty if nothing may.
QString gapText(const WaitingList& list);

} // namespace claimboard::engine

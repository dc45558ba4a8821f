#pragma once

#include "allocator/defects.h"
#include "scheduler/reason.h"

namespace claimboard::engine {

/// `subject` names the taint rules or the claim, for the two defects whose sentences have one.
Warning defectWarning(Defect defect, const std::string& subject = {});
/// Why a verdict that the defect can turn is unknown.
Reason defectReason(Defect defect, const api::Release& release, const std::string& subject = {});
/// Why a verdict that depends on the order of slices is unknown.
Reason randomOrderReason();

} // namespace claimboard::engine

#pragma once

#include "cel/device.h"
#include "cel/syntax.h"

namespace claimboard::cel {

/// The attribute or capacity named DOMAIN/NAME, if the device has it.
std::optional<Datum> lookUp(const DeviceView& device, Section section, Atom key, Arena& arena);

/// A whole section, as a map from domains to maps from names to values.
Datum mapOfDomains(const DeviceView& device, Section section, Arena& arena);

} // namespace claimboard::cel

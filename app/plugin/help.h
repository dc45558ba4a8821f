#pragma once

#include "plugin/commands.h"

namespace claimboard::app {

void printOverallHelp(const Terminal& terminal);
void printHelpOf(const Command& command, const Terminal& terminal);

} // namespace claimboard::app

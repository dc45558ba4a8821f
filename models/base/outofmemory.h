#pragma once

namespace claimboard {

/// From now on, running out of memory on any thread prints a message and ends the process with that status. Call it
/// once the translations are installed.
void exitWhenOutOfMemory(int status);

} // namespace claimboard

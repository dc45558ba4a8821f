#pragma once

#include <QStringList>

class QProcess;

/// All that Claimboard needs of the operating system and Qt does not offer. platform.cpp has it in POSIX calls.
namespace claimboard::platform {

bool isInputATerminal();
bool isOutputATerminal();
/// Whether the program runs in a terminal, wherever its standard streams lead.
bool hasControllingTerminal();

/// Waits until an open file is on the disk. False, with errno set, if some of it could not be written.
bool syncToDisk(int descriptor);

/// Makes the process start without a terminal, and end when this program does.
void detachFromTerminal(QProcess& process);
/// Ends a process that was started that way, and all that it has started. Call it before the QProcess is destroyed.
void endWithDescendants(QProcess& process);

/// The program and arguments that make the user's login shell print a line with `marker`, and then its PATH.
QStringList commandForLoginPath(const QString& marker);

} // namespace claimboard::platform

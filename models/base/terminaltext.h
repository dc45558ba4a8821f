#pragma once

#include <QString>
#include <QStringList>

namespace claimboard {

enum class LineBreaks { Escape, Keep };

/// Whether a character is a control, breaks a line, or changes the direction of the text after it.
bool steersTerminal(char32_t code);

/// Text from a cluster or a file, safe to print: control characters and those that reorder text are spelled out, as
/// \n, \x1b or \u202e.
QString forTerminal(QStringView text, LineBreaks lineBreaks = LineBreaks::Escape);

/// One cell of RFC 4180 CSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvCell(QStringView text);

/// The cells with commas between them, and CRLF at the end.
QString csvRow(const QStringList& cells);

} // namespace claimboard

#pragma once

class QPlainTextEdit;

namespace claimboard::ui {

/// Makes a view break its lines between words, or anywhere while its text has a line of thousands of characters.
///
/// To break between words, Qt measures the whole rest of a word for each line that the word fills, which takes time
/// with the square of its length. Call it before the view has text.
void wrapInLinearTime(QPlainTextEdit& view);

} // namespace claimboard::ui

#pragma once

#include <QTextBlock>

class QSyntaxHighlighter;

// The seam behind which KSyntaxHighlighting works (kdehighlighter.cpp), or our stand-in (plainhighlighter.cpp).

namespace claimboard::ui {

/// Colours the document with tokenFormat(). The document owns the result.
QSyntaxHighlighter* highlightYaml(QTextDocument* document);

/// The last line of a region that begins on `first` and that the grammar knows, or an invalid block.
/// `highlighter` is one that highlightYaml() made.
QTextBlock grammarRegionEnd(const QSyntaxHighlighter& highlighter, const QTextBlock& first);

enum class Token { Plain, Key, Text, Literal, Punctuation, Comment };

/// In the window's theme as it is now.
QTextCharFormat tokenFormat(Token token);

} // namespace claimboard::ui

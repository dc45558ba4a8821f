#include "ui/editor/highlighter.h"

#include "ui/widgets/theme.h"

namespace claimboard::ui {

QTextCharFormat tokenFormat(Token token)
{
    const Colours& colours = Theme::colours();
    QTextCharFormat format;
    switch (token) {
    case Token::Plain:
        break;
    case Token::Key:
        format.setForeground(colours.accent());
        break;
    case Token::Text:
        format.setForeground(colours.strong(Tone::Good));
        break;
    case Token::Literal:
        format.setForeground(colours.strong(Tone::Warning));
        break;
    case Token::Comment:
        format.setFontItalic(true);
        [[fallthrough]];
    case Token::Punctuation:
        format.setForeground(colours.mutedText);
        break;
    }
    return format;
}

} // namespace claimboard::ui

// KSyntaxHighlighting's grammar of YAML, in the window's colours.

#include "ui/editor/highlighter.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <QCoreApplication>
#include <QPointer>

namespace claimboard::ui {

namespace {

/// Read on first use, and kept for as long as the application.
KSyntaxHighlighting::Repository& grammars()
{
    static QPointer<KSyntaxHighlighting::Repository> repository;
    if (!repository) {
        repository = new KSyntaxHighlighting::Repository;
        repository->setParent(QCoreApplication::instance());
    }
    return *repository;
}

Token tokenOfStyle(KSyntaxHighlighting::Theme::TextStyle style)
{
    using Styles = KSyntaxHighlighting::Theme;
    switch (style) {
    case Styles::Function:
        return Token::Key;
    case Styles::String:
    case Styles::VerbatimString:
    case Styles::SpecialString:
    case Styles::SpecialChar:
        return Token::Text;
    case Styles::DecVal:
    case Styles::BaseN:
    case Styles::Float:
    case Styles::Constant:
    case Styles::Char:
    case Styles::Others:
        return Token::Literal;
    case Styles::Keyword:
    case Styles::Operator:
    case Styles::Preprocessor:
        return Token::Punctuation;
    case Styles::Comment:
    case Styles::Documentation:
    case Styles::Annotation:
    case Styles::RegionMarker:
    case Styles::Alert:
        return Token::Comment;
    default:
        return Token::Plain;
    }
}

class KdeHighlighter : public KSyntaxHighlighting::SyntaxHighlighter
{
public:
    explicit KdeHighlighter(QTextDocument* document)
        : SyntaxHighlighter(document)
    {
        setTheme(grammars().defaultTheme());
        SyntaxHighlighter::setDefinition(grammars().definitionForName(QStringLiteral("YAML")));
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override
    {
        QSyntaxHighlighter::setFormat(offset, length, tokenFormat(tokenOfStyle(format.textStyle())));
    }
};

} // namespace

QSyntaxHighlighter* highlightYaml(QTextDocument* document)
{
    return new KdeHighlighter(document);
}

QTextBlock grammarRegionEnd(const QSyntaxHighlighter& highlighter, const QTextBlock& first)
{
    const auto& kde = static_cast<const KdeHighlighter&>(highlighter);
    return kde.startsFoldingRegion(first) ? kde.findFoldingRegionEnd(first) : QTextBlock();
}

} // namespace claimboard::ui

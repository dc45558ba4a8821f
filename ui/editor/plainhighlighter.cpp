// Stands in for KSyntaxHighlighting where there is no build of that for Qt 6.

#include "ui/editor/highlighter.h"
#include "views/drafts/yamloutline.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace claimboard::ui {

namespace {

/// A line's state is the column of the key whose block scalar goes on after it, or -1.
class PlainHighlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        const views::YamlLine line(text);
        const int owner = previousBlockState();
        if (owner >= 0 && (line.indent() > owner || text.trimmed().isEmpty())) {
            setCurrentBlockState(owner);
            return colour(0, text.size(), Token::Text);
        }
        setCurrentBlockState(!line.opensBlockText ? -1 : line.hasKey() ? line.start : line.indent());
        if (views::isDocumentMarker(text))
            return colour(0, text.size(), Token::Punctuation);

        colour(0, line.start, Token::Punctuation);
        if (line.hasKey()) {
            colour(line.start, line.colon, Token::Key);
            colour(line.colon, line.colon + 1, Token::Punctuation);
        }
        const QString value = text.mid(line.valueStart, line.end - line.valueStart).trimmed();
        if (value.startsWith(u'{') || value.startsWith(u'['))
            colourFlow(value, line.valueStart);
        else
            colour(line.valueStart, line.end, line.opensBlockText ? Token::Punctuation : tokenOf(value));
        colour(line.end, text.size(), Token::Comment);
    }

private:
    static Token tokenOf(const QString& scalar)
    {
        static const QRegularExpression literal(QStringLiteral(R"(^(true|false|null|~|[-+]?\d+(\.\d+)?|[&*]\S+)$)"));
        if (scalar.startsWith(u'"') || scalar.startsWith(u'\''))
            return Token::Text;
        return literal.match(scalar).hasMatch() ? Token::Literal : Token::Plain;
    }

    void colourFlow(const QString& value, qsizetype offset)
    {
        static const QRegularExpression scalar(
            QStringLiteral(R"(("(?:[^"\\]|\\.)*+"|'[^']*+'|(?:[^\s,:\[\]{}]|:(?=\S))++)(\s*:)?)"));
        colour(offset, offset + value.size(), Token::Punctuation);
        for (const QRegularExpressionMatch& match : scalar.globalMatch(value)) {
            colour(offset + match.capturedStart(1), offset + match.capturedEnd(1),
                   match.hasCaptured(2) ? Token::Key : tokenOf(match.captured(1)));
        }
    }

    void colour(qsizetype start, qsizetype end, Token token)
    {
        setFormat(static_cast<int>(start), static_cast<int>(end - start), tokenFormat(token));
    }
};

} // namespace

QSyntaxHighlighter* highlightYaml(QTextDocument* document)
{
    return new PlainHighlighter(document);
}

QTextBlock grammarRegionEnd(const QSyntaxHighlighter& /*highlighter*/, const QTextBlock& /*first*/)
{
    return {};
}

} // namespace claimboard::ui

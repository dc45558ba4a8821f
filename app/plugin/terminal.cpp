#include "plugin/terminal.h"

#include "base/platform.h"
#include "base/terminaltext.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

namespace claimboard::app {

namespace {

void putLine(std::FILE* stream, const QString& line)
{
    const QByteArray bytes = line.toUtf8().append('\n');
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

/// Chinese, Japanese and Korean characters take two columns.
qsizetype columnsOf(const QString& text)
{
    const auto isWide = [](QChar character) {
        const char16_t code = character.unicode();
        return (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60);
    };
    const QString shown = forTerminal(text);
    return shown.size() + std::ranges::count_if(shown, isWide);
}

Result<> stateOfOutput()
{
    if (std::ferror(stdout) == 0)
        return {};
    return Error{.category = Error::Category::Storage,
                 .message = Terminal::tr("The output could not be written: %1").arg(qt_error_string(errno))};
}

} // namespace

std::vector<Span> headingsOf(const QStringList& titles)
{
    std::vector<Span> row;
    for (const QString& title : titles)
        row.emplace_back(title, Ink::Strong);
    return row;
}

Terminal::Terminal()
    : m_hasColour(platform::isOutputATerminal() && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb")
{
}

QString Terminal::painted(const Span& span) const
{
    constexpr std::array codes{0, 1, 2, 32, 33, 31};
    const QString text = forTerminal(span.text);
    if (!m_hasColour || span.ink == Ink::Plain)
        return text;
    return QStringLiteral("\x1b[%1m").arg(codes[static_cast<std::size_t>(span.ink)]) + text + QStringLiteral("\x1b[0m");
}

void Terminal::printLine(int level, std::initializer_list<Span> spans) const
{
    QStringList parts;
    for (const Span& span : spans) {
        if (!span.text.isEmpty())
            parts.append(painted(span));
    }
    putLine(stdout, QString(level * 2, u' ') + parts.join(u' '));
}

void Terminal::printTable(int level, const std::vector<std::vector<Span>>& rows) const
{
    constexpr qsizetype gap = 2;
    std::vector<qsizetype> widths;
    for (const std::vector<Span>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsOf(row[column].text));
    }
    for (const std::vector<Span>& row : rows) {
        QString line;
        qsizetype padding = level * 2;
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (!row[column].text.isEmpty())
                line += QString(std::exchange(padding, 0), u' ') + painted(row[column]);
            padding += widths[column] - columnsOf(row[column].text) + gap;
        }
        putLine(stdout, line);
    }
}

Result<> Terminal::write(std::string_view bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    return stateOfOutput();
}

Result<> Terminal::flush()
{
    std::fflush(stdout);
    return stateOfOutput();
}

void Terminal::warn(const QString& message)
{
    putLine(stderr, tr("warning: %1").arg(forTerminal(message, LineBreaks::Keep)));
}

void Terminal::fail(const Error& error)
{
    putLine(stderr, tr("error: %1").arg(forTerminal(error.toString(), LineBreaks::Keep)));
}

} // namespace claimboard::app

#include "base/text.h"
#include "manifest/documents/pieces.h"
#include "manifest/json/jsonreader.h"

#include <cstring>

namespace claimboard {

namespace {

/// Follows strings and brackets, and checks nothing else.
class JsonCutter
{
public:
    JsonCutter(std::string_view text, const ReadObserver& observer)
        : m_text(text)
        , m_observer(observer)
    {
    }

    std::optional<std::vector<Piece>> run() &&
    {
        while (skipSpace()) {
            const bool isCut = m_text[m_at] == '[' ? cutItems() : m_text[m_at] == '{' && cutObject();
            if (!isCut)
                return std::nullopt;
        }
        return std::move(m_pieces);
    }

private:
    /// Whether anything follows.
    bool skipSpace()
    {
        for (; m_at < m_text.size() && std::string_view(" \t\r\n").find(m_text[m_at]) != npos; ++m_at)
            m_line += m_text[m_at] == '\n' ? 1 : 0;
        return m_at < m_text.size();
    }

    /// Passes the next comma or closing bracket of the current level, and returns it; NUL when the text ends first.
    char passEntry()
    {
        const char* at = m_text.data() + m_at;
        const char* const end = m_text.data() + m_text.size();
        for (std::size_t depth = 0; at < end;) {
            const char letter = *at++;
            if (letter == '"') {
                at = passString(at, end);
            } else if (letter == '\n') {
                ++m_line;
                constexpr std::size_t indent = 4;
                while (end - at >= std::ptrdiff_t{indent} && std::memcmp(at, "    ", indent) == 0)
                    at += indent;
            } else if (letter == '{' || letter == '[') {
                ++depth;
            } else if (letter == ',' ? depth == 0 : (letter == '}' || letter == ']') && depth-- == 0) {
                m_at = at - m_text.data();
                return letter;
            }
        }
        return '\0';
    }

    static const char* passString(const char* start, const char* end)
    {
        for (const char* at = start; (at = static_cast<const char*>(std::memchr(at, '"', end - at))); ++at) {
            const char* escapes = at;
            while (escapes > start && escapes[-1] == '\\')
                --escapes;
            if ((at - escapes) % 2 == 0)
                return at + 1;
        }
        return end;
    }

    /// A piece that starts here. Its text runs to the end until it is finished.
    Piece startPiece(bool holdsItems)
    {
        const std::string_view passed = m_text.substr(m_columnOffset, m_at - m_columnOffset);
        const bool isOnNewLine = m_line != m_columnLine;
        const auto count = static_cast<int>(characterCount(passed.substr(isOnNewLine ? passed.rfind('\n') + 1 : 0)));
        m_column = (isOnNewLine ? 1 : m_column) + count;
        m_columnOffset = m_at;
        m_columnLine = m_line;
        return {m_text.substr(m_at), m_line, m_column, holdsItems};
    }

    bool finishPiece(Piece piece, std::size_t end)
    {
        piece.text = {piece.text.data(), m_text.data() + end};
        m_pieces.push_back(std::move(piece));
        return m_observer(end);
    }

    bool cutItems()
    {
        ++m_at;
        char mark = ',';
        while (mark == ',') {
            const std::size_t start = m_at;
            Piece piece = startPiece(true);
            do
                mark = passEntry();
            while (mark == ',' && m_at - start < pieceBytes);
            if (mark == '\0' || !finishPiece(std::move(piece), m_at - 1))
                return false;
        }
        return mark == ']';
    }

    bool accept(std::string_view token)
    {
        if (!skipSpace() || !m_text.substr(m_at).starts_with(token))
            return false;
        m_at += token.size();
        return true;
    }

    bool cutObject()
    {
        const std::size_t start = m_at;
        Piece whole = startPiece(false);
        ++m_at;
        char mark = ',';
        while (mark == ',') {
            if (accept("\"items\"") && accept(":") && skipSpace() && m_text[m_at] == '[')
                return cutList(start);
            mark = passEntry();
        }
        return mark == '}' && finishPiece(std::move(whole), m_at);
    }

    /// kubectl prints a list's kind after its items.
    bool cutList(std::size_t start)
    {
        const std::string_view head = m_text.substr(start, m_at - start);
        const std::size_t firstPiece = m_pieces.size();
        if (!cutItems())
            return false;
        const std::size_t tail = m_at;
        char mark = ',';
        while (mark == ',')
            mark = passEntry();
        const auto list = tryParseJson(concat(head, "[]", m_text.substr(tail, m_at - tail)));
        for (std::size_t index = firstPiece; list && index < m_pieces.size(); ++index)
            m_pieces[index].itemType = ItemType::ofList(*list);
        return list.has_value();
    }

    static constexpr std::size_t npos = std::string_view::npos;

    std::string_view m_text;
    const ReadObserver& m_observer;
    std::vector<Piece> m_pieces;
    std::size_t m_at = 0;
    int m_line = 1;
    // The last place whose column was counted, so that a text of one line is counted only once.
    std::size_t m_columnOffset = 0;
    int m_columnLine = 1;
    int m_column = 1;
};

} // namespace

std::optional<std::vector<Piece>> cutJson(std::string_view text, const ReadObserver& observer)
{
    return JsonCutter(text, observer).run();
}

} // namespace claimboard

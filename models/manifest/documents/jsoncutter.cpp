#include "base/text.h"
#include "manifest/documents/pieces.h"
#include "manifest/json/jsonreader.h"
#include "manifest/json/jsonscanner.h"

namespace claimboard {

namespace {

/// Cuts after each top-level value, and between the items of a top-level array or list.
class JsonCutter
{
public:
    explicit JsonCutter(FileCursor& cursor)
        : m_cursor(cursor)
    {
    }

    std::optional<std::vector<Piece>> run() &&
    {
        while (!scan(&JsonScanner::isComplete)) {
            const FileCursor::Position start = m_cursor.position();
            if (!(enter('[') ? cutItems() : enter('{') && cutObject(start)))
                return std::nullopt;
        }
        return m_cursor.hasFailed() ? std::nullopt : std::optional(std::move(m_pieces));
    }

private:
    /// Takes one step of the scanner, and takes it again with more text if it runs into the end of what was read.
    template <typename Step>
    std::invoke_result_t<Step, JsonScanner&> scan(Step step)
    {
        while (true) {
            JsonScanner scanner = m_scanner.continuedIn(m_cursor.ahead());
            const auto result = std::invoke(step, scanner);
            if (scanner.offset() < m_cursor.ahead().size() || !m_cursor.readMore()) {
                m_cursor.advance(scanner.offset());
                m_scanner = scanner;
                return result;
            }
        }
    }

    bool enter(char bracket)
    {
        return scan([bracket](JsonScanner& scanner) { return scanner.enter(bracket); });
    }

    bool cutItems()
    {
        for (bool startsPiece = true; scan(&JsonScanner::nextItem);) {
            if (startsPiece)
                m_pieces.push_back({.start = m_cursor.position(), .holdsItems = true});
            scan(&JsonScanner::skipValue);
            Piece& piece = m_pieces.back();
            piece.end = m_cursor.position().offset;
            startsPiece = piece.end - piece.start.offset >= pieceBytes;
        }
        return !m_scanner.hasFailed();
    }

    bool cutObject(const FileCursor::Position& start)
    {
        while (const std::optional<std::string_view> key = scan(&JsonScanner::nextKey)) {
            if (*key == "items" && enter('['))
                return cutList(m_cursor.textSince(start.offset));
            scan(&JsonScanner::skipValue);
        }
        m_pieces.push_back({start, m_cursor.position().offset});
        return !m_scanner.hasFailed();
    }

    /// `head` ends with the bracket that opens the items. kubectl prints a list's kind after them.
    bool cutList(const std::string& head)
    {
        const std::size_t firstPiece = m_pieces.size();
        if (!cutItems())
            return false;
        const std::size_t tail = m_cursor.position().offset;
        while (scan(&JsonScanner::nextKey))
            scan(&JsonScanner::skipValue);
        bool hasRepeatedKey = false;
        const auto list = tryParseJson(concat(head, "]", m_cursor.textSince(tail)), &hasRepeatedKey);
        if (!list || hasRepeatedKey || isListCutShort(*list))
            return false;
        for (std::size_t index = firstPiece; index < m_pieces.size(); ++index)
            m_pieces[index].itemType = ItemType::ofList(*list);
        return true;
    }

    FileCursor& m_cursor;
    JsonScanner m_scanner;
    std::vector<Piece> m_pieces;
};

} // namespace

std::optional<std::vector<Piece>> cutJson(FileCursor& cursor)
{
    return JsonCutter(cursor).run();
}

} // namespace claimboard

#include "base/text.h"
#include "manifest/documents/pieces.h"
#include "manifest/yaml/yamlreader.h"

#include <utility>

namespace claimboard {

namespace {

/// Cuts at each `---`, and between the items of a top-level `items:` in block style.
class YamlCutter
{
public:
    explicit YamlCutter(FileCursor& cursor)
        : m_cursor(cursor)
    {
        nextLine();
    }

    std::optional<std::vector<Piece>> run() &&
    {
        while (!isAtEnd()) {
            if (!cutDocument() || m_sawDirective)
                return std::nullopt;
        }
        return m_cursor.hasFailed() ? std::nullopt : std::optional(std::move(m_pieces));
    }

private:
    using Position = FileCursor::Position;

    /// Leaves the cursor at the start of the line.
    void nextLine()
    {
        m_cursor.advance(m_lineLength);
        std::size_t end = m_cursor.ahead().find('\n');
        while (end == std::string_view::npos && m_cursor.readMore())
            end = m_cursor.ahead().find('\n');
        m_content = m_cursor.ahead().substr(0, end);
        m_lineLength = std::min(m_content.size() + 1, m_cursor.ahead().size());
        m_sawDirective |= m_content.starts_with('%') || m_content.starts_with("...");
        m_content = m_content.substr(0, m_content.find_last_not_of(" \r") + 1);
        m_indent = std::min(m_content.find_first_not_of(' '), m_content.size());
        m_content.remove_prefix(m_indent);
    }

    std::size_t offset() const { return m_cursor.position().offset; }
    bool isAtEnd() const { return m_lineLength == 0; }
    bool isBlank() const { return m_content.empty() || m_content[0] == '#'; }
    bool startsItem() const { return m_content == "-" || m_content.starts_with("- "); }
    bool endsDocument() const
    {
        return isAtEnd() || (m_indent == 0 && (m_content == "---" || m_content.starts_with("--- ")));
    }

    bool cutDocument()
    {
        const Position start = m_cursor.position();
        do {
            const bool isItemsKey = m_indent == 0 && m_content == "items:";
            const std::size_t headLength = offset() - start.offset;
            nextLine();
            while (isItemsKey && !isAtEnd() && isBlank())
                nextLine();
            if (isItemsKey && startsItem())
                return cutList(m_cursor.textSince(start.offset), headLength);
        } while (!endsDocument());
        m_pieces.push_back({start, offset()});
        return true;
    }

    void cutItems()
    {
        const std::size_t indent = m_indent;
        Position start = m_cursor.position();
        for (; !isAtEnd(); nextLine()) {
            if (m_indent > indent || isBlank())
                continue;
            if (m_indent < indent || !startsItem())
                break;
            if (offset() - start.offset >= pieceBytes)
                m_pieces.push_back({std::exchange(start, m_cursor.position()), offset(), true});
        }
        m_pieces.push_back({start, offset(), true});
    }

    /// The first `headLength` bytes of `opening` come before the key "items".
    bool cutList(const std::string& opening, std::size_t headLength)
    {
        const std::size_t firstPiece = m_pieces.size();
        cutItems();
        const std::size_t tail = offset();
        while (!endsDocument())
            nextLine();
        // The opening must parse alone too, or the key that was found is text inside a quote.
        const std::optional<Value> list =
            parseListFields(opening)
                ? parseListFields(concat(opening.substr(0, headLength), "items: cut\n", m_cursor.textSince(tail)))
                : std::nullopt;
        if (!list || (*list)["items"].text() != "cut" || isListCutShort(*list))
            return false;
        for (std::size_t index = firstPiece; index < m_pieces.size(); ++index)
            m_pieces[index].itemType = ItemType::ofList(*list);
        return true;
    }

    static std::optional<Value> parseListFields(std::string text)
    {
        const auto source = SourceText::decode(std::move(text), {});
        if (!source)
            return std::nullopt;
        auto documents = readYaml(**source, Aliases::Refuse);
        if (!documents || documents->size() != 1 || !documents->front().value.contains("items") ||
            !documents->front().warnings.empty())
            return std::nullopt;
        return std::move(documents->front().value);
    }

    FileCursor& m_cursor;
    std::vector<Piece> m_pieces;
    std::size_t m_lineLength = 0;
    std::size_t m_indent = 0;
    std::string_view m_content; ///< Of the line, without the blanks around it.
    bool m_sawDirective = false;
};

} // namespace

std::optional<std::vector<Piece>> cutYaml(FileCursor& cursor)
{
    return YamlCutter(cursor).run();
}

} // namespace claimboard

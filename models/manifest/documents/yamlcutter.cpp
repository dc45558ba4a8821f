#include "base/text.h"
#include "manifest/documents/pieces.h"
#include "manifest/yaml/blockyaml.h"
#include "manifest/yaml/yamlreader.h"

#include <utility>

namespace claimboard {

namespace {

/// Cuts at each `---`, and between the items of a top-level `items:` in block style.
class YamlCutter
{
public:
    YamlCutter(std::string_view text, const ReadObserver& observer)
        : m_text(text)
        , m_observer(observer)
    {
        nextLine();
    }

    std::optional<std::vector<Piece>> run() &&
    {
        while (!isAtEnd()) {
            if (!cutDocument() || m_sawDirective)
                return std::nullopt;
        }
        return std::move(m_pieces);
    }

private:
    struct Position {
        std::size_t offset = 0;
        int line = 0;
    };

    void nextLine()
    {
        m_here = {m_next, m_here.line + 1};
        m_content = m_text.substr(m_next, m_text.find('\n', m_next) - m_next);
        m_next = std::min(m_next + m_content.size() + 1, m_text.size());
        if (m_content.ends_with('\r'))
            m_content.remove_suffix(1);
        m_sawDirective |= m_content.starts_with('%') || m_content.starts_with("...");
        m_indent = std::min(m_content.find_first_not_of(' '), m_content.size());
        m_content.remove_prefix(m_indent);
    }

    bool isAtEnd() const { return m_here.offset == m_text.size(); }
    bool isBlank() const { return m_content.empty() || m_content[0] == '#'; }
    bool endsDocument() const
    {
        return isAtEnd() || (m_indent == 0 && (m_content == "---" || m_content.starts_with("--- ")));
    }
    std::string_view textSince(Position start) const
    {
        return m_text.substr(start.offset, m_here.offset - start.offset);
    }

    bool addPiece(Position start, bool holdsItems)
    {
        m_pieces.push_back({textSince(start), start.line, 1, holdsItems});
        return m_observer(m_here.offset);
    }

    bool cutDocument()
    {
        const Position start = m_here;
        do {
            const bool isItemsKey = m_indent == 0 && m_content == "items:";
            const std::string_view head = textSince(start);
            nextLine();
            while (isItemsKey && !isAtEnd() && isBlank())
                nextLine();
            if (isItemsKey && startsBlockItem(m_content))
                return cutList(head);
        } while (!endsDocument());
        return addPiece(start, false);
    }

    bool cutItems()
    {
        const std::size_t indent = m_indent;
        Position start = m_here;
        for (; !isAtEnd(); nextLine()) {
            if (m_indent > indent || isBlank())
                continue;
            if (m_indent < indent || !startsBlockItem(m_content))
                break;
            if (textSince(start).size() >= pieceBytes && !addPiece(std::exchange(start, m_here), true))
                return false;
        }
        return addPiece(start, true);
    }

    bool cutList(std::string_view head)
    {
        const std::size_t firstPiece = m_pieces.size();
        if (!cutItems())
            return false;
        const Position tail = m_here;
        while (!endsDocument())
            nextLine();
        // The head must parse alone too, or the key that was found is text inside a quote.
        const auto list = emptiedList(head, {}) ? emptiedList(head, textSince(tail)) : std::nullopt;
        for (std::size_t index = firstPiece; list && index < m_pieces.size(); ++index)
            m_pieces[index].itemType = ItemType::ofList(*list);
        return list.has_value();
    }

    static std::optional<Value> emptiedList(std::string_view head, std::string_view tail)
    {
        const auto source = SourceText::decode(concat(head, "items: []\n", tail), {});
        if (!source)
            return std::nullopt;
        auto documents = readYaml(**source, Aliases::Refuse);
        if (!documents || documents->size() != 1 || !documents->front().value["items"].isArray())
            return std::nullopt;
        return std::move(documents->front().value);
    }

    std::string_view m_text;
    const ReadObserver& m_observer;
    std::vector<Piece> m_pieces;
    Position m_here;
    std::size_t m_next = 0;
    std::size_t m_indent = 0;
    std::string_view m_content;
    bool m_sawDirective = false;
};

} // namespace

std::optional<std::vector<Piece>> cutYaml(std::string_view text, const ReadObserver& observer)
{
    return YamlCutter(text, observer).run();
}

} // namespace claimboard

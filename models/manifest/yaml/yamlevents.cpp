#include "manifest/yaml/yamlevents.h"

#include "base/inputlimits.h"
#include "base/text.h"

#include <QCoreApplication>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <utility>

namespace claimboard {

namespace {

/// Serves a text without copying it, and then an end-of-document line. Without that line, yaml-cpp accepts a quote
/// that is still open when only blanks remain.
class TerminatedBuffer : public std::streambuf
{
public:
    explicit TerminatedBuffer(std::string_view text)
    {
        const std::size_t last = text.find_last_not_of(" \t");
        if (last != std::string_view::npos && text[last] == '\n') {
            text = text.substr(0, last + 1);
            m_ending = "...\n";
        }
        serve(text);
    }

protected:
    int_type underflow() override
    {
        if (m_ending.empty())
            return traits_type::eof();
        serve(std::exchange(m_ending, {}));
        return traits_type::to_int_type(*gptr());
    }

private:
    void serve(std::string_view text)
    {
        char* const start = const_cast<char*>(text.data());
        setg(start, start, start + text.size());
    }

    std::string_view m_ending;
};

class YamlEventSource : public YAML::EventHandler
{
    Q_DECLARE_TR_FUNCTIONS(YamlEventSource)

public:
    YamlEventSource(const SourceText& source, YamlListener& listener)
        : m_source(source)
        , m_text(source.text())
        , m_listener(listener)
    {
    }

    Result<> run()
    {
        try {
            checkCharacters();
            // yaml-cpp reads ahead to guess the encoding and puts the bytes back, which needs them in one piece.
            const std::string padded = m_text.size() < 8 && m_text.ends_with('\n') ? concat(m_text, "...") : "";
            TerminatedBuffer buffer(padded.empty() ? m_text : padded);
            std::istream stream(&buffer);
            YAML::Parser parser(stream);
            while (parser.HandleNextDocument(*this)) {
            }
            return {};
        } catch (const Error& error) {
            return error;
        } catch (const YAML::Exception& exception) {
            return explain(exception);
        }
    }

    void OnDocumentStart(const YAML::Mark& mark) override
    {
        // After a stray comma, yaml-cpp reports empty documents for ever.
        if (mark.pos == m_documentStart)
            throw m_source.errorAt(mark.pos, tr("This character cannot start a value."));
        m_documentStart = mark.pos;
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        // yaml-cpp may take a last line without a colon for a key, and then puts its value where the key is.
        if (!m_isBlockMap.empty() && m_isBlockMap.back() && m_lastKind == Kind::Scalar &&
            offsetOf(mark) == m_lastOffset)
            throw m_source.errorAt(m_lastOffset, tr("This line needs a colon and a space after its key."));
        start(Kind::Null, mark, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override { start(Kind::Alias, mark, anchor); }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override
    {
        start(Kind::Scalar, mark, anchor, tag, withEscapesRepaired(text));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        m_isBlockMap.push_back(false);
        start(Kind::Sequence, mark, anchor, tag);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        m_isBlockMap.push_back(style == YAML::EmitterStyle::Block);
        start(Kind::Map, mark, anchor, tag);
    }
    void OnSequenceEnd() override { end(); }
    void OnMapEnd() override { end(); }

private:
    using Kind = YamlNode::Kind;

    void start(Kind kind, const YAML::Mark& mark, std::size_t anchor, std::string_view tag = "?",
               std::string_view text = {})
    {
        m_lastOffset = offsetOf(mark);
        m_lastKind = kind;
        m_listener.startNode({kind, m_lastOffset, anchor, tag, text});
    }

    void end()
    {
        m_isBlockMap.pop_back();
        m_listener.endCollection();
    }

    std::size_t offsetOf(const YAML::Mark& mark) const
    {
        return mark.pos < 0 ? m_lastOffset : std::min<std::size_t>(mark.pos, m_text.size());
    }

    /// yaml-cpp takes one control character for the end of the text, and passes the others on.
    void checkCharacters() const
    {
        std::size_t lineStart = 0;
        for (std::size_t at = 0; at < m_text.size(); ++at) {
            const auto byte = static_cast<unsigned char>(m_text[at]);
            if (byte == '\n') {
                lineStart = at + 1;
            } else if (byte < ' ' && byte != '\t') {
                throw m_source.errorAt(at, tr("YAML does not allow this control character (code %1).").arg(byte));
            } else if (at - lineStart >= limits::yamlLineBytes) {
                throw m_source.errorAt(
                    lineStart,
                    tr("This line is longer than the limit of %1 MiB.").arg(limits::yamlLineBytes / limits::mebibyte));
            }
        }
    }

    /// yaml-cpp turns the escapes \_ and \N into single bytes, which lack the lead byte of their UTF-8 form.
    static std::string withEscapesRepaired(std::string text)
    {
        for (std::size_t at = 0; at < text.size(); at += utf8CharacterLength(std::string_view(text).substr(at))) {
            if (text[at] == '\xA0' || text[at] == '\x85')
                text.insert(at, 1, '\xC2');
            else if (utf8CharacterLength(std::string_view(text).substr(at)) == 0)
                text[at] = '?';
        }
        return text;
    }

    /// The quote that is still open at `end`. The parser has passed on nothing that follows it.
    std::size_t findOpenQuote(std::size_t end) const
    {
        std::size_t open = end;
        for (std::size_t at = m_lastOffset; at < end; ++at) {
            const char letter = m_text[at];
            if (open == end) {
                const bool startsToken = at == 0 || std::string_view(" \n[{,").find(m_text[at - 1]) != npos;
                if ((letter == '"' || letter == '\'') && startsToken)
                    open = at;
            } else if (m_text[open] == '"' ? letter == '\\' : m_text.substr(at, 2) == "''") {
                ++at;
            } else if (letter == m_text[open]) {
                open = end;
            }
        }
        return open;
    }

    /// A tab in the indentation of the line at `offset`, or of one since the last node: the damage may show late.
    std::size_t findIndentingTab(std::size_t offset) const
    {
        std::size_t lineStart = m_lastOffset == 0 ? 0 : m_text.rfind('\n', m_lastOffset - 1) + 1;
        do {
            const std::size_t content = m_text.find_first_not_of(' ', lineStart);
            if (content != npos && m_text[content] == '\t')
                return content;
            lineStart = m_text.find('\n', lineStart) + 1;
        } while (lineStart != 0 && lineStart <= offset);
        return npos;
    }

    bool isOnNearbyLine(std::size_t earlier, std::size_t offset) const
    {
        return std::ranges::count(m_text.substr(earlier, offset - earlier), '\n') <= 1;
    }

    Error explain(const YAML::Exception& exception) const
    {
        const std::size_t offset = offsetOf(exception.mark);
        const std::string& cause = exception.msg;
        if (cause == YAML::ErrorMsg::DOC_IN_SCALAR || cause == YAML::ErrorMsg::EOF_IN_SCALAR)
            return m_source.errorAt(findOpenQuote(offset), tr("This quote is never closed."));
        if (const std::size_t tab = findIndentingTab(offset); tab != npos)
            return m_source.errorAt(tab, tr("YAML is indented with spaces, and this is a tab."));
        // What comes along when a manifest is copied from a web page or a chat.
        if (m_text.substr(std::min(offset, m_text.size())).starts_with("```"))
            return m_source.errorAt(offset, tr("This is a Markdown code fence. Remove the lines with \"```\"."));
        if (const std::size_t space = m_text.rfind(":\xC2\xA0", offset); space != npos && isOnNearbyLine(space, offset))
            return m_source.errorAt(space + 1, tr("This is a no-break space. Replace it with a plain one."));
        if (m_text.starts_with("//"))
            return m_source.errorAt(0, tr("Neither YAML nor JSON has comments with \"//\"."));
        return m_source.errorAt(offset, reword(cause));
    }

    static QString reword(const std::string& cause)
    {
        if (cause == YAML::ErrorMsg::END_OF_MAP || cause == YAML::ErrorMsg::END_OF_SEQ)
            return tr("This does not continue the lines above it. Check its indentation and quotes.");
        if (cause == YAML::ErrorMsg::MAP_VALUE)
            return tr("A key cannot start here. Check the indentation, or quote a value that holds a colon.");
        if (cause == YAML::ErrorMsg::END_OF_MAP_FLOW)
            return tr("Expected a comma or \"}\".");
        if (cause == YAML::ErrorMsg::END_OF_SEQ_FLOW)
            return tr("Expected a comma or \"]\".");
        if (cause.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR))
            return tr("This alias names no anchor. Quote a value that starts with \"*\".");
        return tr("This is not valid YAML: %1.").arg(toQString(cause));
    }

    static constexpr std::size_t npos = std::string_view::npos;

    const SourceText& m_source;
    std::string_view m_text;
    YamlListener& m_listener;
    int m_documentStart = -1;
    std::size_t m_lastOffset = 0;
    Kind m_lastKind = Kind::Null;
    std::vector<bool> m_isBlockMap; ///< For each collection that is open.
};

class YamlOutliner : public YamlListener
{
public:
    void startNode(const YamlNode& node) override
    {
        Level& parent = m_levels.back();
        if (parent.node.isArray)
            parent.node.children.push_back({.offset = node.offset});
        else if (std::exchange(parent.expectsKey, !parent.expectsKey))
            parent.node.children.push_back({.offset = node.offset, .key = std::string(node.text)});
        if (node.kind == YamlNode::Kind::Sequence || node.kind == YamlNode::Kind::Map)
            m_levels.push_back({{.isArray = node.kind == YamlNode::Kind::Sequence}});
    }

    void endCollection() override
    {
        Outline finished = std::move(m_levels.back().node);
        m_levels.pop_back();
        Outline& entry = m_levels.back().node.children.back();
        entry.children = std::move(finished.children);
        entry.isArray = finished.isArray;
    }

    Outline take() &&
    {
        while (m_levels.size() > 1)
            endCollection();
        return std::move(m_levels.front().node);
    }

private:
    struct Level {
        Outline node;
        bool expectsKey = true;
    };

    std::vector<Level> m_levels{Level{{.isArray = true}}};
};

} // namespace

Result<> parseYamlEvents(const SourceText& source, YamlListener& listener)
{
    return YamlEventSource(source, listener).run();
}

Outline outlineYaml(const SourceText& source)
{
    YamlOutliner outliner;
    static_cast<void>(parseYamlEvents(source, outliner));
    return std::move(outliner).take();
}

} // namespace claimboard

#include "manifest/yaml/yamlevents.h"

#include "base/inputlimits.h"
#include "manifest/yaml/yamlfault.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <yaml.h>

#include <algorithm>
#include <new>
#include <utility>

namespace claimboard {

namespace {

/// kubectl reads \' between double quotes as ', and libyaml refuses it. So libyaml is shown a text in which a
/// noncharacter stands in for that backslash, and each scalar is put right once its style is known.
class EscapedApostrophes
{
public:
    explicit EscapedApostrophes(std::string_view text)
    {
        if (text.find("\\'") == std::string_view::npos || text.find(standIn) != std::string_view::npos)
            return;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] != '\\')
                m_text += text[at];
            else if (text.substr(at, 2) == "\\'")
                m_text += standIn;
            else
                m_text += text.substr(at++, 2);
        }
    }

    bool exist() const { return !m_text.empty(); }
    /// It has as many characters as the original.
    std::string_view textToParse() const { return m_text; }

    static std::string restored(std::string_view scalar, bool isDoubleQuoted)
    {
        std::string text;
        for (std::size_t at = 0; (at = scalar.find(standIn)) != std::string_view::npos;) {
            text.append(scalar.substr(0, at)).append(isDoubleQuoted ? "" : "\\");
            scalar.remove_prefix(at + standIn.size());
        }
        return text.append(scalar);
    }

private:
    static constexpr std::string_view standIn = "\uFDD0";

    std::string m_text;
};

class YamlEventSource
{
    Q_DECLARE_TR_FUNCTIONS(YamlEventSource)

public:
    YamlEventSource(const SourceText& source, YamlListener& listener)
        : m_source(source)
        , m_text(source.text())
        , m_isAscii(characterCount(m_text) == m_text.size())
        , m_apostrophes(m_text)
        , m_input(m_apostrophes.exist() ? m_apostrophes.textToParse() : m_text)
        , m_listener(listener)
    {
        if (yaml_parser_initialize(&m_parser) == 0)
            throw std::bad_alloc();
        yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const yaml_char_t*>(m_input.data()), m_input.size());
    }
    ~YamlEventSource() { yaml_parser_delete(&m_parser); }
    Q_DISABLE_COPY_MOVE(YamlEventSource)

    Result<> run()
    {
        if (const Result<> checked = checkLineLengths(); !checked)
            return checked;
        try {
            for (yaml_event_t event{}; yaml_parser_parse(&m_parser, &event) != 0;) {
                const auto release = qScopeGuard([&event] { yaml_event_delete(&event); });
                if (event.type == YAML_STREAM_END_EVENT)
                    return {};
                pass(event);
            }
        } catch (const Error& error) {
            return error;
        }
        return syntaxError();
    }

private:
    using Kind = YamlNode::Kind;

    static std::string_view textOf(const void* text) { return text ? static_cast<const char*>(text) : ""; }

    void pass(const yaml_event_t& event)
    {
        const auto& data = event.data;
        const std::size_t offset = offsetOf(event.start_mark.index);
        switch (event.type) {
        case YAML_SCALAR_EVENT:
            return passScalar(event, offset);
        case YAML_ALIAS_EVENT:
            return m_listener.startNode({Kind::Alias, offset, textOf(data.alias.anchor)});
        case YAML_SEQUENCE_START_EVENT:
            return m_listener.startNode(
                {Kind::Sequence, offset, textOf(data.sequence_start.anchor), textOf(data.sequence_start.tag)});
        case YAML_MAPPING_START_EVENT:
            return m_listener.startNode(
                {Kind::Map, offset, textOf(data.mapping_start.anchor), textOf(data.mapping_start.tag)});
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return m_listener.endCollection();
        default:
            return;
        }
    }

    void passScalar(const yaml_event_t& event, std::size_t offset)
    {
        const auto& scalar = event.data.scalar;
        std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
        std::string restored;
        if (m_apostrophes.exist())
            text = restored = EscapedApostrophes::restored(text, scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE);
        m_listener.startNode({Kind::Scalar, offset, textOf(scalar.anchor), textOf(scalar.tag), text,
                              scalar.style == YAML_PLAIN_SCALAR_STYLE && !scalar.tag});
    }

    /// libyaml counts characters, and offsets are in bytes. Each call continues from the one before.
    std::size_t offsetOf(std::size_t character)
    {
        if (m_isAscii)
            return std::min(character, m_text.size());
        for (; m_lastCharacter > character; --m_lastCharacter) {
            do
                --m_lastOffset;
            while (isUtf8ContinuationByte(m_text[m_lastOffset]));
        }
        for (; m_lastCharacter < character && m_lastOffset < m_text.size(); ++m_lastCharacter) {
            do
                ++m_lastOffset;
            while (m_lastOffset < m_text.size() && isUtf8ContinuationByte(m_text[m_lastOffset]));
        }
        return m_lastOffset;
    }

    Result<> checkLineLengths() const
    {
        for (std::size_t start = 0; m_text.size() - start > limits::yamlLineBytes;) {
            const std::size_t end = m_text.substr(start, limits::yamlLineBytes + 1).rfind('\n');
            if (end == std::string_view::npos) {
                return m_source.errorAt(
                    start,
                    tr("This line is longer than the limit of %1 MiB.").arg(limits::yamlLineBytes / limits::mebibyte));
            }
            start += end + 1;
        }
        return {};
    }

    Error syntaxError()
    {
        if (m_parser.error == YAML_MEMORY_ERROR)
            throw std::bad_alloc();
        // The text is valid UTF-8, so the reader can object to nothing else.
        if (m_parser.error == YAML_READER_ERROR) {
            return m_source.errorAt(
                offsetOf(characterCount(m_input.substr(0, m_parser.problem_offset))),
                tr("YAML does not allow this control character (code %1).").arg(m_parser.problem_value));
        }
        return explainYamlFault(m_source, {textOf(m_parser.problem), offsetOf(m_parser.problem_mark.index),
                                           textOf(m_parser.context), offsetOf(m_parser.context_mark.index)});
    }

    const SourceText& m_source;
    const std::string_view m_text;
    const bool m_isAscii;
    const EscapedApostrophes m_apostrophes;
    const std::string_view m_input;
    YamlListener& m_listener;
    yaml_parser_t m_parser{};
    std::size_t m_lastCharacter = 0;
    std::size_t m_lastOffset = 0;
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

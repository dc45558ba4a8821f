#include "views/drafts/yamloutline.h"

#include <algorithm>

namespace claimboard::views {

namespace {

bool endsWordAt(QStringView text, int column)
{
    return column + 1 >= text.size() || text[column + 1] == u' ';
}

int skipSpaces(QStringView text, int column)
{
    while (column < text.size() && text[column] == u' ')
        ++column;
    return column;
}

/// The column after a quoted scalar that begins at `column`, or `column` where none does.
int skipQuoted(QStringView text, int column)
{
    if (column >= text.size() || (text[column] != u'"' && text[column] != u'\''))
        return column;
    const QChar quote = text[column];
    for (++column; column < text.size(); ++column) {
        const bool isEscape = quote == u'"' ? text[column] == u'\\' : text.sliced(column).startsWith(u"''");
        if (isEscape)
            ++column;
        else if (text[column] == quote)
            return column + 1;
    }
    return static_cast<int>(text.size());
}

bool startsCommentAt(QStringView text, int column)
{
    return text[column] == u'#' && (column == 0 || text[column - 1] == u' ');
}

QString unquoted(QStringView text)
{
    text = text.trimmed();
    return (text.size() > 1 && skipQuoted(text, 0) == text.size() ? text.sliced(1, text.size() - 2) : text).toString();
}

/// Follows the path from line to line.
class YamlWalk
{
public:
    /// Whether the line is part of a block scalar, which then is what path() names.
    bool isInBlockText(const YamlLine& line) const { return m_blockColumn >= 0 && line.indent() > m_blockColumn; }

    /// Moves to the object or item in which the line's content stands.
    void enter(const YamlLine& line)
    {
        m_blockColumn = -1;
        for (const int dash : line.dashes) {
            leaveFrom(dash + 1);
            if (!m_levels.empty() && m_levels.back().column == dash && isItem(m_levels.back()))
                ++std::get<std::size_t>(m_levels.back().step);
            else
                m_levels.push_back({dash, std::size_t{0}});
        }
        leaveFrom(line.start);
    }

    void enterKey(const YamlLine& line, const QString& key)
    {
        m_levels.push_back({line.start, key.toStdString()});
        if (line.opensBlockText)
            m_blockColumn = line.start;
    }

    FieldPath path() const
    {
        FieldPath path;
        for (const Level& level : m_levels)
            path.push(level.step);
        return path;
    }

private:
    struct Level {
        int column = 0;
        FieldPath::Step step;
    };

    static bool isItem(const Level& level) { return std::holds_alternative<std::size_t>(level.step); }

    void leaveFrom(int column)
    {
        while (!m_levels.empty() && m_levels.back().column >= column)
            m_levels.pop_back();
    }

    std::vector<Level> m_levels;
    int m_blockColumn = -1;
};

} // namespace

YamlLine::YamlLine(QStringView text)
    : start(skipSpaces(text, 0))
{
    while (start < text.size() && text[start] == u'-' && endsWordAt(text, start)) {
        dashes.push_back(start);
        start = skipSpaces(text, start + 1);
    }
    const bool isFlow = text.sliced(start).startsWith(u'{') || text.sliced(start).startsWith(u'[');
    valueStart = start;
    for (end = skipQuoted(text, start); end < text.size() && !startsCommentAt(text, end);) {
        if (!isFlow && !hasKey() && text[end] == u':' && endsWordAt(text, end)) {
            colon = end;
            valueStart = skipSpaces(text, end + 1);
            end = skipQuoted(text, valueStart);
        } else {
            ++end;
        }
    }
    opensBlockText = hasValue() && (text[valueStart] == u'|' || text[valueStart] == u'>');
}

bool isDocumentMarker(QStringView line)
{
    return (line.startsWith(u"---") || line.startsWith(u"...")) && (line.size() == 3 || line[3].isSpace());
}

LineRange documentAround(const QStringList& lines, qsizetype line)
{
    LineRange range;
    range.first = range.end = std::clamp<qsizetype>(line, 0, lines.size());
    while (range.first > 0 && !isDocumentMarker(lines[range.first - 1]))
        --range.first;
    while (range.end < lines.size() && !isDocumentMarker(lines[range.end]))
        ++range.end;
    return range;
}

bool isNestedIn(const YamlLine& inner, const YamlLine& outer)
{
    const bool opensList = outer.dashes.empty() && outer.hasKey() && !outer.hasValue();
    return inner.indent() > outer.indent() || (opensList && !inner.dashes.empty() && inner.indent() == outer.indent());
}

int indentAfter(QStringView line)
{
    const YamlLine parts(line);
    if (parts.opensBlockText || (parts.hasKey() && !parts.hasValue()))
        return parts.start + 2;
    return parts.hasKey() ? parts.start : parts.indent();
}

YamlSpot spotAt(const QStringList& lines, qsizetype line, int column)
{
    YamlSpot spot;
    YamlWalk walk;
    std::vector<std::pair<FieldPath, QString>> keys;
    const LineRange document = documentAround(lines, line);
    for (qsizetype number = document.first; number < document.end; ++number) {
        const QString& text = lines[number];
        // On an empty line, the cursor's column is the indentation.
        const YamlLine parts(number == line && text.trimmed().isEmpty() ? text.left(column) : text);
        if (parts.isBlank() && number != line)
            continue;
        const bool isText = walk.isInBlockText(parts);
        const bool hasKey = !isText && parts.hasKey();
        if (!isText)
            walk.enter(parts);
        const FieldPath parent = walk.path();
        const QString key =
            hasKey ? unquoted(QStringView(text).sliced(parts.start, parts.colon - parts.start)) : QString();
        if (hasKey)
            walk.enterKey(parts, key);

        if (number == line) {
            spot.isValue = isText || (hasKey && column > parts.colon);
            spot.path = spot.isValue ? walk.path() : parent;
            spot.start = std::min(column, isText ? parts.indent() : spot.isValue ? parts.valueStart : parts.start);
            spot.key = key;
        } else if (hasKey) {
            keys.emplace_back(parent, key);
        }
        const std::string field = hasKey && parent.steps().size() < 2 ? walk.path().toString() : std::string();
        if (field == "apiVersion" || field == "kind" || field == "metadata.namespace")
            walk.path().set(spot.head,
                            unquoted(text.mid(parts.valueStart, parts.end - parts.valueStart)).toStdString());
    }
    for (const auto& key : keys) {
        if (key.first == spot.path)
            spot.siblings.append(key.second);
    }
    return spot;
}

} // namespace claimboard::views

#include "views/drafts/secrettext.h"

#include "base/text.h"
#include "cluster/secrets.h"
#include "manifest/documents/documents.h"
#include "manifest/json/json.h"
#include "manifest/yaml/yaml.h"
#include "views/drafts/manifests.h"
#include "views/drafts/secretvalues.h"
#include "views/drafts/yamloutline.h"

#include <QStringList>

#include <algorithm>
#include <optional>
#include <utility>

namespace claimboard::views {

namespace {

bool mayHoldSecret(const QString& document)
{
    static const QRegularExpression named(QStringLiteral(R"(kind["']?\s*:\s*["']?secre|stringData["']?\s*:)"),
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression data(QStringLiteral(R"(^[\s{]*["']?data["']?\s*:)"),
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression otherKind(QStringLiteral(R"(^kind: +["']?[A-Z]\w\w\w\w\w)"),
                                              QRegularExpression::MultilineOption);
    return document.contains(named) || (!document.contains(otherKind) && document.contains(data));
}

std::string keyOnLine(const QString& text, const YamlLine& line)
{
    return line.hasKey()
               ? text.sliced(line.start, line.colon - line.start).remove(u'"').remove(u'\'').trimmed().toStdString()
               : std::string();
}

bool isValueMapKey(std::string_view key)
{
    return key == "data" || key == "stringData";
}

/// The column of a line's value, past its anchor.
qsizetype valueColumnOf(const QString& text, const YamlLine& line)
{
    static const QRegularExpression anchor(QStringLiteral(R"(\G&\S+ *)"));
    return line.valueStart + anchor.match(text, line.valueStart).capturedLength();
}

/// Hides by indentation alone, so it may hide too much, and it misses what is not in block style.
class LineHider
{
public:
    LineHider(const QString& document, SecretValues& values)
        : m_lines(document.split(u'\n'))
        , m_values(values)
    {
    }

    QString run()
    {
        int mapColumn = -1;
        for (qsizetype number = 0; number < m_lines.size(); ++number) {
            const YamlLine line(m_lines[number]);
            if (line.isBlank() || isDocumentMarker(m_lines[number]))
                continue;
            const std::string key = keyOnLine(m_lines[number], line);
            if (line.indent() <= mapColumn && line.hasKey())
                mapColumn = -1;
            if (mapColumn < 0 && isValueMapKey(key) && valueColumnOf(m_lines[number], line) >= line.end)
                mapColumn = line.start;
            else if (mapColumn >= 0 || isValueMapKey(key) || cluster::repeatsSecretValues(key))
                hideValue(number, line);
        }
        hideComments();
        return m_lines.join(u'\n');
    }

private:
    /// The last line of the value that begins on this one.
    qsizetype lastLineOfValue(qsizetype number, const YamlLine& line) const
    {
        qsizetype last = number;
        for (qsizetype next = number + 1; next < m_lines.size(); ++next) {
            const YamlLine further(m_lines[next]);
            if (m_lines[next].trimmed().isEmpty() || (further.isBlank() && !line.opensBlockText))
                continue;
            if (further.indent() <= line.start)
                break;
            last = next;
        }
        return last;
    }

    void hideValue(qsizetype number, const YamlLine& line)
    {
        const QString text = m_lines[number];
        const qsizetype column = valueColumnOf(text, line);
        const qsizetype last = lastLineOfValue(number, line);
        QString written = text.mid(column, line.end - column).trimmed();
        const QString comment = last == number ? text.mid(column + written.size()) : QString();
        for (qsizetype next = number + 1; next <= last; ++next)
            written += u'\n' + m_lines[next];
        if (written.isEmpty() || written.startsWith(u'*'))
            return;

        const QString ending = last + 1 < m_lines.size() ? QStringLiteral("\n") : QString();
        const Result<Value> read =
            parseYaml((QString(line.start, u' ') + QStringLiteral("k: ") + written + ending).toStdString());
        if (read && !holdsAnything((*read)["k"]))
            return;
        const std::string placeholder =
            read ? m_values.placeholderFor((*read)["k"]) : m_values.placeholderForFragment(written);
        const QString head = text.left(column);
        m_lines[number] =
            head + QString(head.isEmpty() || head.endsWith(u' ') ? 0 : 1, u' ') + toQString(placeholder) + comment;
        m_lines.remove(number + 1, last - number);
    }

    static bool holdsAnything(const Value& value)
    {
        return !value.isNull() && value != Value("") && value != Value::object() && !isPlaceholder(value);
    }

    /// A value that is commented out is still secret.
    void hideComments()
    {
        int mapColumn = -1;
        for (QString& text : m_lines) {
            const bool isComment = text.trimmed().startsWith(u'#');
            QString open = text;
            if (isComment)
                open[open.indexOf(u'#')] = u' ';
            const YamlLine line(open);
            if (isValueMapKey(keyOnLine(open, line))) {
                mapColumn = line.start;
            } else if (line.hasKey() && line.start <= mapColumn) {
                mapColumn = -1;
            } else if (isComment && mapColumn >= 0 && line.hasKey()) {
                const Result<Value> read = parseYaml(open.mid(line.valueStart).toStdString());
                if (read && holdsAnything(*read))
                    text = text.left(line.valueStart) + toQString(m_values.placeholderFor(*read));
            }
        }
    }

    QStringList m_lines;
    SecretValues& m_values;
};

std::optional<std::vector<Value>> manifestsOfDocument(const QString& document)
{
    const Result<std::vector<Document>> parsed = parseDocuments(document.toStdString());
    if (!parsed)
        return std::nullopt;
    std::vector<Value> manifests(parsed->size());
    std::ranges::transform(*parsed, manifests.begin(), &Document::value);
    return manifests;
}

QString brokenDocumentHidden(const QString& document, SecretValues& values)
{
    // Nothing says where a broken map in flow style ends.
    static const QRegularExpression flowMap(
        QStringLiteral(R"([{,]\s*["']?(?:data|stringData)["']?\s*:(?!\s*<hidden-)\s*)"));
    if (const QRegularExpressionMatch flow = flowMap.match(document); flow.hasMatch()) {
        const QString rest = document.mid(flow.capturedEnd());
        return LineHider(document.left(flow.capturedEnd()), values).run() +
               toQString(values.placeholderForFragment(rest)) + u'\n';
    }
    return LineHider(document, values).run();
}

bool exposesValues(const Value& manifest)
{
    return std::ranges::any_of(cluster::secretFieldsOf(manifest),
                               [&](const FieldPath& field) { return !isPlaceholder(*field.find(manifest)); });
}

QString documentHidden(const QString& original, SecretValues& values)
{
    if (!mayHoldSecret(original))
        return original;
    const QString document = QString(original).replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    std::optional<std::vector<Value>> manifests = manifestsOfDocument(document);
    if (!manifests)
        return brokenDocumentHidden(document, values);

    const auto hideAll = [&](std::vector<Value> each) {
        for (Value& manifest : each)
            manifest = values.hide(std::move(manifest));
        return each;
    };
    const std::vector<Value> wanted = hideAll(*manifests);

    // The parser has the last word on whether the lines say the same as before, and expose nothing.
    const QString byLines = LineHider(document, values).run();
    if (const auto after = manifestsOfDocument(byLines);
        after && std::ranges::none_of(*after, exposesValues) && hideAll(*after) == wanted)
        return byLines;
    if (std::ranges::none_of(*manifests, exposesValues))
        return original;
    return toQString(concat(isDocumentMarker(document.section(u'\n', 0, 0)) ? "---\n" : "", toYamlDocuments(wanted)));
}

/// A value as it is written after a key in `column`, or within a line if that is negative.
QString writtenValue(const Value& value, int column)
{
    QString yaml = toQString(toYaml(Value::object({{"k", value}}))).chopped(1).mid(3);
    // These block texts would depend on the lines around them.
    static const QRegularExpression fragile(QStringLiteral(R"(^[|>][^\n]*[+\d])"));
    if (column < 0 || value.isObject() || value.isArray() || yaml.contains(fragile))
        return toQString(toJson(value));
    return yaml.replace(u'\n', u'\n' + QString(column, u' '));
}

QString lineRevealed(QString text, const SecretValues& values)
{
    const YamlLine line(text);
    for (qsizetype from = 0;;) {
        const QRegularExpressionMatch match = placeholderPattern().match(text, from);
        if (!match.hasMatch())
            return text;
        const std::string placeholder = match.captured(2).toStdString();
        const bool isWholeValue =
            line.hasKey() && match.capturedStart() == line.valueStart && match.capturedEnd() == text.size();
        QString written = match.captured();
        if (const Value* value = values.valueOf(placeholder))
            written = writtenValue(values.reveal(*value), isWholeValue ? line.start : -1);
        else if (const QString* fragment = values.fragmentOf(placeholder))
            written = *fragment;
        from = match.capturedStart() + written.size();
        text.replace(match.capturedStart(), match.capturedLength(), written);
    }
}

} // namespace

std::string withSecretsHidden(std::string_view text, SecretValues& values)
{
    QString hidden;
    QString document;
    const QStringList lines = toQString(text).split(u'\n');
    for (qsizetype number = 0; number < lines.size(); ++number) {
        if (isDocumentMarker(lines[number]))
            hidden += documentHidden(std::exchange(document, {}), values);
        document += lines[number];
        if (number + 1 < lines.size())
            document += u'\n';
    }
    return (hidden + documentHidden(document, values)).toStdString();
}

std::string withSecretsRevealed(std::string_view text, const SecretValues& values)
{
    QStringList lines = toQString(text).split(u'\n');
    for (QString& line : lines)
        line = lineRevealed(line, values);
    // A block text ends with a line break of its own.
    if (lines.last().contains(u'\n'))
        lines.append(QString());
    return lines.join(u'\n').toStdString();
}

} // namespace claimboard::views

#include "views/logs/loglines.h"

#include "base/text.h"
#include "views/cells/wording.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>

namespace claimboard::views {

QString LogLine::toString(bool withTime) const
{
    QString line;
    if (withTime && time != cluster::LogTime()) {
        const auto moment =
            QDateTime::fromMSecsSinceEpoch(std::chrono::floor<std::chrono::milliseconds>(time).count()).toUTC();
        line = moment.toString(Qt::ISODateWithMs) + u' ';
    }
    if (!origin.isEmpty())
        line += u'[' + origin + QStringLiteral("] ");
    return line + text;
}

void LogLines::merge(const LogBatch& batch)
{
    const auto isOwn = [&](const LogLinePtr& line) { return line->origin == batch.origin; };
    // No gap may hide between two lines of a container.
    if (batch.lines.droppedCount() > 0) {
        std::erase_if(lines, isOwn);
        hasDroppedAny = true;
    }
    const auto afterOwn = std::find_if(lines.rbegin(), lines.rend(), isOwn).base();
    cluster::LogTime time = afterOwn != lines.begin() ? (*std::prev(afterOwn))->time : cluster::LogTime();

    std::vector<LogLinePtr> merged(lines.begin(), afterOwn);
    auto other = afterOwn;
    for (std::string_view bytes : batch.lines.lines()) {
        time = cluster::takeLogTime(bytes).value_or(time);
        for (; other != lines.end() && (*other)->time <= time; ++other)
            merged.push_back(*other);
        merged.push_back(std::make_shared<const LogLine>(LogLine{time, batch.origin, harmlessLogText(bytes)}));
    }
    merged.insert(merged.end(), other, lines.end());

    auto first = merged.end();
    for (qsizetype characters = 0; first != merged.begin() && merged.end() - first < std::ptrdiff_t{mostLines};
         --first) {
        characters += (*std::prev(first))->text.size();
        if (characters > mostCharacters)
            break;
    }
    hasDroppedAny |= first != merged.begin();
    lines.assign(first, merged.end());
}

std::vector<LogLinePtr> LogLines::matching(const QString& needle) const
{
    std::vector<LogLinePtr> found;
    std::ranges::copy_if(lines, std::back_inserter(found), [&](const LogLinePtr& line) {
        return line->text.contains(needle, Qt::CaseInsensitive) || line->origin.contains(needle, Qt::CaseInsensitive);
    });
    return found;
}

QString harmlessLogText(std::string_view bytes)
{
    // Colours and cursor movements, then titles and links.
    static const QRegularExpression sequence(
        QStringLiteral(R"(\x1b\[[0-?]*+[ -/]*+[@-~]|\x1b\][^\x07\x1b]*+(?:\x07|\x1b\\))"));
    QString text = toQString(bytes);
    if (text.contains(u'\x1b'))
        text.remove(sequence);
    for (QChar& character : text) {
        // A text document would begin a new line at some of these.
        if (character.isNonCharacter())
            character = QChar::ReplacementCharacter;
    }
    return printable(std::move(text));
}

} // namespace claimboard::views

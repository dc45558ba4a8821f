#include "targets.h"

#include "base/terminaltext.h"
#include "base/text.h"
#include "cluster/export/urlcredentials.h"
#include "cluster/remote/logwire.h"
#include "views/logs/loglines.h"

namespace claimboard::fuzz {

namespace {

cluster::LogBuffer logOf(std::string_view stream, std::size_t pieceSize)
{
    cluster::LogBuffer lines;
    std::string unfinished;
    for (std::size_t start = 0; start < stream.size(); start += pieceSize)
        cluster::takeLogLines(unfinished.append(stream.substr(start, pieceSize)), lines);
    require(unfinished.size() <= cluster::longestLogLine, "an unfinished line is bounded");
    return lines;
}

bool isHarmless(const QString& text)
{
    return std::ranges::none_of(text, [](QChar letter) { return letter != u'\t' && steersTerminal(letter.unicode()); });
}

void checkMerging(const cluster::LogBuffer& log)
{
    views::LogLines shown;
    shown.merge({QStringLiteral("first"), log});
    shown.merge({QStringLiteral("second"), log});
    QStringList first;
    QStringList second;
    for (const views::LogLinePtr& line : shown.lines) {
        require(isHarmless(line->toString(true)), "no line steers a terminal, breaks or changes direction");
        (line->origin == u"first" ? first : second).append(line->text);
    }
    require(shown.hasDroppedAny || (first == second && first.size() == std::ssize(log.lines())),
            "each container's lines are all there, in their order");
}

void checkQuoting(std::string_view input)
{
    require(isHarmless(forTerminal(toQString(input))), "printed text cannot steer a terminal");
    const QString cell = csvCell(toQString(input));
    require(!cell.startsWith(u'=') && !cell.startsWith(u"\"=") && cell.count(u'"') % 2 == 0,
            "a cell of CSV is no formula, and closes its quotes");

    // A password may have any character that does not end the word.
    const std::string password = concat("hunter2", input.substr(0, input.find_first_of(" \t\n")));
    if (password.find("@sha") == std::string::npos) {
        const std::string kept = cluster::textWithoutCredentials(concat("https://user:", password, "@host.test/path"));
        require(kept.find("hunter2") == std::string::npos, "a URL loses its password");
    }
    require(cluster::textWithoutCredentials(input).size() <= input.size(), "taking credentials out adds nothing");
}

} // namespace

/// The input is what a container wrote, and also any other text from a cluster that is printed or saved.
void checkLog(std::string_view input)
{
    const cluster::LogBuffer log = logOf(input, input.size());
    require(logOf(input, 1 + input.size() % 7).lines() == log.lines(), "lines do not depend on how the bytes arrive");
    checkMerging(log);
    checkQuoting(input);

    // Inputs are short, so a filler brings their first bytes to where a line is cut.
    const std::string_view line = input.substr(0, input.find_first_of("\r\n"));
    const std::string longLine = concat(std::string(cluster::longestLogLine - input.size() % 16, 'x'), line);
    const cluster::LogBuffer pieces = logOf(longLine + '\n', cluster::longestLogLine);
    require(join(pieces.lines(), "") == longLine, "a long line loses no byte");
}

} // namespace claimboard::fuzz

#include "base/text.h"
#include "manifest/patch/diff.h"

#include <algorithm>
#include <span>

namespace claimboard {

namespace {

using Lines = std::span<const std::string_view>;
using Edit = DiffLine::Kind;

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        lines.push_back(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line);
    }
    return lines;
}

/// Myers' search. `reach[d][i]` is how many lines of `before` are passed by the best path with d edits, i of them
/// removals. It is empty when more edits are needed than are worth the memory.
using Reach = std::vector<std::vector<std::size_t>>;

bool endsWithAddition(const std::vector<std::size_t>& previous, std::size_t removals)
{
    return removals == 0 || (removals < previous.size() && previous[removals - 1] < previous[removals]);
}

Reach searchEdits(Lines before, Lines after)
{
    constexpr std::size_t mostEdits = 2000;
    Reach reach;
    for (std::size_t edits = 0; edits <= mostEdits; ++edits) {
        std::vector<std::size_t> row;
        for (std::size_t removals = 0; removals <= edits; ++removals) {
            std::size_t x = 0;
            if (edits > 0)
                x = endsWithAddition(reach.back(), removals) ? reach.back()[removals] : reach.back()[removals - 1] + 1;
            std::size_t y = x + edits - 2 * removals;
            for (; x < before.size() && y < after.size() && before[x] == after[y]; ++y)
                ++x;
            row.push_back(x);
            if (x == before.size() && y == after.size()) {
                reach.push_back(std::move(row));
                return reach;
            }
        }
        reach.push_back(std::move(row));
    }
    return {};
}

std::vector<Edit> shortestEdits(Lines before, Lines after)
{
    const Reach reach = searchEdits(before, after);
    std::vector<Edit> script;
    if (reach.empty()) {
        script.assign(before.size(), Edit::Removed);
        script.insert(script.end(), after.size(), Edit::Added);
        return script;
    }
    std::size_t removals = reach.back().size() - 1;
    for (std::size_t edits = reach.size() - 1; edits > 0; --edits) {
        const bool isAddition = endsWithAddition(reach[edits - 1], removals);
        const std::size_t end = reach[edits][removals];
        removals -= isAddition ? 0 : 1;
        script.insert(script.end(), end - reach[edits - 1][removals] - (isAddition ? 0 : 1), Edit::Same);
        script.push_back(isAddition ? Edit::Added : Edit::Removed);
    }
    script.insert(script.end(), reach[0][0], Edit::Same);
    std::ranges::reverse(script);
    return script;
}

void putRemovalsFirst(std::vector<Edit>& script)
{
    for (auto start = script.begin(); start != script.end();) {
        const auto end = std::find(start, script.end(), Edit::Same);
        std::sort(start, end);
        start = end == script.end() ? end : end + 1;
    }
}

/// "start,count" for one side of a hunk. A side without lines names the line before.
std::string hunkRange(std::span<const DiffLine> lines, std::size_t start, std::size_t end, int DiffLine::*number)
{
    int passed = 0;
    for (std::size_t index = start; index > 0 && passed == 0; --index)
        passed = lines[index - 1].*number;
    const auto count =
        std::count_if(lines.begin() + start, lines.begin() + end, [number](const auto& line) { return line.*number; });
    return concat(std::to_string(passed + (count > 0 ? 1 : 0)), ",", std::to_string(count));
}

} // namespace

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> oldLines = splitLines(before);
    const std::vector<std::string_view> newLines = splitLines(after);
    std::vector<Edit> script = shortestEdits(oldLines, newLines);
    putRemovalsFirst(script);

    std::vector<DiffLine> lines;
    lines.reserve(script.size());
    int oldCount = 0;
    int newCount = 0;
    for (const Edit edit : script) {
        const std::string_view text = edit == Edit::Added ? newLines[newCount] : oldLines[oldCount];
        lines.push_back(
            {edit, std::string(text), edit == Edit::Added ? 0 : ++oldCount, edit == Edit::Removed ? 0 : ++newCount});
    }
    return lines;
}

std::string unifiedDiff(std::string_view before, std::string_view after, std::size_t contextLines)
{
    const std::vector<DiffLine> lines = diffLines(before, after);
    const auto nextChange = [&](std::size_t from) {
        while (from < lines.size() && lines[from].kind == Edit::Same)
            ++from;
        return from;
    };
    contextLines = std::min(contextLines, lines.size());

    std::string text;
    for (std::size_t change = nextChange(0); change < lines.size();) {
        const std::size_t start = change - std::min(change, contextLines);
        std::size_t last = 0;
        do {
            last = change;
            change = nextChange(last + 1);
        } while (change < lines.size() && change - last - 1 <= 2 * contextLines);
        const std::size_t end = std::min(last + 1 + contextLines, lines.size());

        text += concat("@@ -", hunkRange(lines, start, end, &DiffLine::lineBefore), " +",
                       hunkRange(lines, start, end, &DiffLine::lineAfter), " @@\n");
        for (std::size_t index = start; index < end; ++index)
            text.append(1, " -+"[static_cast<int>(lines[index].kind)]).append(lines[index].text).append("\n");
    }
    return text;
}

} // namespace claimboard

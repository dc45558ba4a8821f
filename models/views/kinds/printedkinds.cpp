#include "views/kinds/printedkinds.h"

#include "base/text.h"
#include "manifest/json/json.h"

#include <algorithm>
#include <deque>

namespace claimboard::views {

namespace {

struct PrintedKind {
    cluster::ServedKind served;
    std::vector<cluster::TableColumn> columns;
    KindInfo info; ///< It borrows from both.
};

} // namespace

std::vector<cluster::ServedKind> listableKinds(const cluster::Cluster& cluster)
{
    std::vector<cluster::ServedKind> kinds;
    for (const auto& entry : cluster.servedKinds()) {
        if (entry.second.isListable)
            kinds.push_back(entry.second);
    }
    std::ranges::sort(kinds, {}, [](const cluster::ServedKind& served) {
        return std::pair(toQString(served.kind.name()).toLower(), served.apiVersion);
    });
    return kinds;
}

const KindInfo& printedKind(const cluster::ServedKind& kind, const std::vector<cluster::TableColumn>& columns)
{
    static std::deque<PrintedKind> known;
    const auto found = std::ranges::find_if(
        known, [&](const PrintedKind& each) { return each.served == kind && each.columns == columns; });
    if (found != known.end())
        return found->info;

    PrintedKind& printed = known.emplace_back(PrintedKind{kind, columns});
    const KindInfo* row = findKind(kind.kind);
    printed.info = {.kind = kind.kind, .isEditable = !row || row->isEditable, .printed = &printed.served};
    for (int index = 0; index < std::ssize(columns); ++index) {
        const cluster::TableColumn& column = printed.columns[index];
        if (!column.isName && column.name != "Age" && column.name != "Created At")
            printed.info.columns.push_back({.title = column.name.c_str(), .tableCell = index, .isWide = column.isWide});
    }
    return printed.info;
}

Cell printedCell(const api::Object& row, int index)
{
    const auto* printed = api::objectAs<cluster::TableRow>(&row);
    if (!printed || index >= std::ssize(printed->cells))
        return {};
    const Value& value = printed->cells[index];
    if (value.isInt())
        return Cell::count(value.toInt());
    if (value.text() == "<none>" || value.text() == "<unset>")
        return Cell::muted(toQString(value.text()));
    return Cell::plain(value.isArray() || value.isObject() ? toJson(value) : value.scalarText());
}

} // namespace claimboard::views

#include "views/lists/listexport.h"

#include "base/terminaltext.h"

namespace claimboard::views {

QByteArray listAsCsv(const KindInfo& kind, ListQuery query, std::vector<Listing::Source> sources,
                     const std::stop_token& stop)
{
    std::vector<ListColumn> columns = listColumns(kind);
    std::erase_if(columns, [](const ListColumn& column) { return column.isAction(); });
    // Without the byte order mark, Excel takes the file for a legacy code page.
    QByteArray csv("\xEF\xBB\xBF");
    const auto writeLine = [&](const auto& textOf) {
        QStringList fields;
        for (const ListColumn& column : columns)
            fields.append(textOf(column));
        csv.append(csvRow(fields).toUtf8());
    };

    writeLine([](const ListColumn& column) { return column.title(); });
    query.isTree = false;
    const Listing listing = makeListing(kind.kind, query, std::move(sources), stop);
    for (const ListRow& row : listing.rows) {
        if (stop.stop_requested())
            break;
        writeLine([&](const ListColumn& column) { return query.cell(column, row).exactText(); });
    }
    return csv;
}

} // namespace claimboard::views

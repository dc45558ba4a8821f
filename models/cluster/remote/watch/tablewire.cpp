#include "cluster/remote/watch/tablewire.h"

#include "api/codec/decode.h"
#include "cluster/remote/http/apierrors.h"
#include "manifest/json/json.h"

namespace claimboard::cluster {

namespace {

/// Null for an object without a name.
api::ObjectPtr tableRowOf(const Value& object, const Value& cells, const ServedKind& kind)
{
    if (object["metadata"]["name"].text().empty())
        return nullptr;
    // Decoded as no kind, since the rest of a known one is missing.
    api::Object metadata = *api::decode(Value::object({{"metadata", object["metadata"]}}));
    metadata.kind = kind.kind;
    metadata.apiVersion = Atom(kind.apiVersion);
    return makeTableRow(metadata, cells.items());
}

} // namespace

HttpHeaders tableHeaders()
{
    return {{"Accept", "application/json;as=Table;v=v1;g=meta.k8s.io,application/json"}};
}

Result<TablePage> readTablePage(std::string_view text, const ServedKind& kind)
{
    const Result<Value> table = parseJson(text);
    if (!table || !(table->contains("rows") || table->contains("items")))
        return malformedAnswerError();

    TablePage page;
    for (const Value& column : (*table)["columnDefinitions"].items()) {
        const bool isName = column["format"].text() == "name" || column["name"].text() == "Name";
        page.columns.push_back({column["name"].string(), isName, column["priority"].toInt() > 0});
    }
    for (const Value& row : (*table)["rows"].items())
        page.rows.push_back(tableRowOf(row["object"], row["cells"], kind));
    for (const Value& item : (*table)["items"].items())
        page.rows.push_back(tableRowOf(item, {}, kind));
    std::erase(page.rows, nullptr);
    return page;
}

Result<TableEvent> readTableEvent(std::string_view line, const ServedKind& kind)
{
    const Result<Value> event = parseJson(line);
    if (!event)
        return malformedAnswerError();
    const std::string_view type = (*event)["type"].text();
    const Value& object = (*event)["object"];
    if (type == "ERROR")
        return statusError(object);

    TableEvent read{.resourceVersion = object["metadata"]["resourceVersion"].string(), .isDeleted = type == "DELETED"};
    if (type == "BOOKMARK")
        return read;
    const Value& row = object["rows"].at(0);
    read.row = object.contains("columnDefinitions") || object.contains("rows")
                   ? tableRowOf(row["object"], row["cells"], kind)
                   : tableRowOf(object, {}, kind);
    if (!read.row)
        return malformedAnswerError();
    return read;
}

} // namespace claimboard::cluster

#include "cluster/table.h"

namespace claimboard::cluster {

api::ObjectPtr makeTableRow(const api::Object& metadata, Value::Array cells)
{
    auto row = std::make_shared<TableRow>();
    static_cast<api::Object&>(*row) = metadata;
    row->cells = std::move(cells);
    return row;
}

} // namespace claimboard::cluster

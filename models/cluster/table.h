#pragma once

#include "api/meta/object.h"

#include <string>
#include <vector>

// A kind as a server prints it for `kubectl get`.
namespace claimboard::cluster {

struct TableColumn {
    std::string name;
    bool isName = false; ///< It repeats the object's name.
    bool isWide = false; ///< kubectl shows it only with -o wide.

    bool operator==(const TableColumn&) const = default;
};

/// An object's metadata, and a cell for each column. It has none of the object's content, so no Secret's values.
struct TableRow : api::Object {
    Value::Array cells;
};

api::ObjectPtr makeTableRow(const api::Object& metadata, Value::Array cells);

} // namespace claimboard::cluster

#pragma once

#include "cluster/cluster.h"
#include "cluster/remote/http/http.h"

// Asks for lists and watches as tables, and reads them. All of it is thread-safe.
namespace claimboard::cluster {

/// A server that cannot print a kind sends its objects instead, which become rows without cells.
HttpHeaders tableHeaders();

struct TablePage {
    std::vector<TableColumn> columns;
    std::vector<api::ObjectPtr> rows;
};

Result<TablePage> readTablePage(std::string_view text, const ServedKind& kind);

struct TableEvent {
    std::string resourceVersion;
    api::ObjectPtr row; ///< Null for a bookmark.
    bool isDeleted = false;
};

/// An event of type ERROR becomes the error that it describes.
Result<TableEvent> readTableEvent(std::string_view line, const ServedKind& kind);

} // namespace claimboard::cluster

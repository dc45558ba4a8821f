#pragma once

#include "views/lists/listquery.h"

#include <QByteArray>

namespace claimboard::views {

/// The objects that match a query, folded or not, as CSV that a spreadsheet reads as text. Any thread may call it.
QByteArray listAsCsv(const KindInfo& kind, ListQuery query, std::vector<Listing::Source> sources,
                     const std::stop_token& stop = {});

} // namespace claimboard::views

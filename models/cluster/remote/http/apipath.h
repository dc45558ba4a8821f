#pragma once

#include "cluster/cluster.h"

#include <string>
#include <string_view>

namespace claimboard::cluster {

// Every path and query that is sent is made here, so that no name can become part of a URL's structure.

std::string percentEncoded(std::string_view text);

/// /api/v1, or /apis/GROUP/VERSION.
std::string groupVersionPath(std::string_view apiVersion);
/// All the objects of a kind, or those of one namespace.
Result<std::string> collectionPath(const ServedKind& kind, std::string_view ns = {});
/// One object. An empty name or namespace is refused, since the path would then mean many.
Result<std::string> objectPath(const ServedKind& kind, std::string_view ns, std::string_view name,
                               std::string_view subresource = {});

/// Adds a parameter, unless its value is empty.
std::string withQuery(std::string path, std::string_view name, std::string_view value);
/// FIELD=VALUE for a field selector.
std::string fieldEquals(std::string_view field, std::string_view value);

} // namespace claimboard::cluster

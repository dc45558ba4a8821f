#pragma once

// Private to this folder.

#include "manifest/documents/parsedtext.h"

namespace claimboard {

/// What the items of a typed list are, when they do not say so themselves. Either part may be empty.
struct ItemType {
    std::string apiVersion;
    std::string kind;

    static ItemType ofList(const Value& list);
};

/// The Kubernetes objects in a text, with lists flattened and empty documents skipped.
Result<std::vector<Document>> collectObjects(ParsedText parsed, const ItemType& type = {});

} // namespace claimboard

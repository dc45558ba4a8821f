#pragma once

// Private to this folder.

#include "manifest/documents/document.h"
#include "manifest/documents/parsedtext.h"

namespace claimboard {

/// What the items of a typed list are, when they do not say so themselves. Either part may be empty.
struct ItemType {
    std::string apiVersion;
    std::string kind;

    static ItemType ofList(const Value& list);
};

/// Whether a list has its apiVersion but no kind. kubectl prints the kind after the items, and refuses such a list.
bool isListCutShort(const Value& list);

/// The Kubernetes objects in a text, with lists flattened and empty documents skipped.
Result<std::vector<Document>> collectObjects(ParsedText parsed, const ItemType& type = {});

/// Decodes and parses a whole text, and collects its objects.
Result<std::vector<Document>> parseObjects(std::string bytes, const QString& fileName,
                                           const ReadObserver& observer = {});

} // namespace claimboard

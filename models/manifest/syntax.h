#pragma once

// What the JSON and YAML readers have in common. Private to this folder.

#include "base/result.h"
#include "manifest/fieldpath.h"
#include "manifest/value.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace claimboard {

enum class Syntax { Json, Yaml };

/// Where each value of a text starts; for a member, where its key does. The root's children are the documents.
struct Outline {
    std::size_t offset = 0;
    std::string key;
    std::vector<Outline> children;
    bool isArray = false;
};

struct ReadWarning {
    FieldPath path; ///< From the root of its document.
    Place place;
    QString message;
};

/// One document of a text. An empty one is null.
struct RawDocument {
    Value value;
    std::vector<ReadWarning> warnings;
};

/// Told how many bytes have been read; answers whether to go on.
using ReadObserver = std::function<bool(std::size_t offset)>;

/// The index of the first member whose key an earlier one has.
std::optional<std::size_t> findRepeatedKey(const Value::Object& members);

QString repeatedKeyMessage(std::string_view key);
QString tooDeepMessage();
Error cancelledError();

} // namespace claimboard

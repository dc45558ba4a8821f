#pragma once

// What the JSON and YAML readers have in common. Private to manifest/.

#include "base/result.h"
#include "manifest/fieldpath.h"
#include "manifest/sourcetext.h"
#include "manifest/value.h"

#include <functional>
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
    bool isRepeatedKey = false;
};

/// One document of a text. An empty one is null.
struct RawDocument {
    Value value;
    std::vector<ReadWarning> warnings;
};

/// Told how many bytes have been read; answers whether to go on.
using ReadObserver = std::function<bool(std::size_t offset)>;

bool hasRepeatedKey(const Value::Object& members);
/// Leaves one member for each key, with the last value, as kubectl does. Returns whether any key was repeated.
bool keepLastOfEachKey(Value::Object& members);

/// For the key that `path` ends with. It quotes neither value, since that may be a credential.
ReadWarning repeatedKeyWarning(const SourceText& source, const FieldPath& path, std::size_t earlierOffset,
                               std::size_t laterOffset);
QString tooDeepMessage();
Error cancelledError();

} // namespace claimboard

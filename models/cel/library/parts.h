#pragma once

#include "cel/library/library.h"

// The parts of the library, and what they share with each other and with the evaluator.
namespace claimboard::cel {

void addOperators(Library& library);
void addConversions(Library& library);
void addOptionals(Library& library);
void addStrings(Library& library);
void addPatterns(Library& library);
void addLists(Library& library);
void addTime(Library& library);
void addQuantities(Library& library);
void addVersions(Library& library);
void addAddresses(Library& library);
void addUrls(Library& library);
void addFormats(Library& library);

/// The types that `<` and its kin compare, as signatures spell them.
inline constexpr std::string_view orderedTypes[]{"int",    "uint",  "double",   "bool",
                                                 "string", "bytes", "duration", "timestamp"};

/// `+` on two numbers or durations of one kind.
Datum addNumbers(const Datum& left, const Datum& right);

/// What string() makes of a value, if it takes it.
std::optional<std::string> toText(const Datum& value);
std::string durationToText(std::int64_t nanoseconds);
std::string timestampToText(Instant instant);
std::optional<Instant> parseTimestamp(std::string_view text);
bool isRequestUrl(std::string_view text);

/// The list of the keys, in the order of their values.
Datum sortKeysByValue(std::vector<MapEntry> entries, Arena& arena);

/// Null, with the cause in `fault`, for a pattern that is not valid RE2.
std::shared_ptr<const re2::RE2> compilePattern(std::string_view pattern, std::string& fault);

} // namespace claimboard::cel

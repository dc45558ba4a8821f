#include "cel/library/parts.h"

#include "base/text.h"
#include "cel/values/characters.h"

#include <array>
#include <cmath>

namespace claimboard::cel {

namespace {

/// The shortest digits that read back the same, with an exponent where Go's %g has one.
std::string doubleToText(double number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : number > 0 ? "+Inf" : "-Inf";
    const bool isPlain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e6);
    std::array<char, 48> buffer{};
    const auto format = isPlain ? std::chars_format::fixed : std::chars_format::scientific;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format).ptr};
}

Datum conversionError(const Call& call, Kind target)
{
    return call.arena.error(
        concat("type conversion error from '", nameOf(call[0].kind()), "' to '", nameOf(target), "'"));
}

std::string_view withoutPlusSign(std::string_view number)
{
    return number.substr(number.starts_with('+') && !number.starts_with("+-") ? 1 : 0);
}

Datum convertToInt(const Call& call)
{
    const Datum& value = call[0];
    if (value.kind() == Kind::String) {
        const auto number = parseInteger<std::int64_t>(withoutPlusSign(value.text()));
        return number ? Datum::ofInt(*number) : conversionError(call, Kind::Int);
    }
    if (value.kind() == Kind::Uint)
        return value.toInt() >= 0 ? Datum::ofInt(value.toInt()) : Datum::ofError("integer overflow");
    return std::abs(value.toDouble()) < 0x1p63 ? Datum::ofInt(static_cast<std::int64_t>(value.toDouble()))
                                               : Datum::ofError("integer overflow");
}

Datum convertToUint(const Call& call)
{
    const Datum& value = call[0];
    if (value.kind() == Kind::String) {
        const auto number = parseInteger<std::uint64_t>(value.text());
        return number ? Datum::ofUint(*number) : conversionError(call, Kind::Uint);
    }
    if (value.toDouble() >= 0 && value.toDouble() < 0x1p64)
        return Datum::ofUint(value.kind() == Kind::Int ? value.toUint() : static_cast<std::uint64_t>(value.toDouble()));
    return Datum::ofError("unsigned integer overflow");
}

Datum convertToDouble(const Call& call)
{
    if (call[0].isNumber())
        return Datum::ofDouble(call[0].toDouble());
    std::string text(withoutPlusSign(call[0].text()));
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        if (text[i] == '_' && isDigit(text[i - 1]) && isDigit(text[i + 1]))
            text.erase(i, 1);
    }
    const std::optional<double> number = parseDouble(text);
    return number ? Datum::ofDouble(*number) : conversionError(call, Kind::Double);
}

Datum convertToBool(const Call& call)
{
    const std::string_view text = call[0].text();
    if (text == "1" || text == "t" || text == "T" || text == "true" || text == "True" || text == "TRUE")
        return Datum::ofBool(true);
    if (text == "0" || text == "f" || text == "F" || text == "false" || text == "False" || text == "FALSE")
        return Datum::ofBool(false);
    return conversionError(call, Kind::Bool);
}

Datum convertToString(const Call& call)
{
    std::optional<std::string> text = toText(call[0]);
    return text ? call.arena.text(std::move(*text))
                : Datum::ofError("invalid UTF-8 in bytes, cannot convert to string");
}

} // namespace

std::optional<std::string> toText(const Datum& value)
{
    switch (value.kind()) {
    case Kind::Bool:
        return value.isTrue() ? "true" : "false";
    case Kind::Int:
        return std::to_string(value.toInt());
    case Kind::Uint:
        return std::to_string(value.toUint());
    case Kind::Double:
        return doubleToText(value.toDouble());
    case Kind::String:
        return std::string(value.text());
    case Kind::Bytes:
        return isValidUtf8(value.text()) ? std::optional(std::string(value.text())) : std::nullopt;
    case Kind::Duration:
        return durationToText(value.toInt());
    case Kind::Timestamp:
        return timestampToText(value.object<Instant>());
    default:
        return std::nullopt;
    }
}

void addConversions(Library& library)
{
    const auto unchanged = [](const Call& call) { return call[0]; };
    for (const std::string_view type : orderedTypes)
        library.add(concat(type, "(", type, ") ", type), unchanged);
    library.add("dyn(A) dyn", unchanged);
    library.add("type(A) type", [](const Call& call) { return Datum::ofType(call[0].kind()); });

    for (const std::string_view type : {"uint", "double", "string"})
        library.add(concat("int(", type, ") int"), convertToInt);
    for (const std::string_view type : {"int", "double", "string"})
        library.add(concat("uint(", type, ") uint"), convertToUint);
    for (const std::string_view type : {"int", "uint", "string"})
        library.add(concat("double(", type, ") double"), convertToDouble);
    for (const std::string_view type : {"int", "uint", "double", "bool", "duration", "timestamp"})
        library.add(concat("string(", type, ") string"), convertToString);
    library.add("string(bytes) string", convertToString, Cost::Rewrite);
    library.add("bool(string) bool", convertToBool);
    library.add(
        "bytes(string) bytes", [](const Call& call) { return Datum::ofText(call[0].text(), Kind::Bytes); },
        Cost::Encode);
}

} // namespace claimboard::cel

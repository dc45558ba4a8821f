#include "cel/library/parts.h"

#include "base/text.h"
#include "cel/values/characters.h"
#include "cel/values/semver.h"

// Quantities and versions, which are compared by methods instead of operators.
namespace claimboard::cel {

namespace {

template <typename T>
void addComparingMethods(Library& library, std::string_view type)
{
    const std::string operands = concat("(", type, ",", type, ")");
    library.add(concat(".isLessThan", operands, " bool"),
                [](const Call& call) { return Datum::ofBool(call[0].object<T>() < call[1].object<T>()); });
    library.add(concat(".isGreaterThan", operands, " bool"),
                [](const Call& call) { return Datum::ofBool(call[0].object<T>() > call[1].object<T>()); });
    library.add(concat(".compareTo", operands, " int"), [](const Call& call) {
        const std::strong_ordering order = call[0].object<T>() <=> call[1].object<T>();
        return Datum::ofInt(std::is_lt(order) ? -1 : std::is_gt(order) ? 1 : 0);
    });
}

/// Kubernetes calls a quantity an integer by how it was written, not by its value: 1000m and 1.5Ki are not integers.
/// This is the tag of a quantity's Datum.
enum QuantitySpelling : std::int64_t { CanonicalSpelling, IntegerSpelling, OtherSpelling };

bool isSpeltAsInteger(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of("+-0"), text.size()));
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
    const std::string_view suffix = text.substr(number.size());
    const std::size_t point = std::min(number.find('.'), number.size());
    const std::size_t decimals = number.size() - std::min(point + 1, number.size());
    const std::size_t digits = std::max<std::size_t>(point, 1) + decimals;
    if (suffix.ends_with('i'))
        return decimals == 0 && digits + 3 * (std::string_view("KMGTPE").find(suffix.front()) + 1) <= 14;
    const std::string lastPlace = concat(decimals == 0 ? "" : "." + std::string(decimals - 1, '0'), "1", suffix);
    return digits <= 18 && Quantity::parse(lastPlace) >= Quantity(1);
}

bool isIntegerQuantity(const Datum& value)
{
    if (value.kind() == Kind::Int)
        return true;
    const auto& quantity = value.object<Quantity>();
    return quantity.isInteger() && (value.toInt() == CanonicalSpelling ? isSpeltAsInteger(quantity.toString())
                                                                       : value.toInt() == IntegerSpelling);
}

Datum makeQuantity(const Call& call, const Quantity& quantity, bool isInteger)
{
    return call.arena.object(Kind::Quantity, quantity, isInteger ? IntegerSpelling : OtherSpelling);
}

Datum quantityFromText(const Call& call)
{
    if (const std::optional<Quantity> quantity = Quantity::parse(call[0].text()))
        return makeQuantity(call, *quantity, isSpeltAsInteger(call[0].text()));
    return call.arena.error(concat("invalid quantity ", inQuotes(call[0].text())));
}

template <bool isSubtraction>
Datum combineQuantities(const Call& call)
{
    const Quantity other = call[1].kind() == Kind::Int ? Quantity(call[1].toInt()) : call[1].object<Quantity>();
    return makeQuantity(call, call[0].object<Quantity>() + (isSubtraction ? -other : other),
                        isIntegerQuantity(call[0]) && isIntegerQuantity(call[1]));
}

std::optional<SemVer> versionIn(const Call& call)
{
    return call.count == 2 && call[1].isTrue() ? SemVer::parseLoosely(call[0].text()) : SemVer::parse(call[0].text());
}

Datum versionFromText(const Call& call)
{
    if (std::optional<SemVer> version = versionIn(call))
        return call.arena.object(Kind::Version, std::move(*version));
    return call.arena.error(concat("invalid semantic version ", inQuotes(call[0].text())));
}

template <std::uint64_t SemVer::*number>
Datum numberOfVersion(const Call& call)
{
    return Datum::ofInt(static_cast<std::int64_t>(call[0].object<SemVer>().*number));
}

} // namespace

void addQuantities(Library& library)
{
    library.add("quantity(string) quantity", quantityFromText, Cost::Scan);
    library.add(
        "isQuantity(string) bool",
        [](const Call& call) { return Datum::ofBool(Quantity::parse(call[0].text()).has_value()); }, Cost::Scan);
    library.add("sign(quantity) int", [](const Call& call) { return Datum::ofInt(call[0].object<Quantity>().sign()); });
    library.add(".isInteger(quantity) bool",
                [](const Call& call) { return Datum::ofBool(isIntegerQuantity(call[0])); });
    library.add(".asInteger(quantity) int", [](const Call& call) {
        return isIntegerQuantity(call[0]) ? Datum::ofInt(call[0].object<Quantity>().wholeUnits())
                                          : Datum::ofError("cannot convert value to integer");
    });
    library.add(".asApproximateFloat(quantity) double",
                [](const Call& call) { return Datum::ofDouble(call[0].object<Quantity>().toDouble()); });
    for (const std::string_view type : {"quantity", "int"}) {
        library.add(concat(".add(quantity,", type, ") quantity"), combineQuantities<false>);
        library.add(concat(".sub(quantity,", type, ") quantity"), combineQuantities<true>);
    }
    addComparingMethods<Quantity>(library, "quantity");
}

void addVersions(Library& library)
{
    const auto isVersion = [](const Call& call) { return Datum::ofBool(versionIn(call).has_value()); };
    library.add("semver(string) semver", versionFromText, Cost::Scan);
    library.add("semver(string,bool) semver", versionFromText, Cost::Scan, {34});
    library.add("isSemver(string) bool", isVersion, Cost::Scan);
    library.add("isSemver(string,bool) bool", isVersion, Cost::Scan, {34});
    library.add(".major(semver) int", numberOfVersion<&SemVer::major>);
    library.add(".minor(semver) int", numberOfVersion<&SemVer::minor>);
    library.add(".patch(semver) int", numberOfVersion<&SemVer::patch>);
    addComparingMethods<SemVer>(library, "semver");
}

} // namespace claimboard::cel

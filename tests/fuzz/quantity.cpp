#include "targets.h"

#include "manifest/quantity.h"

namespace claimboard::fuzz {

/// The input is one quantity, or two with a space between them.
void checkQuantity(std::string_view input)
{
    const std::size_t space = input.find(' ');
    const std::optional<Quantity> first = Quantity::parse(input.substr(0, space));
    const std::optional<Quantity> second = Quantity::parse(input.substr(space + 1));
    if (!first || !second)
        return;
    const Quantity a = *first;
    const Quantity b = *second;

    const std::optional<Quantity> reread = Quantity::parse(a.toString());
    require(reread == a && reread->hash() == a.hash(), "the canonical spelling reads back");
    require(a + b == b + a && a * b == b * a, "sums and products commute");
    require((a - b).sign() == static_cast<int>(a > b) - static_cast<int>(a < b), "a difference agrees with the order");
    require(a > b || (a.wholeUnits() <= b.wholeUnits() && a.toDouble() <= b.toDouble()), "rounding keeps the order");
    for (const Quantity& result : {a + b, a * b})
        require(Quantity::parse(result.toString()).has_value(), "a result is spelled as a quantity");
}

} // namespace claimboard::fuzz

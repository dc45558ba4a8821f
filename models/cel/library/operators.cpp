#include "cel/library/parts.h"

#include "base/text.h"
#include "cel/values/characters.h"

#include <functional>

namespace claimboard::cel {

namespace {

Datum overflowOf(const Datum& operand)
{
    return Datum::ofError(operand.kind() == Kind::Uint ? "unsigned integer overflow" : "integer overflow");
}

/// Works in 128 bits, where no sum or quotient of two operands overflows, and then checks the range.
template <typename Operation>
Datum calculate(const Datum& left, const Datum& right, Operation operation)
{
    using Wide = __int128_t;
    if (left.kind() == Kind::Uint) {
        const Wide result = operation(Wide{left.toUint()}, Wide{right.toUint()});
        return result == static_cast<std::uint64_t>(result) ? Datum::ofUint(static_cast<std::uint64_t>(result))
                                                            : overflowOf(left);
    }
    const Wide result = operation(Wide{left.toInt()}, Wide{right.toInt()});
    const auto narrow = static_cast<std::int64_t>(result);
    if (result != narrow)
        return overflowOf(left);
    return left.kind() == Kind::Duration ? Datum::ofDuration(narrow) : Datum::ofInt(narrow);
}

Datum subtractNumbers(const Call& call)
{
    if (call[0].kind() == Kind::Double)
        return Datum::ofDouble(call[0].toDouble() - call[1].toDouble());
    return calculate(call[0], call[1], std::minus<>());
}

Datum multiplyNumbers(const Call& call)
{
    if (call[0].kind() == Kind::Double)
        return Datum::ofDouble(call[0].toDouble() * call[1].toDouble());
    if (call[0].kind() == Kind::Int)
        return calculate(call[0], call[1], std::multiplies<>());
    std::uint64_t product = 0;
    return __builtin_mul_overflow(call[0].toUint(), call[1].toUint(), &product) ? overflowOf(call[0])
                                                                                : Datum::ofUint(product);
}

Datum divideNumbers(const Call& call)
{
    if (call[0].kind() == Kind::Double)
        return Datum::ofDouble(call[0].toDouble() / call[1].toDouble());
    return call[1].toInt() == 0 ? Datum::ofError("division by zero") : calculate(call[0], call[1], std::divides<>());
}

Datum remainderOfNumbers(const Call& call)
{
    if (call[1].toInt() == 0)
        return Datum::ofError("modulus by zero");
    const Datum quotient = divideNumbers(call);
    return quotient.isError() ? quotient : calculate(call[0], call[1], std::modulus<>());
}

Datum concatenateTexts(const Call& call)
{
    return call.arena.text(concat(call[0].text(), call[1].text()), call[0].kind());
}

Datum concatenateLists(const Call& call)
{
    std::vector<Datum> items = call[0].items();
    items.insert(items.end(), call[1].items().begin(), call[1].items().end());
    return call.arena.list(std::move(items));
}

/// Kubernetes' own types, on the left, refuse to be compared with any other type but null.
Datum equalOperands(const Call& call)
{
    if (call[0].kind() >= Kind::Quantity && call[0].kind() != call[1].kind() && call[1].kind() != Kind::Null)
        return Datum::noSuchOverload();
    return Datum::ofBool(areEqual(call[0], call[1]));
}

template <bool (*holds)(std::partial_ordering)>
Datum compareOperands(const Call& call)
{
    const std::partial_ordering order = compare(call[0], call[1]).value();
    return order == std::partial_ordering::unordered ? Datum::ofError("NaN values cannot be ordered")
                                                     : Datum::ofBool(holds(order));
}

Datum isInConstantSet(const Call& call)
{
    if (call[0].kind() == Kind::Version)
        throw Abort{"internal error: runtime error: hash of unhashable type cel.Semver"};
    return Datum::ofBool(contains(call[1].items(), call[0]));
}

Datum sizeOfOperand(const Call& call)
{
    const auto of = [](std::size_t size) { return Datum::ofInt(static_cast<std::int64_t>(size)); };
    switch (call[0].kind()) {
    case Kind::String:
        call.budget.spendOnWeight(static_cast<double>(call[0].weight()) / 100);
        return of(countCodePoints(call[0].text()));
    case Kind::Bytes:
        return of(call[0].text().size());
    case Kind::List:
        return of(call[0].items().size());
    default:
        return of(call[0].entries().size());
    }
}

void addArithmetic(Library& library)
{
    const auto onPairOf = [](std::string_view type) { return concat("(", type, ",", type, ") ", type); };
    for (const std::string_view type : {"int", "uint", "double", "duration"}) {
        library.add("+" + onPairOf(type), [](const Call& call) { return addNumbers(call[0], call[1]); });
        library.add("-" + onPairOf(type), subtractNumbers);
    }
    for (const std::string_view type : {"int", "uint", "double"}) {
        library.add("*" + onPairOf(type), multiplyNumbers);
        library.add("/" + onPairOf(type), divideNumbers);
    }
    library.add("%(int,int) int", remainderOfNumbers);
    library.add("%(uint,uint) uint", remainderOfNumbers);
    library.add("-(int) int", [](const Call& call) { return calculate(Datum::ofInt(0), call[0], std::minus<>()); });
    library.add("-(double) double", [](const Call& call) { return Datum::ofDouble(-call[0].toDouble()); });
    library.add("+(string,string) string", concatenateTexts, Cost::Concatenate);
    library.add("+(bytes,bytes) bytes", concatenateTexts, Cost::Concatenate);
    library.add("+(list<A>,list<A>) list<A>", concatenateLists, Cost::Concatenate);
}

void addComparisons(Library& library)
{
    library.add("==(A,A) bool", equalOperands, Cost::ScanShorter);
    library.add(
        "!=(A,A) bool", [](const Call& call) { return Datum::ofBool(!areEqual(call[0], call[1])); }, Cost::ScanShorter);

    const auto isNumeric = [](std::string_view type) { return type == "int" || type == "uint" || type == "double"; };
    for (const std::string_view left : orderedTypes) {
        for (const std::string_view right : orderedTypes) {
            if (left != right && !(isNumeric(left) && isNumeric(right)))
                continue;
            const std::string operands = concat("(", left, ",", right, ") bool");
            const Cost cost = left == "string" || left == "bytes" ? Cost::ScanShorter : Cost::Constant;
            library.add("<" + operands, compareOperands<std::is_lt>, cost);
            library.add("<=" + operands, compareOperands<std::is_lteq>, cost);
            library.add(">" + operands, compareOperands<std::is_gt>, cost);
            library.add(">=" + operands, compareOperands<std::is_gteq>, cost);
        }
    }
}

} // namespace

Datum addNumbers(const Datum& left, const Datum& right)
{
    return left.kind() == Kind::Double ? Datum::ofDouble(left.toDouble() + right.toDouble())
                                       : calculate(left, right, std::plus<>());
}

void addOperators(Library& library)
{
    addArithmetic(library);
    addComparisons(library);
    library.add("!(bool) bool", [](const Call& call) { return Datum::ofBool(!call[0].isTrue()); });
    library.add("?(bool,A,A) A", nullptr);
    library.add("[](list<A>,int) A", nullptr);
    library.add("[](map<A,B>,A) B", nullptr);
    library.add(
        "in(A,list<A>) bool", [](const Call& call) { return Datum::ofBool(contains(call[1].items(), call[0])); },
        Cost::Membership);
    library.add("in(A,map<A,B>) bool", [](const Call& call) {
        call.budget.spendOnWeight(static_cast<double>(call[1].entries().size() + call[0].weight()));
        return Datum::ofBool(call[1].find(call[0]) != nullptr);
    });
    library.add("in set(A,list<A>) bool", isInConstantSet);
    for (const std::string_view type : {"string", "bytes", "list<A>", "map<A,B>"}) {
        library.add(concat("size(", type, ") int"), sizeOfOperand);
        library.add(concat(".size(", type, ") int"), sizeOfOperand);
    }
}

} // namespace claimboard::cel

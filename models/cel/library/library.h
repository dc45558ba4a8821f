#pragma once

#include "cel/library/environment.h"
#include "cel/values/datum.h"
#include "manifest/quantity.h"

#include <map>

namespace re2 {
class RE2;
}

namespace claimboard::cel {

/// The most that a selector may cost, by the API server's estimate and in each evaluation.
constexpr std::int64_t costLimit = 1'000'000;

/// Thrown to end an evaluation. Unlike an error, no `||` can absorb it.
struct Abort {
    std::string_view message; ///< Static text.
};

/// What one evaluation has left to spend. Work is charged before it is done, which also bounds memory.
class Budget
{
public:
    void spend(std::int64_t cost)
    {
        m_left -= cost;
        if (m_left < 0)
            throw Abort{"operation cancelled: actual cost limit exceeded"};
    }
    /// Charges for traversing that many bytes, or a Datum of that weight.
    void spendOnWeight(double weight) { spend(weight < 1e15 ? static_cast<std::int64_t>(weight / 10) : costLimit + 1); }

private:
    std::int64_t m_left = costLimit;
};

/// What a function is given. No argument is an error, and each has the kind that the signature names.
struct Call {
    const Datum* arguments;
    std::size_t count;
    Arena& arena;
    Budget& budget;
    const re2::RE2* pattern; ///< The second argument, if it is a regular expression that is already compiled.

    const Datum& operator[](std::size_t index) const { return arguments[index]; }
};

/// How the cost of a call, and the size of its result, follow from the sizes of its arguments.
enum class Cost : std::uint8_t {
    Constant,
    Scan,        ///< Reads the first argument.
    ScanSecond,  ///< Linear in the size of the second.
    ScanShorter, ///< Linear in the size of the shorter.
    Rewrite,     ///< Reads the first, and returns no more than that.
    Encode,      ///< Reads the first, and returns up to four times that.
    Concatenate,
    Search, ///< Seeks the second in the first.
    Match,  ///< Runs the second, a regular expression, over the first.
    Replace,
    Split,
    Join,
    Validate,
    EachItem,   ///< Visits each item of the first.
    Membership, ///< Visits each item of the second.
    EachPair,   ///< Compares each item of the first with each of the last.
    Reorder,    ///< Returns some of the items of the first.
    Range,      ///< Returns as many items as its argument says.
};

/// Which releases have a function or macro.
struct Availability {
    int since = 0; ///< The first minor version that accepts it in new expressions.
    bool needsListAttributes = false;

    bool includes(const Environment& environment) const;
};

struct Overload {
    using Function = Datum (*)(const Call&);

    bool isMethod = false;
    std::vector<Type> parameters; ///< A method's target comes first. Type variables are numbered 0 and 1.
    Type result;
    Function function = nullptr; ///< Null for what the evaluator does itself.
    Cost cost = Cost::Constant;
    Availability availability;
};

/// Functions and operators by name, each with its overloads.
class Library
{
public:
    using Functions = std::map<std::string, std::vector<Overload>, std::less<>>;

    const Functions& functions() const { return m_functions; }
    std::vector<const Overload*> find(std::string_view name, const Environment& environment) const;

    /// A signature is the name, the parameters and the result: "size(list<A>) int". A method has a leading dot,
    /// and its target as the first parameter: ".charAt(string,int) string".
    void add(std::string_view signature, Overload::Function function, Cost cost = Cost::Constant,
             Availability availability = {});

private:
    Functions m_functions;
};

} // namespace claimboard::cel

#include "cel/library/parts.h"

namespace claimboard::cel {

namespace {

bool isZeroValue(const Datum& value)
{
    switch (value.kind()) {
    case Kind::Double:
        return value.toDouble() == 0;
    case Kind::List:
        return value.items().empty();
    case Kind::Map:
        return value.entries().empty();
    default:
        return value.kind() <= Kind::Duration && value.toInt() == 0;
    }
}

Datum unwrapOptionals(const Call& call)
{
    std::vector<Datum> values;
    call.budget.spend(static_cast<std::int64_t>(call[0].items().size()));
    for (const Datum& item : call[0].items()) {
        if (item.kind() != Kind::Optional)
            return Datum::noSuchOverload();
        if (item.held())
            values.push_back(*item.held());
    }
    return call.arena.list(std::move(values));
}

} // namespace

void addOptionals(Library& library)
{
    library.add("optional.none() optional<A>", [](const Call&) { return Datum::none(); });
    library.add("optional.of(A) optional<A>", [](const Call& call) { return call.arena.optional(call[0]); });
    library.add("optional.ofNonZeroValue(A) optional<A>",
                [](const Call& call) { return isZeroValue(call[0]) ? Datum::none() : call.arena.optional(call[0]); });
    library.add(".hasValue(optional<A>) bool",
                [](const Call& call) { return Datum::ofBool(call[0].held() != nullptr); });
    library.add(".value(optional<A>) A", [](const Call& call) {
        return call[0].held() ? *call[0].held() : Datum::ofError("optional.none() dereference");
    });
    for (const std::string_view signature :
         {".or(optional<A>,optional<A>) optional<A>", ".orValue(optional<A>,A) A",
          "[](optional<list<A>>,int) optional<A>", "[](optional<map<A,B>>,A) optional<B>",
          "[?](list<A>,int) optional<A>", "[?](map<A,B>,A) optional<B>", "[?](optional<list<A>>,int) optional<A>",
          "[?](optional<map<A,B>>,A) optional<B>"})
        library.add(signature, nullptr);

    library.add(".first(list<A>) optional<A>",
                [](const Call& call) {
                    return call[0].items().empty() ? Datum::none() : call.arena.optional(call[0].items().front());
                },
                Cost::Constant, {33});
    library.add(".last(list<A>) optional<A>",
                [](const Call& call) {
                    return call[0].items().empty() ? Datum::none() : call.arena.optional(call[0].items().back());
                },
                Cost::Constant, {33});
    library.add("optional.unwrap(list<optional<A>>) list<A>", unwrapOptionals, Cost::Constant, {33});
    library.add(".unwrapOpt(list<optional<A>>) list<A>", unwrapOptionals, Cost::Constant, {33});
}

} // namespace claimboard::cel

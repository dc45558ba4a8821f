#include "targets.h"

#include "cel/completion.h"
#include "cel/selector.h"

namespace claimboard::fuzz {

namespace {

struct SampleDevice {
    std::vector<cel::Attribute> attributes{{Atom("gpu.example.com/healthy"), true},
                                           {Atom("gpu.example.com/index"), std::int64_t{3}},
                                           {Atom("gpu.example.com/model"), Atom("A100")},
                                           {Atom("gpu.example.com/version"), cel::VersionText{Atom("1.2.3-rc.1")}},
                                           {Atom("resource.kubernetes.io/pcieRoot"), Atom("pci0000:00")}};
    std::vector<cel::Capacity> capacities{{Atom("gpu.example.com/memory"), Atom("memory"), Quantity(80'000'000'000)}};

    cel::Outcome::Kind judgedBy(const cel::Selector& selector) const
    {
        return selector.evaluate({Atom("gpu.example.com"), attributes, capacities}).kind;
    }
};

/// The engine evaluates a selector once for all the devices that agree in what it reads.
void checkReads(const cel::Selector& selector, cel::Outcome::Kind outcome)
{
    const cel::Reads& reads = selector.reads();
    if (reads.everything)
        return;
    const auto isNotAmong = [](const std::vector<Atom>& names) {
        return [&names](const auto& entry) { return std::ranges::find(names, entry.name) == names.end(); };
    };
    SampleDevice stripped;
    std::erase_if(stripped.attributes, isNotAmong(reads.attributes));
    std::erase_if(stripped.capacities, isNotAmong(reads.capacities));
    require(stripped.judgedBy(selector) == outcome, "what a selector does not read changes nothing");
}

void checkConditions(std::string_view expression, const cel::Environment& environment, cel::Outcome::Kind outcome)
{
    const std::optional<std::vector<cel::Condition>> conditions = cel::toConditions(expression);
    if (!conditions)
        return;
    const Result<cel::Selector> rewritten = cel::Selector::compile(cel::toCel(*conditions), environment);
    const auto match = cel::Outcome::Kind::Match;
    require(rewritten && (SampleDevice().judgedBy(*rewritten) == match) == (outcome == match),
            "a selector that goes through the form matches as before");
}

} // namespace

void checkCel(std::string_view input)
{
    static const cel::Vocabulary vocabulary{.drivers = {"gpu.example.com"},
                                            .attributes = {{"gpu.example.com/model", {{.text = "A100"}}}}};
    for (const std::size_t cursor : {input.size(), input.size() / 2}) {
        const cel::Completions completions = cel::complete(input, cursor, vocabulary);
        require(completions.items.empty() ||
                    (completions.begin <= cursor && cursor <= completions.end && completions.end <= input.size()),
                "a completion's span holds the cursor");
    }

    const Result<cel::Selector> admitted = cel::Selector::compile(input, {});
    require(admitted || !admitted.error().message.isEmpty(), "a refusal has a cause");
    const cel::Environment stored{.isStoredExpression = true};
    const Result<cel::Selector> selector = cel::Selector::compile(input, stored);
    require(selector || !admitted, "the scheduler compiles what the API server admits");
    if (!selector)
        return;

    const cel::Outcome::Kind outcome = SampleDevice().judgedBy(*selector);
    checkReads(*selector, outcome);
    checkConditions(input, stored, outcome);
    for (const std::string& clause : selector->clauses())
        require(static_cast<bool>(cel::Selector::compile(clause, stored)), "each clause compiles alone");
}

} // namespace claimboard::fuzz

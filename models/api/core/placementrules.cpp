#include "api/core/placementrules.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace claimboard::api {

namespace {

// In the order of the enumerators, whose last is Unknown.
constexpr std::array<std::string_view, 5> effectNames{"", "NoSchedule", "NoExecute", "PreferNoSchedule", "None"};
constexpr std::array<std::string_view, 6> operatorNames{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
const Atom nameField("metadata.name");

std::optional<std::int64_t> parseWholeNumber(std::string_view text)
{
    std::int64_t number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

TaintEffect parseTaintEffect(std::string_view text)
{
    return static_cast<TaintEffect>(std::ranges::find(effectNames, text) - effectNames.begin());
}

std::string_view taintEffectName(TaintEffect effect)
{
    return effect == TaintEffect::Unknown ? "Unknown" : effectNames[static_cast<std::size_t>(effect)];
}

std::string Taint::toString() const
{
    return concat(key, value.isEmpty() ? "" : "=", value, ":", taintEffectName(effect));
}

bool Toleration::tolerates(const Taint& taint) const
{
    return (effect == TaintEffect::Unset || effect == taint.effect) && (key.isEmpty() || key == taint.key) &&
           (matchesAnyValue || value == taint.value);
}

bool isBlockedBy(const Taint& taint, const std::vector<Toleration>& tolerations)
{
    return taint.blocksScheduling() &&
           std::ranges::none_of(tolerations, [&](const Toleration& toleration) { return toleration.tolerates(taint); });
}

bool Requirement::accepts(const std::string* value) const
{
    const auto isListed = [&] { return value && std::ranges::find(values, *value) != values.end(); };
    switch (op) {
    case Operator::In:
        return isListed();
    case Operator::NotIn:
        return !isListed();
    case Operator::Exists:
        return value != nullptr;
    case Operator::DoesNotExist:
        return value == nullptr;
    case Operator::Gt:
    case Operator::Lt: {
        const auto actual = value ? parseWholeNumber(*value) : std::nullopt;
        const auto bound = values.size() == 1 ? parseWholeNumber(values.front()) : std::nullopt;
        return actual && bound && (op == Operator::Gt ? *actual > *bound : *actual < *bound);
    }
    case Operator::Unknown:
        break;
    }
    return false;
}

Requirement::Operator parseRequirementOperator(std::string_view text)
{
    return static_cast<Requirement::Operator>(std::ranges::find(operatorNames, text) - operatorNames.begin());
}

std::string_view requirementOperatorName(Requirement::Operator op)
{
    return op == Requirement::Operator::Unknown ? "Unknown" : operatorNames[static_cast<std::size_t>(op)];
}

NodeSelector NodeSelector::onlyNode(std::string_view name)
{
    return {{{.fields = {{nameField, Requirement::Operator::In, {std::string(name)}}}}}};
}

Atom NodeSelector::singleNode() const
{
    if (terms.size() != 1 || terms.front().fields.size() != 1)
        return {};
    const Requirement& field = terms.front().fields.front();
    const bool namesOneNode =
        field.key == nameField && field.op == Requirement::Operator::In && field.values.size() == 1;
    return namesOneNode ? Atom(field.values.front()) : Atom();
}

bool NodeSelector::matches(const Object& node) const
{
    const auto acceptsLabel = [&](const Requirement& one) { return one.accepts(findLabel(node.labels, one.key)); };
    const auto acceptsField = [&](const Requirement& one) {
        return one.accepts(one.key == nameField ? &node.name : nullptr);
    };
    return std::ranges::any_of(terms, [&](const NodeSelectorTerm& term) {
        return !(term.labels.empty() && term.fields.empty()) && std::ranges::all_of(term.labels, acceptsLabel) &&
               std::ranges::all_of(term.fields, acceptsField);
    });
}

} // namespace claimboard::api

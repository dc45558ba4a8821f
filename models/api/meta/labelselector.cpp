#include "api/meta/labelselector.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace claimboard::api {

namespace {

// In the order of the enumerators, whose last is Unknown.
constexpr std::array<std::string_view, 6> operatorNames{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};

std::optional<std::int64_t> parseWholeNumber(std::string_view text)
{
    std::int64_t number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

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

LabelSelector::LabelSelector(std::vector<Requirement> requirements)
    : m_requirements(std::move(requirements))
    , m_isPresent(true)
{
}

LabelSelector LabelSelector::ofLabels(const Labels& labels)
{
    std::vector<Requirement> requirements;
    requirements.reserve(labels.size());
    for (const Label& label : labels)
        requirements.push_back({label.key, Requirement::Operator::In, {label.value}});
    return LabelSelector(std::move(requirements));
}

bool LabelSelector::matches(const Labels& labels) const
{
    return m_isPresent && std::ranges::all_of(m_requirements, [&](const Requirement& requirement) {
               return requirement.accepts(findLabel(labels, requirement.key));
           });
}

void LabelSelector::require(Requirement requirement)
{
    if (m_isPresent && std::ranges::find(m_requirements, requirement) == m_requirements.end())
        m_requirements.push_back(std::move(requirement));
}

} // namespace claimboard::api

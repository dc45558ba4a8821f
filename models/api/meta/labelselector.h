#pragma once

#include "api/meta/object.h"

#include <optional>
#include <string>
#include <vector>

namespace claimboard::api {

struct Requirement {
    enum class Operator : std::uint8_t { In, NotIn, Exists, DoesNotExist, Gt, Lt, Unknown };

    Atom key;
    Operator op = Operator::In;
    std::vector<std::string> values;

    /// `value` is null where the label is absent.
    bool accepts(const std::string* value) const;
    bool operator==(const Requirement&) const = default;
};

Requirement::Operator parseRequirementOperator(std::string_view text);
std::string_view requirementOperatorName(Requirement::Operator op);

/// A selector that is absent selects nothing, and one that is empty selects everything.
class LabelSelector
{
public:
    /// Absent.
    LabelSelector() = default;
    explicit LabelSelector(std::vector<Requirement> requirements);
    /// Selects what has all of these labels.
    static LabelSelector ofLabels(const Labels& labels);

    bool isAbsent() const { return !m_isPresent; }
    bool isEmpty() const { return m_isPresent && m_requirements.empty(); }
    const std::vector<Requirement>& requirements() const { return m_requirements; }
    bool matches(const Labels& labels) const;

    /// Narrows it. An absent one stays absent.
    void require(Requirement requirement);

    bool operator==(const LabelSelector&) const = default;

private:
    std::vector<Requirement> m_requirements;
    bool m_isPresent = false;
};

} // namespace claimboard::api

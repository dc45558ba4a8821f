#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <QCoreApplication>

#include <set>
#include <string>
#include <string_view>
#include <vector>

// Private to this folder.

namespace claimboard::api {

/// A place in a manifest that is being checked, present or not. It borrows the manifest and the list of problems.
class Field
{
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    /// Says what is wrong with a text, or nothing.
    using Rule = QString (*)(std::string_view);

    Field(const Value& manifest, std::vector<Problem>& problems);

    const Value& value() const { return *m_value; }
    std::string_view text() const { return m_value->text(); }
    bool isSet() const { return !m_value->isNull(); }
    /// Of an entry of a map.
    std::string_view key() const { return m_key; }

    Field operator[](std::string_view name) const;
    /// Several steps at once: "spec.spec".
    Field at(std::string_view names) const;
    std::vector<Field> items() const;
    std::vector<Field> entries() const;

    /// Reports an error, unless the field has one already or lies within one of the wrong type.
    void refuse(const QString& message) const;
    void warn(const QString& message) const;

    /// Refuses the field, and returns false, if the rule faults the text.
    bool check(Rule rule, std::string_view text) const;
    bool check(Rule rule) const { return check(rule, text()); }
    void checkUnlessEmpty(Rule rule) const;
    /// Checks the `name` of each item of a list, and that none repeats one in `taken`, to which it adds them.
    void checkNames(Rule rule, std::set<std::string_view>& taken) const;
    std::set<std::string_view> checkNames(Rule rule) const;
    void checkAtMost(std::size_t count, int limit) const;

private:
    Field child(const Value& value, std::string path) const;

    const Value* m_value;
    std::vector<Problem>* m_problems;
    std::string m_path;
    std::string_view m_key;
    bool m_isInsideWrongType = false;
};

/// The parts of a claim's `spec` that name a class: each `exactly` or flat request, and each of `firstAvailable`.
std::vector<Field> alternativesOf(const Field& request);

/// A pod's init containers and containers.
std::vector<Field> containersOf(const Field& podSpec);

} // namespace claimboard::api

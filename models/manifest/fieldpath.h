#pragma once

#include "manifest/value.h"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace claimboard {

/// The path from the root of a value to one of its parts: spec.devices.requests[0].name, or metadata.labels[a.b/c].
class FieldPath
{
public:
    /// A member's key, or an item's index.
    using Step = std::variant<std::string, std::size_t>;

    FieldPath() = default;
    explicit FieldPath(std::vector<Step> steps);

    /// Reads any text; a leading dot is ignored. Digits in brackets are an index, and anything else in them a key.
    static FieldPath parse(std::string_view text);
    std::string toString() const;

    const std::vector<Step>& steps() const { return m_steps; }
    bool isEmpty() const { return m_steps.empty(); }
    void push(Step step) { m_steps.push_back(std::move(step)); }
    void pop() { m_steps.pop_back(); }
    FieldPath child(Step step) const;
    FieldPath parent() const;
    bool startsWith(const FieldPath& ancestor) const;

    /// Null when `root` has no such part.
    const Value* find(const Value& root) const;
    Value* find(Value& root) const;
    /// Adds the objects and arrays on the way. Changes nothing, and fails, if an index would leave a gap.
    bool set(Value& root, Value value) const;
    /// Whether there was something to remove.
    bool remove(Value& root) const;

    bool operator==(const FieldPath&) const = default;

private:
    std::vector<Step> m_steps;
};

/// The key that a step names in an object, where an index stands for its digits.
std::string keyOf(const FieldPath::Step& step);

} // namespace claimboard

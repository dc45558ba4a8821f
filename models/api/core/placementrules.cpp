#include "api/core/placementrules.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace claimboard::api {

namespace {

// In the order of the enumerators, whose last is Unknown.
constexpr std::array<std::string_view, 5> effectNames{"", "NoSchedule", "NoExecute", "PreferNoSchedule", "None"};

const Atom nameField("metadata.name");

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
    if ((effect != TaintEffect::Unset && effect != taint.effect) || (!key.isEmpty() && key != taint.key))
        return false;
    if (comparison == Requirement::Operator::In)
        return matchesAnyValue || value == taint.value;
    const std::string actual = taint.value.string();
    return Requirement{key, comparison, {value.string()}}.accepts(&actual);
}

bool isTolerated(const Taint& taint, const std::vector<Toleration>& tolerations)
{
    return std::ranges::any_of(tolerations, [&](const Toleration& toleration) { return toleration.tolerates(taint); });
}

bool isBlockedBy(const Taint& taint, const std::vector<Toleration>& tolerations)
{
    return taint.blocksScheduling() && !isTolerated(taint, tolerations);
}

NodeSelector NodeSelector::onlyNode(std::string_view name)
{
    return {{NodeSelectorTerm{.fields = {{nameField, Requirement::Operator::In, {std::string(name)}}}}}};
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

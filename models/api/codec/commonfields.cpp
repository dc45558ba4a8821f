#include "api/codec/decoders.h"

#include "base/text.h"

namespace claimboard::api::decoding {

namespace {

Requirement decodeRequirement(const Value& item)
{
    return {item["key"].atom(), parseRequirementOperator(item["operator"].text()), decodeStrings(item["values"])};
}

} // namespace

void Warnings::add(std::string_view field, const QString& message)
{
    if (m_problems)
        m_problems->push_back({{.field = toQString(field)}, message, Problem::Severity::Warning});
}

Quantity Warnings::quantity(const Value& value, std::string_view field)
{
    const std::optional<Quantity> amount = Quantity::parse(value.isString() ? value.text() : value.scalarText());
    if (!amount)
        add(field, tr("\"%1\" is not a quantity, and counts as 0.").arg(toQString(value.scalarText())));
    return amount.value_or(Quantity());
}

std::vector<std::string> decodeStrings(const Value& list)
{
    return decodeEach(list, [](const Value& item) { return item.scalarText(); });
}

std::vector<Atom> decodeAtoms(const Value& list)
{
    return decodeEach(list, [](const Value& item) { return item.atom(); });
}

Labels decodeLabels(const Value& map)
{
    std::vector<Label> labels;
    labels.reserve(map.members().size());
    for (const auto& [key, value] : map.members())
        labels.push_back({Atom(key), value.scalarText()});
    return interned(std::move(labels));
}

ResourceList decodeAmounts(const Value& map, std::string_view field, Warnings& warnings)
{
    ResourceList amounts;
    if (map.members().empty())
        return amounts;
    amounts.reserve(map.members().size());
    for (const auto& [name, entry] : map.members())
        amounts.edit(Atom(name)) = warnings.quantity(entry.isObject() ? entry["value"] : entry, field);
    amounts.intern();
    return amounts;
}

std::vector<StatusCondition> decodeConditions(const Value& list)
{
    return decodeEach(list, [](const Value& item) {
        return StatusCondition{item["type"].atom(), item["status"].atom(), item["reason"].atom(),
                               item["message"].string(), parseTime(item["lastTransitionTime"].text())};
    });
}

Taint decodeTaint(const Value& taint)
{
    return {taint["key"].atom(), Atom(taint["value"].scalarText()), parseTaintEffect(taint["effect"].text()),
            parseTime(taint["timeAdded"].text())};
}

SharedList<Toleration> decodeTolerations(const Value& list)
{
    return interned(decodeEach(list, [](const Value& item) {
        const Value& seconds = item["tolerationSeconds"];
        const std::string_view op = item["operator"].text();
        return Toleration{item["key"].atom(),
                          op == "Exists",
                          Atom(item["value"].scalarText()),
                          parseTaintEffect(item["effect"].text()),
                          seconds.isNumber() ? std::optional(seconds.toInt()) : std::nullopt,
                          op == "Gt" || op == "Lt" ? parseRequirementOperator(op) : Requirement::Operator::In};
    }));
}

std::optional<NodeSelector> decodeNodeSelector(const Value& selector)
{
    if (!selector.isObject())
        return std::nullopt;
    return NodeSelector{interned(decodeEach(selector["nodeSelectorTerms"], decodeNodeSelectorTerm))};
}

NodeSelectorTerm decodeNodeSelectorTerm(const Value& term)
{
    return {decodeEach(term["matchExpressions"], decodeRequirement),
            decodeEach(term["matchFields"], decodeRequirement)};
}

PodCount decodePodCount(const Value& value)
{
    const std::int64_t amount = QByteArray::fromStdString(value.scalarText()).replace('%', "").toInt();
    return {std::max<std::int64_t>(amount, 0), value.isString()};
}

LabelSelector decodeLabelSelector(const Value& selector)
{
    if (!selector.isObject())
        return {};
    std::vector<Requirement> requirements = decodeEach(selector["matchExpressions"], decodeRequirement);
    for (const auto& [key, value] : selector["matchLabels"].members())
        requirements.push_back({Atom(key), Requirement::Operator::In, {value.scalarText()}});
    return LabelSelector(std::move(requirements));
}

std::vector<std::string> decodeExpressions(const Value& selectors)
{
    return decodeEach(selectors, [](const Value& selector) { return selector["cel"]["expression"].string(); });
}

} // namespace claimboard::api::decoding

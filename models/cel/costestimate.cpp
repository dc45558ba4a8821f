#include "cel/costestimate.h"

#include "cel/library/library.h"
#include "cel/values/characters.h"

#include <algorithm>
#include <cmath>

namespace claimboard::cel {

namespace {

constexpr double unbounded = 1e19;
constexpr double costOfList = 10;
constexpr double costOfMap = 30;

/// Upper bounds on the size of a value, and of what it holds.
struct Extent {
    double size = unbounded;
    std::shared_ptr<const Extent> key;
    std::shared_ptr<const Extent> item;
    bool isOfDevice = false; ///< Fields and list functions see the size of an item only within the device.

    static Extent holding(double count, const Extent& keys, const Extent& items)
    {
        return {count, std::make_shared<Extent>(keys), std::make_shared<Extent>(items)};
    }
    Extent ofKey() const { return key ? *key : Extent(); }
    Extent ofItem() const { return item ? *item : Extent(); }
    Extent ofDeviceItem() const { return isOfDevice ? ofItem() : Extent(); }
};

struct Estimate {
    double cost = 0;
    Extent extent;
};

Extent widest(const Extent& left, const Extent& right)
{
    const double size = std::max(left.size, right.size);
    if (!left.item || !right.item)
        return {size};
    return Extent::holding(size, {std::max(left.ofKey().size, right.ofKey().size)},
                           {std::max(left.item->size, right.item->size)});
}

double scanOf(double size)
{
    return std::ceil(size * 0.1);
}

bool hasSize(const Type& type)
{
    return type.kind > Kind::Timestamp || type.kind == Kind::String || type.kind == Kind::Bytes;
}

bool isText(const Type& type)
{
    return type.kind == Kind::String || type.kind == Kind::Bytes;
}

Extent extentOfDeviceField(std::string_view field)
{
    constexpr double longestDomain = 63;
    constexpr double longestName = 32;
    constexpr double longestValue = 64;
    constexpr double mostEntries = 32;
    if (field == "driver")
        return {longestDomain};
    const auto holding = [](double count, double keySize, const Extent& items) {
        Extent extent = Extent::holding(count, {keySize}, items);
        extent.isOfDevice = true;
        return extent;
    };
    const Extent value = field == "attributes" ? holding(longestValue, 1, {longestValue}) : Extent();
    return holding(mostEntries, longestDomain, holding(mostEntries, longestName, value));
}

double sizeAfterReplacing(const Node& call, const std::vector<Extent>& arguments)
{
    const double text = arguments[0].size;
    const double shortestOld = call[1].form == Node::Form::Literal ? arguments[1].size : 0;
    if (shortestOld == 0)
        return (text + 1) * arguments[2].size + text;
    return arguments[2].size <= shortestOld ? text : std::ceil(text / shortestOld) * arguments[2].size;
}

double literalCountOr(const Node& node, double fallback)
{
    return node.isLiteral(Kind::Int) && node.literal.toInt() >= 0 ? node.literal.toDouble() : fallback;
}

/// Only `==` is known to be cheap on these: the API server refuses `!=` between two quantities.
bool isEqualityOfOpaqueValues(const Node& call)
{
    const Type& type = call[0].type;
    return call.name == "==" && type == call[1].type && type.kind >= Kind::Quantity && type.kind <= Kind::Format;
}

/// The call alone, without its arguments.
Estimate estimateOverload(const Overload& overload, const Node& call, const std::vector<Extent>& arguments)
{
    if (overload.cost == Cost::Constant)
        return {1};
    const double first = arguments.front().size;
    const double second = arguments.size() > 1 ? arguments[1].size : 0;
    switch (overload.cost) {
    case Cost::Scan:
        return {scanOf(first)};
    case Cost::ScanSecond:
        return {scanOf(second)};
    case Cost::ScanShorter:
        return {isEqualityOfOpaqueValues(call) ? 1 : scanOf(std::min(first, second))};
    case Cost::Rewrite:
        return {scanOf(first), {first}};
    case Cost::Encode:
        return {scanOf(first), {first * 4}};
    case Cost::Concatenate: {
        Extent both = widest(arguments[0], arguments[1]);
        both.size = first + second;
        return {isText(overload.result) ? scanOf(both.size) : 1, both};
    }
    case Cost::Search:
        return {scanOf(first) * scanOf(second)};
    case Cost::Match:
        return {scanOf(first + 1) * std::ceil(second / 4), {first}};
    case Cost::Replace:
        return {scanOf(2 * first), {sizeAfterReplacing(call, arguments)}};
    case Cost::Split:
        return {scanOf(2 * first), {literalCountOr(*call.operands.back(), first)}};
    case Cost::Join: {
        const double size = first * arguments[0].ofDeviceItem().size + std::max(first - 1, 0.0) * second;
        return {scanOf(size), {size}};
    }
    case Cost::Validate:
        return {scanOf(second) * 32};
    case Cost::EachItem: {
        if (call[0].type.kind != Kind::List)
            return {scanOf(first)};
        return {first * (1 + (isText(call[0].type.parameters[0]) ? scanOf(arguments[0].ofDeviceItem().size) : 0))};
    }
    case Cost::Membership:
        return {second};
    case Cost::EachPair:
        return {1 + first * arguments.back().size, arguments[0]};
    case Cost::Reorder:
        return {1, arguments[0]};
    case Cost::Range:
        return {literalCountOr(call[0], 1), {literalCountOr(call[0], 1)}};
    case Cost::Constant:
        break;
    }
    return {1};
}

/// What a loop spends on starting and returning its result.
double overheadOfLoop(Macro macro)
{
    if (macro <= Macro::ExistsOne)
        return macro == Macro::ExistsOne ? 2 : 1;
    return 1 + (macro == Macro::MapToMap || macro == Macro::MapToEntries ? costOfMap : costOfList);
}

/// What a loop spends on each item besides its body: on the test whether to go on, and on gathering the result.
double overheadPerItem(Macro macro)
{
    switch (macro) {
    case Macro::All:
        return 3;
    case Macro::Exists:
        return 4;
    case Macro::Filter:
        return costOfList + 3;
    case Macro::MapToList:
    case Macro::SortBy:
        return costOfList + 2;
    default:
        return 2;
    }
}

class CostEstimator
{
public:
    CostEstimator(int slotCount, const Environment& environment)
        : m_slots(slotCount)
        , m_followsSizes(environment.minorVersion >= 33)
    {
    }

    CostEstimate estimateAll(const Node& root)
    {
        const double cost = visit(root).cost;
        return {cost, m_culprit.value_or(0)};
    }

private:
    using Form = Node::Form;

    Estimate visit(const Node& node)
    {
        Estimate estimate = estimateForm(node);
        estimate.cost = std::min(estimate.cost, unbounded);
        const Type* type = &node.type;
        while (m_followsSizes && type->kind == Kind::Optional)
            type = type->parameters.data();
        estimate.extent.size = hasSize(*type) ? std::min(estimate.extent.size, unbounded) : 1;
        if (!m_followsSizes && !estimate.extent.isOfDevice)
            estimate.extent = {estimate.extent.size};
        if (estimate.cost > costLimit && !m_culprit)
            m_culprit = node.position;
        return estimate;
    }

    Estimate estimateForm(const Node& node)
    {
        switch (node.form) {
        case Form::Literal:
            return {0, {isText(node.type) ? static_cast<double>(countCodePoints(node.literal.text())) : unbounded}};
        case Form::Variable:
            return {1, node.slot == deviceSlot ? Extent{1} : m_slots[node.slot]};
        case Form::Select:
            return estimateField(node);
        case Form::Has:
            return visit(node[0]);
        case Form::Macro:
            return estimateMacro(node);
        default:
            return estimateFromOperands(node);
        }
    }

    Estimate estimateField(const Node& node)
    {
        const Estimate target = visit(node[0]);
        if (node.isOptional)
            return {target.cost + 1};
        if (node[0].type.kind == Kind::Device)
            return {target.cost + 1, extentOfDeviceField(node.name)};
        return node[0].type.kind == Kind::Map ? Estimate{target.cost + 1, target.extent.ofDeviceItem()}
                                              : Estimate{target.cost};
    }

    Estimate estimateFromOperands(const Node& node)
    {
        std::vector<double> costs;
        std::vector<Extent> extents;
        double total = 0;
        for (const NodePointer& operand : node.operands) {
            Estimate estimate = visit(*operand);
            total += costs.emplace_back(estimate.cost);
            extents.push_back(std::move(estimate.extent));
        }
        switch (node.form) {
        case Form::Index:
            return {total + 1, node.isOptional ? Extent() : extents[0].ofItem()};
        case Form::Conditional:
            return {costs[0] + std::max(costs[1], costs[2]), widest(extents[1], extents[2])};
        case Form::List:
            return {total + costOfList, extentOfAggregate(extents, 1)};
        case Form::Map:
            return {total + costOfMap, extentOfAggregate(extents, 2)};
        case Form::Call: {
            if (m_followsSizes && node.name == "dyn")
                return {total + 1, extents[0]};
            Estimate worst = worstOverload(node, extents);
            worst.cost += total;
            return worst;
        }
        default:
            return {total};
        }
    }

    static Extent extentOfAggregate(const std::vector<Extent>& operands, std::size_t stride)
    {
        Extent keys{0};
        Extent items{0};
        for (std::size_t i = 0; i < operands.size(); i += stride) {
            keys.size = std::max(keys.size, stride == 2 ? operands[i].size : 1);
            items.size = std::max(items.size, operands[i + stride - 1].size);
        }
        const std::size_t count = operands.size() / stride;
        return Extent::holding(static_cast<double>(count), keys, items);
    }

    static Estimate worstOverload(const Node& call, const std::vector<Extent>& arguments)
    {
        Estimate worst;
        for (const Overload* overload : call.overloads) {
            const Estimate estimate = estimateOverload(*overload, call, arguments);
            worst.cost = std::max(worst.cost, estimate.cost);
            // An overload without a size estimate does not erase the estimate of another.
            if (estimate.extent.size < unbounded)
                worst.extent = worst.extent.size < unbounded ? widest(worst.extent, estimate.extent) : estimate.extent;
        }
        return worst;
    }

    Estimate estimateMacro(const Node& macro)
    {
        const Estimate range = visit(macro[0]);
        const bool isLoop = macro.macro < Macro::OptionalMap;
        if (!isLoop) {
            const bool keepsSizes = macro.macro == Macro::Bind && m_followsSizes;
            m_slots[macro.slot] = keepsSizes ? range.extent : Extent();
            const Estimate body = visit(macro[1]);
            return {range.cost + costOfList + body.cost, keepsSizes ? body.extent : Extent()};
        }

        const bool startsWithKey = macro[0].type.kind == Kind::Map || macro.variables.size() == 2;
        const Extent first = startsWithKey ? range.extent.ofKey() : range.extent.ofItem();
        m_slots[macro.slot + macro.variables.size() - 1] = range.extent.ofItem();
        m_slots[macro.slot] = first;
        const double filter = macro.operands.size() == 3 ? visit(macro[1]).cost : 0;
        const Estimate body = visit(*macro.operands.back());
        const bool keepsItems = macro.macro == Macro::Filter || macro.macro == Macro::SortBy;
        return {range.cost + overheadOfLoop(macro.macro) +
                    range.extent.size * (filter + body.cost + overheadPerItem(macro.macro)),
                Extent::holding(range.extent.size, first, keepsItems ? first : body.extent)};
    }

    std::vector<Extent> m_slots;
    /// Up to 1.32 a size is lost in cel.bind(), dyn(), an optional, and any list or map that is not the device's.
    bool m_followsSizes;
    std::optional<std::size_t> m_culprit;
};

} // namespace

CostEstimate estimateCost(const Node& root, int slotCount, const Environment& environment)
{
    return CostEstimator(slotCount, environment).estimateAll(root);
}

} // namespace claimboard::cel

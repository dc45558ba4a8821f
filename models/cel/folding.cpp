#include "cel/folding.h"

#include "base/text.h"
#include "cel/evaluator.h"
#include "cel/library/parts.h"
#include "cel/library/standardlibrary.h"

#include <algorithm>
#include <array>

namespace claimboard::cel {

namespace {

bool isConversion(const Node& node)
{
    static constexpr std::array<std::string_view, 10> names{"bool", "bytes",  "double",    "duration", "dyn",
                                                            "int",  "string", "timestamp", "type",     "uint"};
    return node.form == Node::Form::Call && std::ranges::binary_search(names, node.name);
}

class ConstantFolder
{
public:
    explicit ConstantFolder(Arena& arena)
        : m_evaluator(m_noDevice, 0, arena)
    {
    }

    /// Returns whether the API server, which folds only lists, maps and conversions, also sees a constant.
    bool fold(Node& node)
    {
        bool areAllConstant = true;
        bool isLastConstant = false;
        for (const NodePointer& operand : node.operands) {
            isLastConstant = fold(*operand);
            areAllConstant &= isLastConstant;
        }
        if (node.form == Form::Literal)
            return true;
        if (node.form == Form::Call)
            prepareCall(node, isLastConstant);
        if (node.form == Form::Index && isLastConstant && node[1].form == Form::Literal && !node[1].literal.isKey())
            throw Refusal{node[1].position, Refusal::tr("an index must be a number, a string or a bool")};

        const bool isAggregate = node.form == Form::List || node.form == Form::Map;
        const bool isConstant = areAllConstant && (isAggregate || isConversion(node));
        if ((!isAggregate && node.form != Form::Call) || !becomeLiteral(node))
            return false;
        if (isConstant && !isAggregate && node.literal.isError())
            throw Refusal{node.position, toQString(node.literal.text())};
        return isConstant;
    }

private:
    using Form = Node::Form;

    static void prepareCall(Node& call, bool isLastOperandConstant)
    {
        if (call.name == "or" || call.name == "orValue") {
            call.form = Form::Fallback;
        } else if (call.name == "in" && isLastOperandConstant && call[1].isLiteral(Kind::List)) {
            prepareMembership(call);
        } else if (call.overloads.front()->cost == Cost::Match && call[1].isLiteral(Kind::String)) {
            std::string fault;
            call.pattern = compilePattern(call[1].literal.text(), fault);
            if (!fault.empty() && (isLastOperandConstant || call.operands.size() == 3))
                throw Refusal{call[1].position, Refusal::tr("invalid regular expression: %1").arg(toQString(fault))};
        }
    }

    /// The scheduler turns a constant list into a hash set, so an empty list skips the left operand, and keys match as
    /// in a set.
    static void prepareMembership(Node& call)
    {
        const std::vector<Datum>& items = call[1].literal.items();
        if (items.empty()) {
            call.operands[0] = std::make_unique<Node>();
        } else if (std::ranges::all_of(items, &Datum::isKey)) {
            call.overloads = standardLibrary().find("in set", {});
        }
    }

    bool becomeLiteral(Node& node)
    {
        if (!std::ranges::all_of(node.operands,
                                 [](const NodePointer& operand) { return operand->form == Form::Literal; }))
            return false;
        try {
            node.literal = m_evaluator.evaluate(node);
        } catch (const Abort&) {
            // Left unfolded: it aborts only those evaluations that reach this node.
            return false;
        }
        node.form = Form::Literal;
        node.operands.clear();
        return true;
    }

    DeviceView m_noDevice;
    Evaluator m_evaluator;
};

} // namespace

void foldConstants(Node& root, Arena& arena)
{
    ConstantFolder(arena).fold(root);
}

} // namespace claimboard::cel

#include "cel/literalrules.h"

#include "base/text.h"
#include "cel/library/formatstring.h"

namespace claimboard::cel {

namespace {

const Type& typeOfEntry(const Node& entry)
{
    return entry.isOptionalEntry && entry.type.kind == Kind::Optional ? entry.type.parameters[0] : entry.type;
}

void requireOneType(const Node& aggregate)
{
    const std::size_t stride = aggregate.form == Node::Form::Map ? 2 : 1;
    for (std::size_t i = stride; i < aggregate.operands.size(); ++i) {
        const Type& wanted = typeOfEntry(aggregate[i % stride]);
        if (const Type& found = typeOfEntry(aggregate[i]); found != wanted) {
            throw Refusal{aggregate[i].position, Refusal::tr("a literal cannot mix types: expected '%1' but found '%2'")
                                                     .arg(toQString(wanted.toString()), toQString(found.toString()))};
        }
    }
}

void checkFormatCall(const Node& call)
{
    const Node& arguments = call[1];
    if (!call[0].isLiteral(Kind::String) || arguments.form != Node::Form::List)
        return;
    const FormatString format(call[0].literal.text());
    if (!format.fault().empty())
        throw Refusal{call.position, toQString(format.fault())};
    if (format.clauses().size() != arguments.operands.size()) {
        throw Refusal{call.position, Refusal::tr("the format takes %n argument(s)", nullptr,
                                                 static_cast<int>(format.clauses().size()))};
    }
    for (std::size_t i = 0; i < arguments.operands.size(); ++i) {
        const FormatString::Clause& clause = format.clauses()[i];
        if (const Type& type = arguments[i].type; type.kind != Kind::Dyn && !clause.takes(type.kind)) {
            throw Refusal{arguments[i].position,
                          Refusal::tr("the clause '%1' cannot format a value of type '%2'")
                              .arg(toQString(std::string{'%', clause.verb}), toQString(type.toString()))};
        }
    }
}

void checkLiteralsBelow(const Node& node, bool mayMixTypes)
{
    if (node.isCall("format")) {
        checkFormatCall(node);
        mayMixTypes = true;
    }
    if (!mayMixTypes && (node.form == Node::Form::List || node.form == Node::Form::Map))
        requireOneType(node);
    for (const NodePointer& operand : node.operands)
        checkLiteralsBelow(*operand, mayMixTypes);
}

} // namespace

void checkLiterals(const Node& root)
{
    checkLiteralsBelow(root, false);
}

} // namespace claimboard::cel

#include "cel/parser.h"

#include "base/text.h"
#include "cel/lexer.h"
#include "cel/macros.h"
#include "cel/values/characters.h"

#include <algorithm>

namespace claimboard::cel {

namespace {

/// The API server's limit, both on brackets within brackets and on chains of operators and fields.
constexpr int deepestNesting = 250;

enum Precedence { NoOperator, Relation, Sum, Product };

Precedence precedenceOf(const Token& token)
{
    if (token.is("*") || token.is("/") || token.is("%"))
        return Product;
    if (token.is("+") || token.is("-"))
        return Sum;
    const bool isRelation = token.is("==") || token.is("!=") || token.is("<") || token.is("<=") || token.is(">") ||
                            token.is(">=") || token.is("in");
    return isRelation ? Relation : NoOperator;
}

std::optional<Datum> numberOf(const Token& token, bool isNegative)
{
    if (token.kind == Token::Kind::Double) {
        const std::optional<double> number = parseDouble(token.source);
        return number ? std::optional(Datum::ofDouble(isNegative ? -*number : *number)) : std::nullopt;
    }
    const bool isHex = token.source.starts_with("0x");
    const std::string_view digits = token.source.substr(isHex ? 2 : 0);
    if (token.kind == Token::Kind::Uint) {
        const auto number = parseInteger<std::uint64_t>(digits.substr(0, digits.size() - 1), isHex ? 16 : 10);
        return number ? std::optional(Datum::ofUint(*number)) : std::nullopt;
    }
    const auto number = parseInteger<std::int64_t>(concat(isNegative ? "-" : "", digits), isHex ? 16 : 10);
    return number ? std::optional(Datum::ofInt(*number)) : std::nullopt;
}

QString describeUnexpected(const Token& token)
{
    switch (token.kind) {
    case Token::Kind::End:
        return Refusal::tr("the expression ends too soon");
    case Token::Kind::OpenString:
        return Refusal::tr("this string has no closing quote");
    case Token::Kind::BadEscape:
        return Refusal::tr("this string has an invalid escape; double the backslash, or write r\"...\"");
    default:
        return token.is("=") ? Refusal::tr("unexpected '='; to compare, write '=='")
                             : Refusal::tr("unexpected '%1'").arg(toQString(token.source));
    }
}

class Parser
{
public:
    Parser(std::string_view expression, const Environment& environment, Arena& arena)
        : m_tokens(tokenize(expression))
        , m_environment(environment)
        , m_arena(arena)
    {
    }

    NodePointer parseAll()
    {
        NodePointer root = parseExpression();
        if (peek().kind != Token::Kind::End)
            refuseNext();
        return root;
    }

private:
    using Form = Node::Form;

    const Token& peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)]; }
    const Token& take() { return m_tokens[m_next++]; }
    [[noreturn]] void refuseNext() const { throw Refusal{peek().begin, describeUnexpected(peek())}; }

    bool skip(std::string_view symbol)
    {
        const bool isNext = peek().is(symbol);
        m_next += isNext ? 1 : 0;
        return isNext;
    }

    void expect(std::string_view symbol)
    {
        if (skip(symbol))
            return;
        if (peek().kind == Token::Kind::End)
            throw Refusal{peek().begin, Refusal::tr("missing '%1'").arg(toQString(symbol))};
        refuseNext();
    }

    static void checkDepth(int depth, std::size_t offset)
    {
        if (depth > deepestNesting)
            throw Refusal{offset, Refusal::tr("the expression is nested more than %1 deep").arg(deepestNesting)};
    }

    static NodePointer start(Form form, const Token& token, NodePointer firstOperand = nullptr)
    {
        auto node = std::make_unique<Node>();
        node->form = form;
        node->name = token.source;
        node->position = token.begin;
        node->begin = firstOperand ? firstOperand->begin : token.begin;
        if (firstOperand)
            node->operands.push_back(std::move(firstOperand));
        return node;
    }

    NodePointer finish(NodePointer node) const
    {
        node->end = m_tokens[m_next - 1].end();
        for (const NodePointer& operand : node->operands)
            node->depth = std::max(node->depth, operand->depth);
        const bool extendsChain = !node->operands.empty() && node->begin == (*node)[0].begin;
        node->depth += extendsChain && node->form != Form::And && node->form != Form::Or ? 1 : 0;
        checkDepth(node->depth, node->position);
        return node;
    }

    NodePointer parseExpression()
    {
        checkDepth(++m_nesting, peek().begin);
        NodePointer node = parseLogic(Form::Or);
        if (peek().is("?")) {
            node = start(Form::Conditional, take(), std::move(node));
            node->operands.push_back(parseLogic(Form::Or));
            expect(":");
            node->operands.push_back(parseExpression());
            node = finish(std::move(node));
        }
        --m_nesting;
        return node;
    }

    NodePointer parseLogic(Form form)
    {
        const std::string_view symbol = form == Form::Or ? "||" : "&&";
        const auto parseOperand = [&] { return form == Form::Or ? parseLogic(Form::And) : parseBinary(Relation); };
        NodePointer node = parseOperand();
        if (!peek().is(symbol))
            return node;
        node = start(form, peek(), std::move(node));
        while (skip(symbol))
            node->operands.push_back(parseOperand());
        return finish(std::move(node));
    }

    NodePointer parseBinary(int weakest)
    {
        NodePointer node = parseUnary();
        for (int precedence = precedenceOf(peek()); precedence >= weakest; precedence = precedenceOf(peek())) {
            node = start(Form::Call, take(), std::move(node));
            node->operands.push_back(parseBinary(precedence + 1));
            node = finish(std::move(node));
        }
        return node;
    }

    bool isAtNegativeNumber() const
    {
        return peek().is("-") && (peek(1).kind == Token::Kind::Int || peek(1).kind == Token::Kind::Double);
    }

    NodePointer parseUnary()
    {
        const Token& first = peek();
        if ((!first.is("!") && !first.is("-")) || isAtNegativeNumber())
            return parseMember();
        bool cancelsOut = true;
        while (skip(first.source))
            cancelsOut = !cancelsOut;
        NodePointer operand = parseMember();
        if (cancelsOut) {
            operand->begin = first.begin;
            return operand;
        }
        NodePointer node = start(Form::Call, first);
        node->operands.push_back(std::move(operand));
        return finish(std::move(node));
    }

    NodePointer parseMember()
    {
        NodePointer node = parsePrimary();
        for (;;) {
            if (skip("."))
                node = parseField(std::move(node));
            else if (peek().is("["))
                node = parseIndex(std::move(node));
            else
                return node;
        }
    }

    NodePointer parseField(NodePointer target)
    {
        const bool isOptional = skip("?");
        if (peek().kind != Token::Kind::Word || peek().is("in") || wordLiteral())
            refuseNext();
        NodePointer node = start(Form::Select, take(), std::move(target));
        node->isOptional = isOptional;
        node->isMethod = !isOptional && peek().is("(");
        return node->isMethod ? parseArguments(std::move(node)) : finish(std::move(node));
    }

    NodePointer parseIndex(NodePointer target)
    {
        NodePointer node = start(Form::Index, take(), std::move(target));
        node->isOptional = skip("?");
        node->name = node->isOptional ? "[?]" : "[]";
        node->operands.push_back(parseExpression());
        expect("]");
        return finish(std::move(node));
    }

    NodePointer parseArguments(NodePointer call)
    {
        call->form = Form::Call;
        expect("(");
        if (!skip(")")) {
            do {
                call->operands.push_back(parseExpression());
            } while (skip(","));
            expect(")");
        }
        call = finish(std::move(call));
        expandMacro(*call, m_environment);
        return call;
    }

    NodePointer parsePrimary()
    {
        if (peek().is("(")) {
            const std::size_t begin = take().begin;
            NodePointer node = parseExpression();
            node->end = peek().end();
            node->begin = begin;
            expect(")");
            return node;
        }
        if (peek().is("["))
            return parseAggregate(Form::List, "]");
        if (peek().is("{"))
            return parseAggregate(Form::Map, "}");
        return peek().is(".") || (peek().kind == Token::Kind::Word && !wordLiteral()) ? parseName() : parseLiteral();
    }

    NodePointer parseName()
    {
        const std::size_t begin = peek().begin;
        skip(".");
        if (peek().kind != Token::Kind::Word)
            refuseNext();
        if (isReservedWord(peek().source))
            throw Refusal{peek().begin, Refusal::tr("'%1' is a reserved word").arg(toQString(peek().source))};
        NodePointer node = start(Form::Variable, take());
        node->begin = begin;
        return peek().is("(") ? parseArguments(std::move(node)) : finish(std::move(node));
    }

    NodePointer parseAggregate(Form form, std::string_view closer)
    {
        NodePointer node = start(form, take());
        if (!skip(",")) {
            while (!peek().is(closer)) {
                const bool isOptional = skip("?");
                if (form == Form::Map) {
                    node->operands.push_back(parseExpression());
                    expect(":");
                }
                node->operands.push_back(parseExpression());
                node->operands.back()->isOptionalEntry = isOptional;
                if (!skip(","))
                    break;
            }
        }
        expect(closer);
        return finish(std::move(node));
    }

    std::optional<Datum> wordLiteral() const
    {
        if (peek().is("true") || peek().is("false"))
            return Datum::ofBool(peek().is("true"));
        return peek().is("null") ? std::optional(Datum()) : std::nullopt;
    }

    NodePointer parseLiteral()
    {
        NodePointer node = start(Form::Literal, peek());
        const bool isNegative = isAtNegativeNumber() && skip("-");
        std::optional<Datum> value = wordLiteral();
        switch (const Token& token = peek(); token.kind) {
        case Token::Kind::Int:
        case Token::Kind::Uint:
        case Token::Kind::Double:
            value = numberOf(token, isNegative);
            if (!value)
                throw Refusal{node->begin, Refusal::tr("this number is out of range")};
            break;
        case Token::Kind::String:
        case Token::Kind::Bytes:
            value = m_arena.text(token.content, token.kind == Token::Kind::String ? Kind::String : Kind::Bytes);
            break;
        default:
            if (!value)
                refuseNext();
        }
        take();
        node->literal = *value;
        return finish(std::move(node));
    }

    std::vector<Token> m_tokens;
    const Environment& m_environment;
    Arena& m_arena;
    std::size_t m_next = 0;
    int m_nesting = 0;
};

} // namespace

NodePointer parse(std::string_view expression, const Environment& environment, Arena& arena)
{
    return Parser(expression, environment, arena).parseAll();
}

} // namespace claimboard::cel

#include "cel/library/formatstring.h"

#include "base/text.h"
#include "cel/library/parts.h"
#include "cel/values/characters.h"

#include <QByteArrayList>

#include <algorithm>
#include <array>
#include <cmath>

namespace claimboard::cel {

namespace {

using Formatted = std::optional<std::string>;

constexpr int finestPrecision = 255;

std::string withFixedPoint(double number, int precision)
{
    std::array<char, 320 + finestPrecision> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed, precision).ptr};
}

Formatted formatAsItem(const Datum& value);

Formatted formatAsText(const Datum& value)
{
    std::vector<std::string> parts;
    switch (value.kind()) {
    case Kind::Null:
        return "null";
    case Kind::Type:
        return std::string(nameOf(static_cast<Kind>(value.toInt())));
    case Kind::List:
        for (const Datum& item : value.items()) {
            const Formatted text = formatAsItem(item);
            if (!text)
                return std::nullopt;
            parts.push_back(*text);
        }
        return concat("[", join(parts, ", "), "]");
    case Kind::Map:
        for (const MapEntry& entry : value.entries()) {
            const Formatted key = formatAsItem(entry.key);
            const Formatted text = formatAsItem(entry.value);
            if (!key || !text)
                return std::nullopt;
            parts.push_back(concat(*key, ":", *text));
        }
        std::ranges::sort(parts);
        return concat("{", join(parts, ", "), "}");
    default:
        return toText(value);
    }
}

/// Within a list or map, values are written much as CEL source.
Formatted formatAsItem(const Datum& value)
{
    Formatted text = formatAsText(value);
    if (!text)
        return text;
    switch (value.kind()) {
    case Kind::Double:
        return std::isfinite(value.toDouble()) ? withFixedPoint(value.toDouble(), 6) : inQuotes(*text);
    case Kind::String:
        return inQuotes(*text);
    case Kind::Bytes:
        return "b" + inQuotes(*text);
    case Kind::Duration:
        return concat("duration(", inQuotes(*text), ")");
    case Kind::Timestamp:
        return concat("timestamp(", inQuotes(*text), ")");
    default:
        return text;
    }
}

std::string formatAsDigits(const Datum& value, char verb)
{
    const int base = verb == 'b' ? 2 : verb == 'o' ? 8 : verb == 'd' ? 10 : 16;
    QByteArray digits;
    if (value.kind() == Kind::String || value.kind() == Kind::Bytes)
        digits = QByteArray::fromStdString(std::string(value.text())).toHex();
    else if (value.kind() == Kind::Int && value.toInt() < 0)
        digits = QByteArray::number(qulonglong{0 - value.toUint()}, base).prepend('-');
    else
        digits = QByteArray::number(qulonglong{value.toUint()}, base);
    return (verb == 'X' ? digits.toUpper() : digits).toStdString();
}

std::string withThousandsSeparators(std::string number)
{
    const std::size_t firstDigit = number.starts_with('-') ? 1 : 0;
    for (std::size_t end = std::min(number.find('.'), number.size()); end > firstDigit + 3; end -= 3)
        number.insert(end - 3, ",");
    return number;
}

std::string withPowerOfTen(double number)
{
    static constexpr std::string_view raisedDigits[]{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const QByteArrayList parts = QByteArray::number(number, 'e', 6).split('e');
    std::string text = parts[0].toStdString() + "×10";
    for (const char character : parts[1])
        text += isDigit(character) ? raisedDigits[character - '0'] : character == '-' ? "⁻" : "";
    return text;
}

/// Kubernetes keeps an early version of format(), which formats these numbers in the en-US locale.
Formatted formatAsReal(const Datum& value, const FormatString::Clause& clause)
{
    if (value.kind() == Kind::String && value.text() != "NaN" && value.text() != "Infinity" &&
        value.text() != "-Infinity")
        return std::nullopt;
    const double number = value.kind() == Kind::String ? parseDouble(value.text()).value() : value.toDouble();
    if (!std::isfinite(number)) {
        const QString word = toQString(std::isnan(number) ? "NaN" : number > 0 ? "∞" : "-∞");
        return word.rightJustified(clause.verb == 'e' ? clause.precision : 0).toStdString();
    }
    return clause.verb == 'e' ? withPowerOfTen(number)
                              : withThousandsSeparators(withFixedPoint(number, clause.precision));
}

Formatted formatClause(const FormatString::Clause& clause, const Datum& value)
{
    if (!clause.takes(value.kind()))
        return std::nullopt;
    if (clause.verb == 's')
        return formatAsText(value);
    return clause.verb == 'e' || clause.verb == 'f' ? formatAsReal(value, clause) : formatAsDigits(value, clause.verb);
}

} // namespace

bool FormatString::Clause::takes(Kind kind) const
{
    const bool isInteger = kind == Kind::Int || kind == Kind::Uint;
    switch (verb) {
    case 's':
        return kind <= Kind::Map || kind == Kind::Type;
    case 'e':
    case 'f':
        return kind == Kind::Double || kind == Kind::String;
    case 'b':
        return isInteger || kind == Kind::Bool;
    case 'x':
    case 'X':
        return isInteger || kind == Kind::String || kind == Kind::Bytes;
    default:
        return isInteger;
    }
}

FormatString::FormatString(std::string_view text)
{
    while (!text.empty() && m_fault.empty()) {
        if (text.front() != '%' || text.starts_with("%%")) {
            m_tail += text.front();
            text.remove_prefix(text.front() == '%' ? 2 : 1);
        } else {
            takeClause(text);
        }
    }
}

void FormatString::takeClause(std::string_view& text)
{
    Clause clause{std::exchange(m_tail, {})};
    text.remove_prefix(1);
    if (text.starts_with('.')) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
        clause.precision = std::min(parseInteger<int>(text.substr(1, end - 1)).value_or(-1), finestPrecision);
        text.remove_prefix(end);
    }
    if (clause.precision < 0 || text.find_first_of("sdfebxXo") != 0) {
        m_fault = concat("could not parse formatting clause: unrecognized formatting clause ",
                         inQuotes(text.substr(0, offsetOfCodePoint(text, 1))));
        return;
    }
    clause.verb = text.front();
    text.remove_prefix(1);
    m_clauses.push_back(std::move(clause));
}

Datum FormatString::apply(const std::vector<Datum>& arguments, Arena& arena) const
{
    if (!m_fault.empty())
        return arena.error(m_fault);
    if (arguments.size() < m_clauses.size())
        return arena.error(concat("index ", std::to_string(arguments.size()), " out of range"));
    std::string text;
    for (std::size_t i = 0; i < m_clauses.size(); ++i) {
        const Formatted formatted = formatClause(m_clauses[i], arguments[i]);
        if (!formatted) {
            return arena.error(concat("error during formatting: %", std::string(1, m_clauses[i].verb),
                                      " cannot be used on ", nameOf(arguments[i].kind())));
        }
        text += m_clauses[i].textBefore + *formatted;
    }
    return arena.text(text + m_tail);
}

} // namespace claimboard::cel

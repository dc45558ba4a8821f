#include "cel/textproto.h"

#include "cel/values/characters.h"

#include <algorithm>

namespace claimboard::testing {

namespace {

std::string_view takePrefix(std::string_view& text, std::size_t length)
{
    const std::string_view prefix = text.substr(0, length);
    text.remove_prefix(prefix.size());
    return prefix;
}

void skipFiller(std::string_view& text)
{
    for (takePrefix(text, text.find_first_not_of(" \t\r\n,;:")); text.starts_with('#'); skipFiller(text))
        takePrefix(text, text.find('\n'));
}

void takeEscape(std::string_view& text, std::string& content)
{
    const auto takeNumber = [&](std::size_t longest, int base) {
        const std::size_t digits = text.find_first_not_of(base == 8 ? "01234567" : "0123456789abcdefABCDEF");
        return cel::parseInteger<std::uint32_t>(takePrefix(text, std::min(longest, digits)), base).value();
    };
    if (cel::isDigit(text.front())) {
        content += static_cast<char>(takeNumber(3, 8));
        return;
    }
    const char letter = takePrefix(text, 1).front();
    const std::size_t control = std::string_view("abtnvfr").find(letter);
    if (letter == 'x' || letter == 'X')
        content += static_cast<char>(takeNumber(2, 16));
    else if (letter == 'u' || letter == 'U')
        cel::appendCodePoint(content, takeNumber(letter == 'u' ? 4 : 8, 16));
    else
        content += control == std::string_view::npos ? letter : static_cast<char>('\a' + control);
}

std::string takeScalar(std::string_view& text)
{
    if (text.find_first_of("'\"") != 0)
        return std::string(takePrefix(text, text.find_first_of(" \n,}")));
    std::string content;
    for (; text.find_first_of("'\"") == 0; skipFiller(text)) {
        const std::string_view quote = takePrefix(text, 1);
        for (std::string_view next = takePrefix(text, 1); next != quote; next = takePrefix(text, 1)) {
            if (next == "\\")
                takeEscape(text, content);
            else
                content += next;
        }
    }
    return content;
}

std::vector<ProtoField> takeFields(std::string_view& text)
{
    std::vector<ProtoField> fields;
    for (skipFiller(text); !text.empty() && !text.starts_with('}'); skipFiller(text)) {
        ProtoField& field = fields.emplace_back();
        field.name = takePrefix(text, text.find_first_of(" :{"));
        skipFiller(text);
        if (text.starts_with('{')) {
            takePrefix(text, 1);
            field.fields = takeFields(text);
            takePrefix(text, 1);
        } else {
            field.scalar = takeScalar(text);
        }
    }
    return fields;
}

} // namespace

ProtoField ProtoField::parse(std::string_view text)
{
    return {"file", {}, takeFields(text)};
}

const ProtoField& ProtoField::operator[](std::string_view fieldName) const
{
    static const ProtoField absent;
    const auto found = std::ranges::find(fields, fieldName, &ProtoField::name);
    return found != fields.end() ? *found : absent;
}

} // namespace claimboard::testing

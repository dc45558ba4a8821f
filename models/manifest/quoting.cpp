#include "manifest/quoting.h"

#include "base/terminaltext.h"
#include "manifest/sourcetext.h"

#include <algorithm>

namespace claimboard {

namespace {

struct LeadingCharacter {
    char32_t code = 0;
    std::size_t length = 1;
    bool needsEscape = false;
};

bool isPrintableAscii(char byte)
{
    return byte >= ' ' && byte <= '~';
}

LeadingCharacter leadingCharacter(std::string_view text)
{
    const std::size_t length = utf8CharacterLength(text);
    if (length == 0)
        return {0xFFFD, 1, true};
    char32_t code = static_cast<unsigned char>(text[0]) & (length == 1 ? 0x7FU : 0x7FU >> length);
    for (const char byte : text.substr(1, length - 1))
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    return {code, length, steersTerminal(code) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF};
}

void appendEscape(std::string& out, char32_t code)
{
    constexpr std::u32string_view named = U"\"\\\n\r\t";
    out += '\\';
    if (const std::size_t index = named.find(code); index != std::u32string_view::npos) {
        out += "\"\\nrt"[index];
        return;
    }
    out += 'u';
    for (const unsigned shift : {12U, 8U, 4U, 0U})
        out += "0123456789abcdef"[code >> shift & 0xFU];
}

} // namespace

bool isPrintable(std::string_view text)
{
    while (true) {
        text.remove_prefix(std::ranges::find_if_not(text, isPrintableAscii) - text.begin());
        if (text.empty())
            return true;
        const LeadingCharacter character = leadingCharacter(text);
        if (character.needsEscape && character.code != '\n')
            return false;
        text.remove_prefix(character.length);
    }
}

void appendQuoted(std::string& out, std::string_view text)
{
    const auto isOrdinary = [](char byte) { return isPrintableAscii(byte) && byte != '"' && byte != '\\'; };
    out += '"';
    while (true) {
        const std::size_t ordinary = std::ranges::find_if_not(text, isOrdinary) - text.begin();
        out.append(text.substr(0, ordinary));
        text.remove_prefix(ordinary);
        if (text.empty())
            break;
        const LeadingCharacter character = leadingCharacter(text);
        if (character.needsEscape || character.length == 1)
            appendEscape(out, character.code);
        else
            out.append(text.substr(0, character.length));
        text.remove_prefix(character.length);
    }
    out += '"';
}

} // namespace claimboard

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace claimboard::cel {

struct Token {
    enum class Kind {
        Word, ///< An identifier or a keyword.
        Symbol,
        Int,
        Uint,
        Double,
        String,
        Bytes,
        OpenString, ///< One whose closing quote is missing.
        BadEscape,  ///< A string with an escape that CEL lacks.
        Stray,      ///< A character that starts no token.
        End,
    };

    Kind kind = Kind::End;
    std::size_t begin = 0;   ///< In bytes.
    std::string_view source; ///< Borrowed from the expression.
    std::string content;     ///< Of a string or bytes, without quotes and escapes.

    std::size_t end() const { return begin + source.size(); }
    bool is(std::string_view wordOrSymbol) const { return source == wordOrSymbol; }
};

/// Never fails, so that half-typed text can be completed: faults are tokens. The last token is End.
std::vector<Token> tokenize(std::string_view expression);

/// Whether the word is reserved, so that it cannot name a variable.
bool isReservedWord(std::string_view word);

/// Whether `name` can be written after a dot, in every release.
bool isFieldName(std::string_view name);

} // namespace claimboard::cel

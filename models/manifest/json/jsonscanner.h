#pragma once

#include <optional>
#include <string_view>

namespace claimboard {

/// Walks the brackets, commas and keys of a JSON text, and gives the texts of its values without parsing them.
///
/// It serves where simdjson cannot: to cut a large text into parts, to keep one part that no parser accepts from
/// spoiling the rest, and to say where a text is wrong. After a fault it stays where the fault is.
class JsonScanner
{
public:
    /// What should have come next.
    enum class Fault { None, Value, Key, Colon, CommaOrBrace, CommaOrBracket };

    explicit JsonScanner(std::string_view text = {});

    /// A scanner in the same state, at the start of a text that continues from offset().
    JsonScanner continuedIn(std::string_view text) const;

    /// Steps over blanks and gives the next character: NUL at the end, or after a fault.
    char peek();
    /// Steps into the object or array that comes next, if it begins with this bracket.
    bool enter(char bracket);
    /// The name of the next member as it is spelled, or nothing once it has stepped out of the object.
    std::optional<std::string_view> nextKey();
    /// Whether another item follows. If not, it has stepped out of the array.
    bool nextItem();
    /// Steps over the value that comes next and gives its text.
    std::string_view skipValue();
    /// Steps into the object that comes next, and up to the value of this member.
    bool seek(std::string_view key);

    std::size_t offset() const { return m_offset; }
    Fault fault() const { return m_fault; }
    bool hasFailed() const { return m_fault != Fault::None; }
    /// Whether the whole text has been passed without a fault.
    bool isComplete();

private:
    bool expect(bool holds, Fault fault);
    bool continues(char closingBracket);

    std::string_view m_text;
    std::size_t m_offset = 0;
    bool m_isAtFirstPart = false;
    Fault m_fault = Fault::None;
};

} // namespace claimboard

#pragma once

#include <optional>
#include <string_view>

namespace claimboard::cluster {

/// Cuts a JSON object or array into the texts of its parts, without parsing those.
///
/// The server stores opaque parameters verbatim, so one object can hold what no parser accepts: 2^64, half a surrogate
/// pair, invalid UTF-8. Cutting first keeps that from spoiling the list, and lets parts be left unparsed.
class JsonScanner
{
public:
    explicit JsonScanner(std::string_view text);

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

    bool hasFailed() const { return m_hasFailed; }
    /// Whether the whole text has been passed without a fault.
    bool isComplete();

private:
    char peek();
    bool continues(char closingBracket);
    void skipString();
    void skipNested();

    std::string_view m_text;
    std::size_t m_position = 0;
    bool m_isAtFirstPart = false;
    bool m_hasFailed = false;
};

} // namespace claimboard::cluster

#pragma once

#include "base/result.h"
#include "manifest/fieldpath.h"

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace claimboard {

/// Valid UTF-8 with LF line ends, and where it came from. It turns byte offsets into places. Thread-safe.
class SourceText
{
public:
    /// `start` is the place of the first byte, which is not 1:1 in a text cut out of a larger one.
    SourceText(std::string text, Place start);

    /// Takes a text as people save it: with a BOM, as UTF-16, with CRLF. Refuses what is not text.
    static Result<std::shared_ptr<const SourceText>> decode(std::string bytes, Place start);

    std::string_view text() const { return m_text; }
    Place placeAt(std::size_t offset, const FieldPath& field = {}) const;
    Error errorAt(std::size_t offset, QString message, const FieldPath& field = {}) const;

private:
    void buildIndex() const;
    std::size_t charactersBefore(std::size_t offset) const;

    std::string m_text;
    Place m_start;
    mutable std::once_flag m_indexed;
    mutable std::vector<std::size_t> m_lineStarts;
    /// At even steps through the text, so that a place costs little even where the text is one line.
    mutable std::vector<std::size_t> m_characterCounts;
};

inline bool isUtf8ContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// How many characters a UTF-8 text has.
std::size_t characterCount(std::string_view text);

/// The length of the valid UTF-8 character that `text` starts with, or 0.
std::size_t utf8CharacterLength(std::string_view text);

constexpr std::string_view utf8ByteOrderMark = "\xEF\xBB\xBF";

} // namespace claimboard

#include "manifest/sourcetext.h"

#include "base/files.h"
#include "base/text.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <simdjson.h>

#include <algorithm>

namespace claimboard {

namespace {

constexpr std::size_t bytesPerCharacterCount = 1024;
constexpr std::string_view gzipMagic = "\x1F\x8B";

void unifyLineEnds(std::string& text)
{
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos)
        return;
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r')
            text[kept++] = text[at];
        else if (text[at + 1] != '\n')
            text[kept++] = '\n';
    }
    text.resize(kept);
}

} // namespace

SourceText::SourceText(std::string text, Place start)
    : m_text(std::move(text))
    , m_start(std::move(start))
{
}

Result<std::shared_ptr<const SourceText>> SourceText::decode(std::string bytes, Place start)
{
    if (bytes.size() > limits::fileBytes)
        return tooLargeError(start.file, limits::fileBytes);
    if (bytes.starts_with(gzipMagic)) {
        return Error{.message = QCoreApplication::translate("Manifest", "This file is compressed with gzip."),
                     .nextStep = QCoreApplication::translate(
                         "Manifest", "Unpack it with gunzip, or with tar if it is an archive, and pass the result."),
                     .place = {.file = start.file}};
    }

    const QByteArrayView view(bytes.data(), std::ssize(bytes));
    const auto encoding = QStringConverter::encodingForData(view).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    const QString decoded = decoder.decode(view);
    if (encoding != QStringConverter::Utf8 && (view.size() % 2 != 0 || !decoded.isValidUtf16())) {
        return Error::badInput(
            QCoreApplication::translate("Manifest", "The text starts as UTF-16 but is damaged or cut short."),
            {.file = start.file});
    }
    bytes = decoded.toStdString();
    unifyLineEnds(bytes);

    auto source = std::make_shared<const SourceText>(std::move(bytes), std::move(start));
    const std::string_view text = source->text();
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) {
        return source->errorAt(nul, QCoreApplication::translate("Manifest", "There is a NUL byte here. The file is not "
                                                                            "text, or is UTF-16 without a BOM."));
    }
    if (decoder.hasError()) {
        return source->errorAt(text.find("\uFFFD"),
                               QCoreApplication::translate("Manifest", "This is not valid UTF-8. Save it as UTF-8."));
    }
    return source;
}

void SourceText::buildIndex() const
{
    m_lineStarts.push_back(0);
    for (std::size_t end = m_text.find('\n'); end != std::string::npos; end = m_text.find('\n', end + 1))
        m_lineStarts.push_back(end + 1);
    m_characterCounts.push_back(0);
    for (std::size_t start = 0; start < m_text.size(); start += bytesPerCharacterCount)
        m_characterCounts.push_back(m_characterCounts.back() +
                                    characterCount(text().substr(start, bytesPerCharacterCount)));
}

std::size_t SourceText::charactersBefore(std::size_t offset) const
{
    const std::size_t rest = offset % bytesPerCharacterCount;
    return m_characterCounts[offset / bytesPerCharacterCount] + characterCount(text().substr(offset - rest, rest));
}

Place SourceText::placeAt(std::size_t offset, const FieldPath& field) const
{
    std::call_once(m_indexed, &SourceText::buildIndex, this);
    offset = std::min(offset, m_text.size());
    const auto line = std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin() - 1;
    const std::size_t before = charactersBefore(offset) - charactersBefore(m_lineStarts[line]);
    return {.file = m_start.file,
            .line = m_start.line + static_cast<int>(line),
            .column = (line == 0 ? m_start.column : 1) + static_cast<int>(before),
            .field = toQString(field.toString())};
}

Error SourceText::errorAt(std::size_t offset, QString message, const FieldPath& field) const
{
    return Error::badInput(std::move(message), placeAt(offset, field));
}

std::size_t characterCount(std::string_view text)
{
    return text.size() - std::ranges::count_if(text, isUtf8ContinuationByte);
}

std::size_t utf8CharacterLength(std::string_view text)
{
    if (text.empty())
        return 0;
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return 1;
    const std::size_t length = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
    return length <= text.size() && simdjson::validate_utf8(text.data(), length) ? length : 0;
}

} // namespace claimboard

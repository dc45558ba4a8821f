#include "api/meta/uid.h"

namespace claimboard::api {

Uid::Uid(std::string_view text)
{
    // QUuid also reads other spellings than the one that it writes, which would not come back as they were.
    constexpr std::size_t lengthOfUuid = 36;
    if (text.size() == lengthOfUuid && std::ranges::none_of(text, [](char c) { return c >= 'A' && c <= 'F'; }))
        m_uuid = QUuid::fromString(QLatin1String(text.data(), std::ssize(text)));
    if (m_uuid.isNull() && !text.empty())
        m_otherText.edit() = text;
}

std::string Uid::string() const
{
    return m_uuid.isNull() ? *m_otherText : m_uuid.toByteArray(QUuid::WithoutBraces).toStdString();
}

} // namespace claimboard::api

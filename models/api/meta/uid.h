#pragma once

#include "base/shared.h"

#include <QUuid>

#include <string>
#include <string_view>

namespace claimboard::api {

/// The UID of an object. A server's is a UUID, which is kept as a number; a file may have any text, or none.
class Uid
{
public:
    Uid() = default;
    explicit Uid(std::string_view text);

    bool isEmpty() const { return m_uuid.isNull() && m_otherText->empty(); }
    std::string string() const;

    bool operator==(const Uid&) const = default;

private:
    QUuid m_uuid;
    Shared<std::string> m_otherText;
};

} // namespace claimboard::api

#pragma once

// Private to this folder.

#include "base/result.h"

#include <QFile>

#include <memory>
#include <string>
#include <string_view>

namespace claimboard {

/// The bytes of a file, mapped where that is possible and read where it is not, as from a pipe. Thread-safe.
class MappedFile
{
public:
    static Result<MappedFile> open(const QString& path);

    std::string_view bytes() const { return m_file ? m_mapped : std::string_view(m_read); }

    /// Gives back the memory that a part of bytes() takes. The part can still be read, at the cost of page faults.
    void release(std::string_view part) const;

private:
    std::unique_ptr<QFile> m_file;
    std::string_view m_mapped;
    std::string m_read;
};

} // namespace claimboard

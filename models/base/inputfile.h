#pragma once

#include "base/result.h"

#include <QDateTime>
#include <QFile>

#include <memory>
#include <mutex>
#include <string>

namespace claimboard {

/// A file that is read in parts, so that it need never be in memory whole. Thread-safe.
/// A small file is read at once, and so is a pipe or standard input ("-"), which cannot be read twice.
class InputFile
{
public:
    static Result<std::unique_ptr<const InputFile>> open(const QString& path);

    std::size_t size() const { return m_size; }

    /// Gives fewer bytes only at the end. Fails if the file has been written to since it was opened.
    Result<std::string> read(std::size_t offset, std::size_t length) const;

private:
    mutable std::mutex m_mutex;
    mutable QFile m_file; ///< Closed where m_content has it all.
    std::string m_content;
    std::size_t m_size = 0;
    QDateTime m_modified;
};

} // namespace claimboard

#include "base/inputfile.h"

#include "base/files.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace claimboard {

Result<std::unique_ptr<const InputFile>> InputFile::open(const QString& path)
{
    auto input = std::make_unique<InputFile>();
    const QFileInfo info(path);
    const auto size = static_cast<std::size_t>(path != u"-" && info.isFile() ? info.size() : 0);
    input->m_file.setFileName(path);
    if (size > limits::mebibyte && size <= limits::fileBytes &&
        input->m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        input->m_size = input->m_file.size();
        input->m_modified = input->m_file.fileTime(QFile::FileModificationTime);
    } else {
        // This also words the error for a file that is too large or cannot be opened.
        Result<std::string> bytes = readFile(path);
        if (!bytes)
            return bytes.error();
        input->m_content = *std::move(bytes);
        input->m_size = input->m_content.size();
    }
    return {std::move(input)};
}

Result<std::string> InputFile::read(std::size_t offset, std::size_t length) const
{
    offset = std::min(offset, m_size);
    if (!m_file.isOpen())
        return m_content.substr(offset, length);

    std::string bytes(std::min(length, m_size - offset), '\0');
    const std::scoped_lock lock(m_mutex);
    const qint64 count = m_file.seek(static_cast<qint64>(offset)) ? m_file.read(bytes.data(), std::ssize(bytes)) : -1;
    if (count < 0) {
        return Error::badInput(
            QCoreApplication::translate("Files", "The file cannot be read: %1").arg(m_file.errorString()),
            {.file = m_file.fileName()});
    }
    if (count < std::ssize(bytes) || m_file.size() != static_cast<qint64>(m_size) ||
        m_file.fileTime(QFile::FileModificationTime) != m_modified) {
        return Error::badInput(
            QCoreApplication::translate("Files", "The file changed while it was read. Try again once it is complete."),
            {.file = m_file.fileName()});
    }
    return bytes;
}

} // namespace claimboard

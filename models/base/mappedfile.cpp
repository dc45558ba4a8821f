#include "base/mappedfile.h"

#include "base/files.h"
#include "base/platform.h"

#include <QFileInfo>

namespace claimboard {

Result<MappedFile> MappedFile::open(const QString& path)
{
    MappedFile result;
    const QFileInfo info(path);
    // A mapping faults if the file shrinks meanwhile, as a small file does whenever an editor saves it.
    const auto size = static_cast<std::size_t>(path != u"-" && info.isFile() ? info.size() : 0);
    if (size > limits::mebibyte && size <= limits::fileBytes) {
        auto file = std::make_unique<QFile>(path);
        if (const uchar* start = file->open(QIODevice::ReadOnly) ? file->map(0, info.size()) : nullptr) {
            result.m_mapped = {reinterpret_cast<const char*>(start), size};
            result.m_file = std::move(file);
            return result;
        }
    }
    auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    result.m_read = std::move(*bytes);
    return result;
}

void MappedFile::release(std::string_view part) const
{
    if (m_file)
        platform::releasePages(m_mapped, part);
}

} // namespace claimboard

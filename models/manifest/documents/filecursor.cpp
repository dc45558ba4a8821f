#include "manifest/documents/filecursor.h"

#include "manifest/sourcetext.h"

#include <algorithm>

namespace claimboard {

FileCursor::FileCursor(const InputFile& file, std::stop_token stop)
    : m_file(file)
    , m_stop(std::move(stop))
{
    if (readMore() && ahead().starts_with(utf8ByteOrderMark))
        m_position.offset = m_passed = utf8ByteOrderMark.size();
}

bool FileCursor::readMore()
{
    // Doubling keeps the work linear for a caller that scans a long value again after each read.
    constexpr std::size_t leastBytes = std::size_t{1} << 18U;
    const std::string more = read(m_position.offset + ahead().size(), std::max(leastBytes, ahead().size()));
    if (more.empty())
        return false;
    m_buffer.erase(0, m_passed).append(more);
    m_passed = 0;
    return true;
}

void FileCursor::advance(std::size_t length)
{
    std::string_view passed = ahead().substr(0, length);
    m_passed += passed.size();
    m_position.offset += passed.size();
    for (std::size_t end = 0; (end = passed.find('\n')) != std::string_view::npos; passed.remove_prefix(end + 1)) {
        ++m_position.line;
        m_position.column = 1;
    }
    m_position.column += static_cast<int>(characterCount(passed));
}

std::string FileCursor::textSince(std::size_t offset)
{
    return read(offset, m_position.offset - offset);
}

std::string FileCursor::read(std::size_t offset, std::size_t length)
{
    Result<std::string> bytes = m_file.read(offset, length);
    m_hasFailed |= !bytes || m_stop.stop_requested();
    return m_hasFailed ? std::string() : *std::move(bytes);
}

} // namespace claimboard

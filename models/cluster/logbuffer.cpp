#include "cluster/logbuffer.h"

namespace claimboard::cluster {

void LogBuffer::append(std::string line)
{
    m_bytes += line.size();
    m_lines.push_back(std::move(line));
    while (m_lines.size() > mostLines || m_bytes > mostBytes) {
        m_bytes -= m_lines.front().size();
        m_lines.pop_front();
        ++m_droppedCount;
    }
}

void LogBuffer::append(LogBuffer later)
{
    if (later.m_droppedCount > 0) {
        later.m_droppedCount += m_droppedCount + m_lines.size();
        *this = std::move(later);
        return;
    }
    for (std::string& line : later.m_lines)
        append(std::move(line));
}

} // namespace claimboard::cluster

#pragma once

#include <cstdint>
#include <deque>
#include <string>

namespace claimboard::cluster {

/// The newest lines of a log, within fixed limits. The lines are a container's raw bytes: show them as plain text.
class LogBuffer
{
public:
    static constexpr std::size_t mostLines = 10'000;
    static constexpr std::size_t mostBytes = std::size_t{8} << 20U;

    /// Oldest first, without their line ends.
    const std::deque<std::string>& lines() const { return m_lines; }
    /// How many lines were dropped before the first that is held. So each line keeps its number as others go.
    std::uint64_t droppedCount() const { return m_droppedCount; }

    void append(std::string line);
    /// If `later` has itself dropped lines, all that is held goes too, so that no gap is hidden between two lines.
    void append(LogBuffer later);

private:
    std::deque<std::string> m_lines;
    std::size_t m_bytes = 0;
    std::uint64_t m_droppedCount = 0;
};

} // namespace claimboard::cluster

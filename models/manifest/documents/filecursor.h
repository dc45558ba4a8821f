#pragma once

// Private to this folder.

#include "base/inputfile.h"

#include <stop_token>
#include <string>
#include <string_view>

namespace claimboard {

/// Moves forward through a file, counting lines, and holds only the text just ahead.
class FileCursor
{
public:
    struct Position {
        std::size_t offset = 0;
        int line = 1;
        int column = 1;
    };

    /// Starts after the byte order mark, if there is one.
    FileCursor(const InputFile& file, std::stop_token stop);

    const Position& position() const { return m_position; }
    /// What has been read and not yet passed. It lasts until readMore() succeeds.
    std::string_view ahead() const { return std::string_view(m_buffer).substr(m_passed); }
    /// Lengthens ahead(), unless the file has ended or the cursor has failed.
    bool readMore();
    void advance(std::size_t length);
    /// Reads again what lies between an earlier offset and the position.
    std::string textSince(std::size_t offset);

    /// Whether a read has failed or was cancelled. The file then seems to end early.
    bool hasFailed() const { return m_hasFailed; }

private:
    std::string read(std::size_t offset, std::size_t length);

    const InputFile& m_file;
    std::stop_token m_stop;
    std::string m_buffer;
    std::size_t m_passed = 0;
    Position m_position;
    bool m_hasFailed = false;
};

} // namespace claimboard

#pragma once

#include "cluster/logbuffer.h"
#include "cluster/logtime.h"

#include <QString>

#include <memory>
#include <vector>

namespace claimboard::views {

struct LogLine {
    cluster::LogTime time{};
    QString origin; ///< The pod or container, where several are shown together.
    QString text;   ///< Safe to show and to save.

    QString toString(bool withTime) const;
};

using LogLinePtr = std::shared_ptr<const LogLine>;

/// What one container has written since it was last asked.
struct LogBatch {
    QString origin;
    cluster::LogBuffer lines;
};

/// The newest lines of some containers in order of time, within fixed limits. Copies share the lines.
struct LogLines {
    static constexpr std::size_t mostLines = cluster::LogBuffer::mostLines;
    static constexpr qsizetype mostCharacters = 2'000'000;

    std::vector<LogLinePtr> lines;
    bool hasDroppedAny = false;

    /// The lines of one container keep their order, whatever their times say.
    void merge(const LogBatch& batch);
    /// Those that have `needle` in their text or origin, in any case.
    std::vector<LogLinePtr> matching(const QString& needle) const;
};

/// A container's bytes as one line of text: without a terminal's escape sequences, and with stand-ins for whatever else
/// would hide, break or reorder it.
QString harmlessLogText(std::string_view bytes);

} // namespace claimboard::views

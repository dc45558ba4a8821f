#pragma once

#include "base/result.h"

#include <QSaveFile>

#include <string_view>

namespace claimboard {

/// A file that is written in pieces and then replaces the old one in one step. Until commit() succeeds, the old content
/// stays, whatever fails. The file, and any folder that has to be made for it, is for the user alone.
class AtomicFile
{
public:
    explicit AtomicFile(const QString& path);

    /// After one failure, also of opening the file, every call returns that error.
    Result<> write(std::string_view bytes);
    Result<> commit();

private:
    void fail(const QString& cause);

    QSaveFile m_file;
    Result<> m_state;
};

} // namespace claimboard

#pragma once

#include <QtGlobal>

#include <csignal>
#include <sys/resource.h>

namespace claimboard::testing {

/// While it exists, this process can make files but cannot put more than `room` bytes in one, as on a full disk.
class FullDisk
{
public:
    explicit FullDisk(rlim_t room = 0)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limited{room, m_before.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limited);
    }

    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// The result of `work`, done on a full disk. Checks belong outside it, since the test's own log may be a file.
template <typename Work>
auto onFullDisk(Work work, rlim_t room = 0)
{
    const FullDisk full(room);
    return work();
}

} // namespace claimboard::testing

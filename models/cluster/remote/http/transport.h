#pragma once

#include "cluster/remote/async/waiting.h"
#include "cluster/remote/http/http.h"

#include <QTimer>

#include <map>
#include <set>

class QSocketNotifier;

namespace claimboard::cluster {

class Transfer;

/// Carries HTTP requests over shared connections: libcurl's multi interface on the event loop of the current thread.
/// It follows no redirect, and must outlive its tasks.
class Transport
{
public:
    Transport();
    ~Transport();
    Q_DISABLE_COPY_MOVE(Transport)

    Task<HttpResponse> perform(Endpoint endpoint, HttpRequest request);
    /// Fails what is under way and closes every connection, since a dead one would be reused without complaint.
    void reset();
    /// When a server last sent a byte of an answer.
    Clock::time_point lastHeard() const { return m_lastHeard; }
    /// The same by the wall clock, which also counts the time that the computer slept.
    QDateTime lastHeardAt() const { return m_lastHeardAt; }

private:
    struct Socket {
        std::unique_ptr<QSocketNotifier> readable;
        std::unique_ptr<QSocketNotifier> writable;
    };

    void open();
    void watchSocket(int socket, int interest);
    void advance(int socket, int events);
    void release(Transfer* transfer);

    void* m_multi = nullptr; ///< Opened by the first request.
    QTimer m_timer;
    std::map<int, Socket> m_sockets;
    std::set<Transfer*> m_transfers;
    Clock::time_point m_lastHeard = Clock::now();
    QDateTime m_lastHeardAt;
};

} // namespace claimboard::cluster

#include "cluster/remote/http/transport.h"

#include "cluster/remote/http/transfer.h"

#include <QScopeGuard>
#include <QSocketNotifier>

#include <curl/curl.h>

namespace claimboard::cluster {

Transport::Transport()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { advance(CURL_SOCKET_TIMEOUT, 0); });
}

Transport::~Transport()
{
    reset();
}

void Transport::open()
{
    const curl_socket_callback onSocket = [](CURL*, curl_socket_t socket, int interest, void* self, void*) {
        static_cast<Transport*>(self)->watchSocket(socket, interest);
        return 0;
    };
    const curl_multi_timer_callback onTimer = [](CURLM*, long delay, void* timer) {
        if (delay < 0)
            static_cast<QTimer*>(timer)->stop();
        else
            static_cast<QTimer*>(timer)->start(Milliseconds(delay));
        return 0;
    };
    // Several clusters may make their first request at once, each on its own thread.
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    m_multi = curl_multi_init();
    curl_multi_setopt(m_multi, CURLMOPT_SOCKETFUNCTION, onSocket);
    curl_multi_setopt(m_multi, CURLMOPT_SOCKETDATA, this);
    curl_multi_setopt(m_multi, CURLMOPT_TIMERFUNCTION, onTimer);
    curl_multi_setopt(m_multi, CURLMOPT_TIMERDATA, &m_timer);
}

void Transport::reset()
{
    while (!m_transfers.empty()) {
        Transfer* transfer = *m_transfers.begin();
        release(transfer);
        transfer->fail({HttpFailure::Step::Cut});
    }
    if (m_multi)
        curl_multi_cleanup(std::exchange(m_multi, nullptr));
    m_sockets.clear();
    m_timer.stop();
}

void Transport::watchSocket(int socket, int interest)
{
    if (interest == CURL_POLL_REMOVE) {
        m_sockets.erase(socket);
        return;
    }
    const auto makeNotifier = [&](QSocketNotifier::Type type, int event) {
        auto notifier = std::make_unique<QSocketNotifier>(socket, type);
        QObject::connect(notifier.get(), &QSocketNotifier::activated, &m_timer,
                         [this, socket, event] { advance(socket, event); });
        return notifier;
    };
    Socket& watched = m_sockets[socket];
    if (!watched.readable) {
        watched.readable = makeNotifier(QSocketNotifier::Read, CURL_CSELECT_IN);
        watched.writable = makeNotifier(QSocketNotifier::Write, CURL_CSELECT_OUT);
    }
    watched.readable->setEnabled((interest & CURL_POLL_IN) != 0);
    watched.writable->setEnabled((interest & CURL_POLL_OUT) != 0);
}

void Transport::advance(int socket, int events)
{
    int count = 0;
    curl_multi_socket_action(m_multi, socket, events, &count);
    for (Transfer* transfer : m_transfers) {
        if (transfer->response().status != 0 && transfer->lastActive() > m_lastHeard) {
            m_lastHeard = transfer->lastActive();
            m_lastHeardAt = QDateTime::currentDateTimeUtc();
        }
    }
    while (const CURLMsg* message = curl_multi_info_read(m_multi, &count)) {
        Transfer& transfer = Transfer::of(message->easy_handle);
        transfer.finish(message->data.result);
        release(&transfer);
    }
}

void Transport::release(Transfer* transfer)
{
    if (m_transfers.erase(transfer) != 0)
        curl_multi_remove_handle(m_multi, transfer->handle());
}

Task<HttpResponse> Transport::perform(Endpoint endpoint, HttpRequest request)
{
    if (!m_multi)
        open();
    Transfer transfer(endpoint, request);
    const auto released = qScopeGuard([&] { release(&transfer); });
    m_transfers.insert(&transfer);
    curl_multi_add_handle(m_multi, transfer.handle());

    HttpResponse& response = transfer.response();
    while (!transfer.isFinished()) {
        std::optional<Milliseconds> patience;
        if (request.silenceLimit)
            patience = *request.silenceLimit - elapsedSince(transfer.lastActive());
        if (patience && *patience <= Milliseconds(0)) {
            transfer.fail({HttpFailure::Step::Silence});
            break;
        }
        co_await transfer.progress().wait(patience);
        if (request.consume && response.status == 200 && !request.consume(std::exchange(response.body, {}))) {
            response.failure.reset();
            break;
        }
    }
    co_return std::move(response);
}

} // namespace claimboard::cluster

#pragma once

#include <QTcpServer>

namespace claimboard::testing {

/// From now on, passes all that a client sends to a loopback port, and the answers back.
void joinToPort(QTcpSocket* client, quint16 port);

/// Passes connections on to one loopback port, whatever address is asked for. As a proxy, it is thus the only one to
/// know where a made-up name leads. It runs on the test's event loop.
class Relay
{
public:
    enum class Protocol { Plain, HttpConnect, Socks5 };

    Relay(Protocol protocol, quint16 targetPort);

    /// What each client asked for: a CONNECT request, or the name given to SOCKS.
    QList<QByteArray> greetings;
    /// Where set, the answer to a CONNECT instead of a tunnel.
    QByteArray refusal;

    quint16 port() const { return m_server.serverPort(); }
    void cutConnections();

private:
    void greet(QTcpSocket* client);
    void join(QTcpSocket* client);

    Protocol m_protocol;
    quint16 m_targetPort;
    QTcpServer m_server;
};

} // namespace claimboard::testing

#include "support/relay.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace claimboard::testing {

Relay::Relay(Protocol protocol, quint16 targetPort)
    : m_protocol(protocol)
    , m_targetPort(targetPort)
{
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen: %s", qPrintable(m_server.errorString()));
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        QTcpSocket* client = m_server.nextPendingConnection();
        QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
        if (m_protocol == Protocol::Plain)
            join(client);
        else
            QObject::connect(client, &QTcpSocket::readyRead, &m_server, [this, client] { greet(client); });
    });
}

void Relay::greet(QTcpSocket* client)
{
    // Each of these messages is small and written in one piece, so on loopback it arrives in one.
    const QByteArray message = client->readAll();
    constexpr qsizetype shortestSocksRequest = 8;
    if (m_protocol == Protocol::Socks5 && message.size() < shortestSocksRequest) {
        client->write("\5\0", 2);
        return;
    }
    if (m_protocol == Protocol::Socks5) {
        const bool isName = message[3] == 3;
        greetings.append(isName ? message.mid(5, message[4]) : "an address");
        client->write("\5\0\0\1\0\0\0\0\0\0", 10);
    } else {
        greetings.append(message);
        client->write(refusal.isEmpty() ? "HTTP/1.1 200 OK\r\n\r\n" : refusal);
    }
    if (refusal.isEmpty())
        join(client);
}

void Relay::join(QTcpSocket* client)
{
    QObject::disconnect(client, &QTcpSocket::readyRead, &m_server, nullptr);
    joinToPort(client, m_targetPort);
}

void joinToPort(QTcpSocket* client, quint16 port)
{
    auto* server = new QTcpSocket(client);
    server->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(client, &QTcpSocket::readyRead, server, [=] { server->write(client->readAll()); });
    QObject::connect(server, &QTcpSocket::readyRead, client, [=] { client->write(server->readAll()); });
    QObject::connect(server, &QTcpSocket::errorOccurred, client, &QTcpSocket::disconnectFromHost);
    server->connectToHost(QHostAddress::LocalHost, port);
}

void Relay::cutConnections()
{
    const QList<QTcpSocket*> clients = m_server.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly);
    for (QTcpSocket* client : clients) {
        QObject::disconnect(client->findChild<QTcpSocket*>(), nullptr, client, nullptr);
        client->abort();
    }
}

} // namespace claimboard::testing

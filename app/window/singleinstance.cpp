#include "app/window/singleinstance.h"

#include "views/settings/settings.h"

#include <QCryptographicHash>
#include <QLocalSocket>
#include <QStandardPaths>

namespace claimboard::app {

namespace {

QString instanceSocketPath()
{
    QCryptographicHash identity(QCryptographicHash::Sha256);
    identity.addData(views::Settings::defaultPath().toUtf8());
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "KUBECONFIG"})
        identity.addData('\n' + qgetenv(variable));
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + QStringLiteral("/claimboard-") +
           QString::fromLatin1(identity.result().toHex().left(12));
}

} // namespace

SingleInstance::SingleInstance()
    : m_socketPath(instanceSocketPath())
    , m_lock(m_socketPath + QStringLiteral(".lock"))
{
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::receive);
}

bool SingleInstance::handOver(const QString& route)
{
    if (!m_lock.tryLock(0))
        return send(route);
    QLocalServer::removeServer(m_socketPath);
    m_server.listen(m_socketPath);
    return false;
}

/// An instance that does not answer has hung, and must not keep the user from a window.
bool SingleInstance::send(const QString& route) const
{
    constexpr int patienceInMilliseconds = 5000;
    QLocalSocket socket;
    socket.connectToServer(m_socketPath);
    if (!socket.waitForConnected(patienceInMilliseconds))
        return false;
    socket.write(route.toUtf8().toPercentEncoding() + '\n');
    return socket.waitForReadyRead(patienceInMilliseconds);
}

void SingleInstance::receive()
{
    QLocalSocket* socket = m_server.nextPendingConnection();
    connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        if (!socket->canReadLine())
            return;
        const QString route = QString::fromUtf8(QByteArray::fromPercentEncoding(socket->readLine().trimmed()));
        socket->write("\n");
        socket->flush();
        emit requested(route);
    });
}

} // namespace claimboard::app

#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace claimboard::app {

/// Lets a second start raise the window that is already there. Starts count as one only if they share their user,
/// settings, display and kubeconfig.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    SingleInstance();

    /// Whether another instance has taken the request. If not, this one takes those of later starts, where it can.
    bool handOver(const QString& route);

signals:
    /// `route` is empty if the other start named none.
    void requested(const QString& route);

private:
    bool send(const QString& route) const;
    void receive();

    QString m_socketPath;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace claimboard::app

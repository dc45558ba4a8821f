#pragma once

#include "cluster/remote/config/kubecontext.h"

#include <QNetworkProxy>
#include <QProcessEnvironment>
#include <QUrl>

namespace claimboard::cluster {

using AskDesktop = QList<QNetworkProxy> (*)(const QNetworkProxyQuery&);

/// The proxy for a server, or an empty URL for none: its proxy-url, else the environment's as kubectl reads it, else
/// the desktop's if it may be asked. Only a proxy-url applies to loopback. The URL may hold a password.
QUrl chooseProxy(const KubeServer& server, const QProcessEnvironment& environment, AskDesktop askDesktop = nullptr);

} // namespace claimboard::cluster

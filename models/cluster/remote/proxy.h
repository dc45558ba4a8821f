#pragma once

#include "cluster/remote/kubeconfig.h"

#include <QProcessEnvironment>
#include <QUrl>

namespace claimboard::cluster {

enum class SystemProxy { Ask, Ignore };

/// The proxy for a server, or an empty URL for none: its proxy-url, else the environment's as kubectl reads it, else
/// the desktop's. Only a proxy-url applies to loopback. The URL may hold a password.
QUrl chooseProxy(const KubeServer& server, const QProcessEnvironment& environment, SystemProxy systemProxy);

} // namespace claimboard::cluster

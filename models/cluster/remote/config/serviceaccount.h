#pragma once

#include "manifest/value.h"

#include <QString>

#include <optional>

namespace claimboard::cluster {

/// Where the kubelet mounts a pod's service account.
inline constexpr QStringView podServiceAccountFolder = u"/var/run/secrets/kubernetes.io/serviceaccount";

/// A pod's way to its own cluster, as the bodies of kubeconfig entries.
struct ServiceAccount {
    Value cluster;
    Value user;
    QString ns;
};

/// Nothing unless the environment names the API server and `folder` has a token.
std::optional<ServiceAccount> findServiceAccount(const QString& folder);

} // namespace claimboard::cluster

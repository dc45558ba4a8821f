#pragma once

#include "manifest/value.h"

#include <QStringList>

namespace claimboard::cluster {

/// kubectl's connection flags, which override the kubeconfig. Empty members override nothing. It may hold a token:
/// never log or store it.
struct KubeOverrides {
    QString cluster; ///< The name of an entry of `clusters`, in place of the context's.
    QString user;    ///< The same for `users`.

    QString server;
    QString certificateAuthority;
    QString tlsServerName;
    bool skipsVerification = false;

    QString token;
    QString clientCertificate;
    QString clientKey;
    QString as;
    QString asUid;
    QStringList asGroups;

    /// Where to look for a pod's service account if no kubeconfig has a context. Empty for nowhere.
    QString serviceAccountFolder;

    // The fields to set in an entry. A null clears a field that would otherwise win over a flag, or contradict it.
    // Paths are made absolute from the working folder.
    Value clusterFields() const;
    Value userFields() const;
};

} // namespace claimboard::cluster

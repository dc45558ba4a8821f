#pragma once

#include <QCommandLineOption>
#include <QString>
#include <QStringList>

#include <span>
#include <vector>

namespace claimboard::app {

enum class Flag {
    Demo,
    Snapshot,
    Kubeconfig,
    Context,
    Cluster,
    User,
    Server,
    CertificateAuthority,
    TlsServerName,
    InsecureSkipTlsVerify,
    Token,
    ClientCertificate,
    ClientKey,
    As,
    AsGroup,
    AsUid,
    RequestTimeout,
    File,
    Replicas,
    Scale,
    Scoring,
    Cordon,
    Uncordon,
    Drain,
    Taint,
    AddNodes,
    Remove,
    NoDryRun,
    Like,
    Selector,
    DriverVersion,
    Prometheus,
    Since,
    Idle,
    To,
    Namespace,
    AllNamespaces,
    Output,
    Nodes,
    KubeVersion,
    FeatureGates,
    Help,
    Version,
};

struct FlagInfo {
    Flag flag;
    const char* shortName; ///< Or null.
    const char* longName;
    const char* valueName; ///< Null for a switch.
    const char* help;      ///< In the context "Flags".

    QStringList names() const;
    /// "-f" or "--replicas"
    QString spelling() const;
    QCommandLineOption option() const;
};

/// In the order of Flag.
std::span<const FlagInfo> allFlags();
const FlagInfo& infoOf(Flag flag);
/// kubectl's flags that choose a live cluster, and say how to reach it.
std::vector<Flag> connectionFlags();

} // namespace claimboard::app

#include "plugin/flags.h"

#include <QCoreApplication>

#include <array>

namespace claimboard::app {

namespace {

constexpr std::array<FlagInfo, static_cast<std::size_t>(Flag::Version) + 1> flagTable{{
    {Flag::Demo, nullptr, "demo", nullptr, QT_TRANSLATE_NOOP("Flags", "Ask the demo cluster.")},
    {Flag::Snapshot, nullptr, "snapshot", "FILE",
     QT_TRANSLATE_NOOP("Flags", "Ask a saved cluster, in YAML or JSON. May be repeated.")},
    {Flag::Kubeconfig, nullptr, "kubeconfig", "FILE",
     QT_TRANSLATE_NOOP("Flags", "The kubeconfig of a live cluster, as for kubectl.")},
    {Flag::Context, nullptr, "context", "NAME", QT_TRANSLATE_NOOP("Flags", "The context in the kubeconfig.")},
    {Flag::Cluster, nullptr, "cluster", "NAME",
     QT_TRANSLATE_NOOP("Flags", "The cluster in the kubeconfig, in place of the context's.")},
    {Flag::User, nullptr, "user", "NAME",
     QT_TRANSLATE_NOOP("Flags", "The user in the kubeconfig, in place of the context's.")},
    {Flag::Server, "s", "server", "URL", QT_TRANSLATE_NOOP("Flags", "The API server's address.")},
    {Flag::CertificateAuthority, nullptr, "certificate-authority", "FILE",
     QT_TRANSLATE_NOOP("Flags", "The authority that signed the server's certificate.")},
    {Flag::TlsServerName, nullptr, "tls-server-name", "NAME",
     QT_TRANSLATE_NOOP("Flags", "The name that the server's certificate must have.")},
    {Flag::InsecureSkipTlsVerify, nullptr, "insecure-skip-tls-verify", nullptr,
     QT_TRANSLATE_NOOP("Flags", "Do not verify the server's certificate.")},
    {Flag::Token, nullptr, "token", "TOKEN", QT_TRANSLATE_NOOP("Flags", "The bearer token to sign in with.")},
    {Flag::ClientCertificate, nullptr, "client-certificate", "FILE",
     QT_TRANSLATE_NOOP("Flags", "The client certificate to sign in with.")},
    {Flag::ClientKey, nullptr, "client-key", "FILE", QT_TRANSLATE_NOOP("Flags", "The client certificate's key.")},
    {Flag::As, nullptr, "as", "USER", QT_TRANSLATE_NOOP("Flags", "Act as this user.")},
    {Flag::AsGroup, nullptr, "as-group", "GROUP",
     QT_TRANSLATE_NOOP("Flags", "Act as a member of this group. May be repeated.")},
    {Flag::AsUid, nullptr, "as-uid", "UID", QT_TRANSLATE_NOOP("Flags", "Act with this UID.")},
    {Flag::RequestTimeout, nullptr, "request-timeout", "DURATION",
     QT_TRANSLATE_NOOP("Flags", "The most that one request may take, such as 30s.")},
    {Flag::File, "f", "filename", "FILE...",
     QT_TRANSLATE_NOOP("Flags", "Manifests: files, folders, or - for standard input.")},
    {Flag::Replicas, nullptr, "replicas", "N|max",
     QT_TRANSLATE_NOOP("Flags", "Place this many of each workload, or as many as fit.")},
    {Flag::Scale, nullptr, "scale", "KIND/NAME=N",
     QT_TRANSLATE_NOOP("Flags", "Suppose that a workload is scaled to N replicas, or to max.")},
    {Flag::Scoring, nullptr, "scoring", "spread|pack",
     QT_TRANSLATE_NOOP("Flags", "How the scheduler ranks nodes: as by default, or with MostAllocated.")},
    {Flag::Cordon, nullptr, "cordon", "NODE", QT_TRANSLATE_NOOP("Flags", "Suppose that a node is cordoned.")},
    {Flag::Uncordon, nullptr, "uncordon", "NODE", QT_TRANSLATE_NOOP("Flags", "Suppose that a node is uncordoned.")},
    {Flag::Drain, nullptr, "drain", "NODE", QT_TRANSLATE_NOOP("Flags", "Suppose that a node is drained.")},
    {Flag::Taint, nullptr, "taint", "DRIVER/POOL/DEVICE",
     QT_TRANSLATE_NOOP("Flags", "Suppose that a device has a NoExecute taint.")},
    {Flag::AddNodes, nullptr, "add-nodes", "NODE=N",
     QT_TRANSLATE_NOOP("Flags", "Suppose that there are N more nodes like this one.")},
    {Flag::Remove, nullptr, "remove", "KIND/NAME", QT_TRANSLATE_NOOP("Flags", "Suppose that an object is gone.")},
    {Flag::NoDryRun, nullptr, "no-dry-run", nullptr,
     QT_TRANSLATE_NOOP("Flags", "Ask a live server for nothing but lists.")},
    {Flag::Like, nullptr, "like", "NODE",
     QT_TRANSLATE_NOOP("Flags", "For plan nodes: add only nodes like this one. May be repeated.")},
    {Flag::Selector, "l", "selector", "SELECTOR",
     QT_TRANSLATE_NOOP("Flags", "For plan drain: the nodes with these labels.")},
    {Flag::DriverVersion, nullptr, "driver-version", "[DRIVER=]VERSION",
     QT_TRANSLATE_NOOP("Flags", "For plan drain: the nodes whose driver has this version.")},
    {Flag::Prometheus, nullptr, "prometheus", "URL|NS/SERVICE:PORT",
     QT_TRANSLATE_NOOP("Flags", "Where the GPU metrics are. Without it they are looked for.")},
    {Flag::Since, nullptr, "since", "PERIOD",
     QT_TRANSLATE_NOOP("Flags", "How far back to count, such as 7d. The default is 24h.")},
    {Flag::Idle, nullptr, "idle", nullptr, QT_TRANSLATE_NOOP("Flags", "List only the devices that are held and idle.")},
    {Flag::To, nullptr, "to", "VERSION", QT_TRANSLATE_NOOP("Flags", "The API version to write, such as v1.")},
    {Flag::Namespace, "n", "namespace", "NAMESPACE",
     QT_TRANSLATE_NOOP("Flags", "The namespace of objects that name none.")},
    {Flag::AllNamespaces, "A", "all-namespaces", nullptr, QT_TRANSLATE_NOOP("Flags", "Look in every namespace.")},
    {Flag::Output, "o", "output", "FORMAT", QT_TRANSLATE_NOOP("Flags", "The format to print.")},
    {Flag::Nodes, nullptr, "nodes", "all|closest",
     QT_TRANSLATE_NOOP("Flags", "Which nodes the JSON lists. By default all, but for why without a name.")},
    {Flag::KubeVersion, nullptr, "kube-version", "RELEASE",
     QT_TRANSLATE_NOOP("Flags", "Answer as this release would, such as 1.34.")},
    {Flag::FeatureGates, nullptr, "feature-gates", "A=true,B=false",
     QT_TRANSLATE_NOOP("Flags", "The feature gates that a dump or a cluster does not show.")},
    {Flag::Help, "h", "help", nullptr, QT_TRANSLATE_NOOP("Flags", "Show this help.")},
    {Flag::Version, nullptr, "version", nullptr, QT_TRANSLATE_NOOP("Flags", "Show the version.")},
}};

} // namespace

QStringList FlagInfo::names() const
{
    QStringList all{QString::fromLatin1(longName)};
    if (shortName)
        all.prepend(QString::fromLatin1(shortName));
    return all;
}

QString FlagInfo::spelling() const
{
    return (shortName ? QStringLiteral("-") : QStringLiteral("--")) + names().first();
}

QCommandLineOption FlagInfo::option() const
{
    return {names(), QCoreApplication::translate("Flags", help), QString::fromLatin1(valueName)};
}

std::span<const FlagInfo> allFlags()
{
    return flagTable;
}

std::vector<Flag> connectionFlags()
{
    std::vector<Flag> flags;
    for (const FlagInfo& info : flagTable) {
        if (info.flag >= Flag::Kubeconfig && info.flag <= Flag::RequestTimeout)
            flags.push_back(info.flag);
    }
    return flags;
}

const FlagInfo& infoOf(Flag flag)
{
    return flagTable[static_cast<std::size_t>(flag)];
}

} // namespace claimboard::app

#pragma once

#include <QString>
#include <QStringList>

#include <span>

namespace claimboard::app {

enum class Flag {
    Demo,
    Snapshot,
    Kubeconfig,
    Context,
    File,
    Replicas,
    Cordon,
    Drain,
    Taint,
    AddNodes,
    Remove,
    To,
    Namespace,
    AllNamespaces,
    Output,
    KubeVersion,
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
};

/// In the order of Flag.
std::span<const FlagInfo> allFlags();
const FlagInfo& infoOf(Flag flag);

} // namespace claimboard::app

#pragma once

#include "base/result.h"
#include "cluster/remote/config/overrides.h"
#include "manifest/value.h"

#include <QStringList>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace claimboard::cluster {

/// In bytes, for a kubeconfig and for each file that it names.
inline constexpr std::size_t kubeconfigFileLimit = std::size_t{32} << 20U;

/// PEM text that a kubeconfig holds, or the file where it is.
struct PemSource {
    QString file;
    std::string data;

    bool isEmpty() const { return file.isEmpty() && data.empty(); }
    Result<std::string> read() const;
    bool operator==(const PemSource&) const = default;
};

/// An entry of `clusters`.
struct KubeServer {
    QString url;
    PemSource authority;
    bool skipsVerification = false;
    QString tlsServerName;
    QString proxyUrl;
    bool disablesCompression = false;
    Value pluginConfig; ///< The extension that is meant for exec plugins.

    bool operator==(const KubeServer&) const = default;
};

struct ExecPlugin {
    enum class InteractiveMode { Never, IfAvailable, Always };

    std::string apiVersion;
    QString command;
    QStringList arguments;
    std::vector<std::pair<QString, QString>> environment;
    QString installHint;
    bool wantsClusterInfo = false;
    InteractiveMode interactiveMode = InteractiveMode::IfAvailable;

    bool operator==(const ExecPlugin&) const = default;
};

/// An entry of `users`. It holds credentials: never log or store it.
struct KubeUser {
    std::string token;
    QString tokenFile;
    std::string basicLogin;               ///< USER:PASSWORD
    std::optional<std::string> oidcToken; ///< Set, if only to nothing, where the provider is oidc.
    PemSource certificate;
    PemSource key;
    std::optional<ExecPlugin> plugin;
    std::vector<std::pair<std::string, std::string>> impersonation; ///< As HTTP headers.

    bool operator==(const KubeUser&) const = default;
};

/// An entry of `contexts`, with what it refers to. Its paths are absolute.
struct KubeContext {
    QString name;
    QString ns; ///< Empty where it names none, which means "default".
    KubeServer server;
    KubeUser user;
    std::optional<Error> error; ///< Why it cannot be used.
    QStringList warnings;       ///< About the files that it was merged from.

    // What Kubeconfig::load() was given, so that the context can be read again.
    QString explicitFile;
    KubeOverrides overrides;
};

} // namespace claimboard::cluster

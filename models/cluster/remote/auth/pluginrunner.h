#pragma once

#include "cluster/remote/auth/childprocess.h"
#include "cluster/remote/config/kubecontext.h"
#include "cluster/remote/config/remoteoptions.h"

#include <QCoreApplication>

namespace claimboard::cluster {

/// The user's credential. Never log or store it.
struct Credential {
    std::string authorization; ///< The value of the header.
    std::string certificate;
    std::string key;
    QDateTime expiry;   ///< Invalid if it has none.
    int generation = 0; ///< Lets a 401 for an older credential be ignored.
};

/// Runs a kubeconfig's exec plugin and reads the credential that it prints.
class PluginRunner
{
    Q_DECLARE_TR_FUNCTIONS(PluginRunner)

public:
    /// The options must outlive it.
    explicit PluginRunner(const RemoteOptions& options);

    /// Every failure is Unauthorized, and quotes the plugin's error output but never its standard output.
    Task<Result<Credential>> run(ExecPlugin plugin, KubeServer server,
                                 std::function<void(const QString&)> onErrorOutput);

private:
    bool isInteractive(const ExecPlugin& plugin) const;
    QStringList searchPathIn(const QProcessEnvironment& environment) const;
    QProcessEnvironment environmentFor(const ExecPlugin& plugin, const KubeServer& server) const;
    Result<QString> permittedProgram(const ExecPlugin& plugin, const QProcessEnvironment& environment) const;
    Result<Credential> interpret(const ExecPlugin& plugin, const ChildOutcome& outcome) const;

    const RemoteOptions& m_options;
    std::optional<QStringList> m_loginPath;
};

} // namespace claimboard::cluster

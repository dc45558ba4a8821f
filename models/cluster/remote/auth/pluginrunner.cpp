#include "cluster/remote/auth/pluginrunner.h"

#include "base/text.h"
#include "cluster/remote/auth/hostenvironment.h"
#include "cluster/remote/auth/pluginpolicy.h"
#include "cluster/remote/config/kubeconfigentries.h"
#include "manifest/json/json.h"

#include <QDir>
#include <QStandardPaths>

namespace claimboard::cluster {

namespace {

Value clusterInfoFor(const KubeServer& server)
{
    Value info = Value::object({{"server", server.url.toStdString()}, {"config", server.pluginConfig}});
    if (const Result<std::string> authority = server.authority.read(); authority && !authority->empty())
        info.set("certificate-authority-data", QByteArray::fromStdString(*authority).toBase64().toStdString());
    if (!server.tlsServerName.isEmpty())
        info.set("tls-server-name", server.tlsServerName.toStdString());
    if (!server.proxyUrl.isEmpty())
        info.set("proxy-url", server.proxyUrl.toStdString());
    if (server.skipsVerification)
        info.set("insecure-skip-tls-verify", true);
    if (server.disablesCompression)
        info.set("disable-compression", true);
    return info;
}

Error pluginFailure(const QString& message, const QString& quoted, const QString& nextStep)
{
    Error error{.category = Error::Category::Unauthorized, .message = message, .nextStep = nextStep};
    if (!quoted.trimmed().isEmpty())
        error.causes.push_back({.message = quoted.trimmed()});
    return error;
}

} // namespace

PluginRunner::PluginRunner(const RemoteOptions& options)
    : m_options(options)
{
}

bool PluginRunner::isInteractive(const ExecPlugin& plugin) const
{
    return plugin.interactiveMode != ExecPlugin::InteractiveMode::Never &&
           m_options.terminal == RemoteOptions::Terminal::InputAndOutput;
}

QStringList PluginRunner::searchPathIn(const QProcessEnvironment& environment) const
{
    QStringList path = m_options.extraPath + environment.value(QStringLiteral("PATH")).split(QDir::listSeparator()) +
                       m_loginPath.value_or(QStringList());
    // A relative entry would run whatever lies in the current folder.
    path.removeIf([](const QString& folder) { return QDir::isRelativePath(folder); });
    path.removeDuplicates();
    return path;
}

QProcessEnvironment PluginRunner::environmentFor(const ExecPlugin& plugin, const KubeServer& server) const
{
    QProcessEnvironment environment = withoutBundlePaths(QProcessEnvironment::systemEnvironment());
    for (const auto& [name, value] : plugin.environment)
        environment.insert(name, value);

    environment.insert(QStringLiteral("PATH"), searchPathIn(environment).join(QDir::listSeparator()));

    Value spec = Value::object({{"interactive", isInteractive(plugin)}});
    if (plugin.wantsClusterInfo)
        spec.set("cluster", clusterInfoFor(server));
    const Value input = Value::object({{"kind", "ExecCredential"}, {"apiVersion", plugin.apiVersion}, {"spec", spec}});
    environment.insert(QStringLiteral("KUBERNETES_EXEC_INFO"), toQString(toJson(input)));
    return environment;
}

Result<QString> PluginRunner::permittedProgram(const ExecPlugin& plugin, const QProcessEnvironment& environment) const
{
    // The kubeconfig can set PATH, so only the user's own may say what a name on the allow-list means.
    const QStringList ownPath = searchPathIn(withoutBundlePaths(QProcessEnvironment::systemEnvironment()));
    QStringList path = ownPath + searchPathIn(environment);
    path.removeDuplicates();
    const QString program = QStandardPaths::findExecutable(plugin.command, path);

    const Result<PluginPolicy> policy = PluginPolicy::load();
    if (const Result<> allowed = policy ? policy->check(plugin.command, program, ownPath) : policy.error(); !allowed) {
        Error error = allowed.error();
        error.category = Error::Category::Unauthorized;
        if (!policy)
            error.nextStep = tr("No sign-in plugin is run until this kuberc can be read.");
        return error;
    }
    if (program.isEmpty()) {
        return pluginFailure(tr("The sign-in plugin %1 was not found, or may not be run. PATH is %2")
                                 .arg(plugin.command, path.join(QDir::listSeparator())),
                             plugin.installHint,
                             tr("Install it, or add its folder to PATH or under System Settings, Clusters."));
    }
    return program;
}

Task<Result<Credential>> PluginRunner::run(ExecPlugin plugin, KubeServer server,
                                           std::function<void(const QString&)> onErrorOutput)
{
    if (plugin.interactiveMode == ExecPlugin::InteractiveMode::Always && !isInteractive(plugin)) {
        co_return pluginFailure(tr("The sign-in plugin %1 is set to need a terminal.").arg(plugin.command), {},
                                tr("Set its interactiveMode to IfAvailable, and sign in once with kubectl."));
    }
    if (!m_loginPath && m_options.watches())
        m_loginPath = co_await askLoginShellForPath();

    ChildCommand command{.arguments = plugin.arguments,
                         .environment = environmentFor(plugin, server),
                         .sharesTerminal = m_options.terminal != RemoteOptions::Terminal::None,
                         .sharesInput = isInteractive(plugin),
                         .onErrorOutput = std::move(onErrorOutput)};
    // Killing a plugin while it asks for a password would leave the terminal without echo. The user has Ctrl+C.
    if (!command.sharesInput)
        command.limit = m_options.timings.signIn;
    const Result<QString> program = permittedProgram(plugin, command.environment);
    if (!program)
        co_return program.error();
    command.program = *program;
    const ChildOutcome outcome = co_await runChild(command);
    co_return interpret(plugin, outcome);
}

Result<Credential> PluginRunner::interpret(const ExecPlugin& plugin, const ChildOutcome& outcome) const
{
    const auto failure = [&](const QString& message) {
        return pluginFailure(message.arg(plugin.command), outcome.errorOutput,
                             tr("Check that kubectl works with this context, then sign in again."));
    };
    if (outcome.end == ChildOutcome::End::TimedOut)
        return failure(tr("The sign-in plugin %1 did not finish in time."));
    if (outcome.end != ChildOutcome::End::Succeeded)
        return failure(tr("The sign-in plugin %1 failed."));

    const Result<Value> printed = parseJson(outcome.output.toStdString());
    if (!printed || (*printed)["kind"].text() != "ExecCredential")
        return failure(tr("The sign-in plugin %1 printed something other than an ExecCredential."));
    if ((*printed)["apiVersion"].text() != plugin.apiVersion)
        return failure(tr("The sign-in plugin %1 answered in another apiVersion than the kubeconfig names."));

    const Value& status = (*printed)["status"];
    const std::string_view token = status["token"].text();
    const Credential credential{
        .authorization = token.empty() ? std::string() : concat("Bearer ", token),
        .certificate = status["clientCertificateData"].string(),
        .key = status["clientKeyData"].string(),
        .expiry = QDateTime::fromString(toQString(status["expirationTimestamp"].text()), Qt::ISODate)};
    if ((token.empty() && credential.key.empty()) || credential.certificate.empty() != credential.key.empty() ||
        !isHeaderSafe(token))
        return failure(tr("The sign-in plugin %1 gave neither a usable token nor a certificate with its key."));
    return credential;
}

} // namespace claimboard::cluster

#include "targets.h"

#include "base/text.h"
#include "cluster/remote/auth/pluginpolicy.h"
#include "cluster/remote/config/kubeconfig.h"
#include "cluster/remote/config/kubeconfigentries.h"
#include "cluster/remote/http/proxy.h"

#include <QScopeGuard>
#include <QTemporaryFile>
#include <QUrl>

namespace claimboard::fuzz {

namespace {

void checkUsableContext(const cluster::KubeContext& context)
{
    const QUrl url(context.server.url, QUrl::StrictMode);
    require(url.isValid() && !url.host().isEmpty() && (url.scheme() == u"https" || url.scheme() == u"http"),
            "a usable context has an HTTP address");
    require(url.userInfo().isEmpty() && !url.hasQuery() && !url.hasFragment(), "an API path can follow the address");
    require(!context.server.skipsVerification || context.server.authority.isEmpty(), "a given authority is checked");
    for (const auto& [name, value] : context.user.impersonation)
        require(cluster::isHeaderSafe(name) && cluster::isHeaderSafe(value), "a header stays one line");
    for (const QString& file : {context.server.authority.file, context.user.tokenFile, context.user.key.file})
        require(file.isEmpty() || QDir::isAbsolutePath(file), "a path does not depend on the current folder");
}

void checkKuberc(std::string_view input)
{
    QTemporaryFile file;
    require(file.open() && file.write(input.data(), std::ssize(input)) == std::ssize(input) && file.flush(),
            "the input can be saved");
    const auto restore = qScopeGuard([before = qgetenv("KUBERC")] { qputenv("KUBERC", before); });
    qputenv("KUBERC", QFile::encodeName(file.fileName()));
    const Result<cluster::PluginPolicy> policy = cluster::PluginPolicy::load();
    require(policy || (!policy.error().message.isEmpty() && policy.error().place.file == file.fileName()),
            "an error has a cause and names the kuberc");
    if (!policy)
        return;

    const Result<std::vector<Document>> documents = parseDocuments(input);
    require(static_cast<bool>(documents), "a kuberc that cannot be read allows nothing");
    const Value& type = documents->empty() ? Value() : documents->front().value["credentialPluginPolicy"];
    // No input can guess this name.
    const QString unlisted = file.fileName();
    if (!type.isNull() && type != Value("") && type != Value("AllowAll"))
        require(!policy->check(unlisted, unlisted, {}), "under any other policy than AllowAll, no stranger runs");
}

} // namespace

/// The input is also read as a kuberc. Its first line, which may be a comment, serves as NO_PROXY.
void checkKubeconfig(std::string_view input)
{
    checkKuberc(input);

    QProcessEnvironment environment;
    environment.insert(QStringLiteral("HTTPS_PROXY"), QStringLiteral("proxy.test"));
    environment.insert(QStringLiteral("NO_PROXY"), toQString(input.substr(0, input.find('\n'))));

    const cluster::Kubeconfig config = cluster::Kubeconfig::parse(input, QStringLiteral("/kube/config"));
    const Result<cluster::KubeContext> current = config.choose();
    require(current ? !current->error : !current.error().message.isEmpty(), "a choice is usable or explained");
    for (const cluster::KubeContext& context : config.contexts) {
        if (context.error)
            continue;
        checkUsableContext(context);
        const QUrl proxy = cluster::chooseProxy(context.server, environment);
        require(context.server.proxyUrl.isEmpty() || !proxy.toEncoded().isEmpty(), "a proxy-url is never bypassed");
    }
}

} // namespace claimboard::fuzz

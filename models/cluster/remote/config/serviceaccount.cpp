#include "cluster/remote/config/serviceaccount.h"

#include "base/files.h"
#include "base/text.h"
#include "cluster/remote/config/kubecontext.h"

#include <QDir>

namespace claimboard::cluster {

std::optional<ServiceAccount> findServiceAccount(const QString& folder)
{
    const auto file = [&](const char* name) { return QDir(folder).absoluteFilePath(QString::fromLatin1(name)); };
    const std::string host = qgetenv("KUBERNETES_SERVICE_HOST").toStdString();
    const std::string port = qgetenv("KUBERNETES_SERVICE_PORT").toStdString();
    if (folder.isEmpty() || host.empty() || port.empty() || !QFileInfo(file("token")).isFile())
        return std::nullopt;

    const bool isIpv6 = host.find(':') != std::string::npos;
    ServiceAccount account{.ns = qEnvironmentVariable("POD_NAMESPACE")};
    account.cluster.set("server", concat("https://", isIpv6 ? concat("[", host, "]") : host, ":", port));
    if (QFileInfo::exists(file("ca.crt")))
        account.cluster.set("certificate-authority", file("ca.crt").toStdString());
    account.user.set("tokenFile", file("token").toStdString());
    if (const Result<std::string> ns = readFile(file("namespace"), kubeconfigFileLimit); ns && account.ns.isEmpty())
        account.ns = toQString(*ns).trimmed();
    return account;
}

} // namespace claimboard::cluster

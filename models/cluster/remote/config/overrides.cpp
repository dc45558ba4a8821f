#include "cluster/remote/config/overrides.h"

#include <QFileInfo>

namespace claimboard::cluster {

namespace {

void overrideText(Value& fields, std::string_view field, const QString& text)
{
    if (!text.isEmpty())
        fields.set(field, text.toStdString());
}

void overridePemFile(Value& fields, const std::string& field, const QString& path)
{
    if (path.isEmpty())
        return;
    fields.set(field, QFileInfo(path).absoluteFilePath().toStdString());
    fields.set(field + "-data", {});
}

} // namespace

Value KubeOverrides::clusterFields() const
{
    Value fields;
    overrideText(fields, "server", server);
    // The kubeconfig's name belongs to the kubeconfig's server.
    if (!server.isEmpty())
        fields.set("tls-server-name", {});
    overrideText(fields, "tls-server-name", tlsServerName);

    // Either flag replaces all that the kubeconfig says about trust.
    if (skipsVerification || !certificateAuthority.isEmpty()) {
        fields.set("insecure-skip-tls-verify", skipsVerification);
        fields.set("certificate-authority", {});
        fields.set("certificate-authority-data", {});
    }
    overridePemFile(fields, "certificate-authority", certificateAuthority);
    return fields;
}

Value KubeOverrides::userFields() const
{
    Value fields;
    overrideText(fields, "token", token);
    if (!token.isEmpty()) {
        fields.set("tokenFile", {});
        fields.set("auth-provider", {});
    }
    overridePemFile(fields, "client-certificate", clientCertificate);
    overridePemFile(fields, "client-key", clientKey);
    overrideText(fields, "as", as);
    overrideText(fields, "as-uid", asUid);
    for (const QString& group : asGroups)
        fields.edit("as-groups").append(group.toStdString());
    return fields;
}

} // namespace claimboard::cluster

#include "cluster/remote/config/kubeconfigentries.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QUrl>

namespace claimboard::cluster {

namespace {

class EntryReader
{
    Q_DECLARE_TR_FUNCTIONS(Kubeconfig)

public:
    EntryReader(const Value& entry, const QDir& folder)
        : m_entry(entry)
        , m_folder(folder)
    {
    }

    Result<KubeServer> server();
    Result<KubeUser> user();

private:
    QString text(std::string_view field) const { return toQString(m_entry[field].scalarText()); }
    QString absolute(const QString& path) const
    {
        return path.isEmpty() ? path : QDir::cleanPath(m_folder.absoluteFilePath(path));
    }
    void refuse(std::string_view field, const QString& message)
    {
        if (!m_error)
            m_error = Error::badInput(message, {.field = toQString(field)});
    }

    PemSource pem(std::string_view field);
    QString serverUrl(bool prefersTls);
    QString proxyUrl();
    ExecPlugin plugin(const Value& exec);
    std::vector<std::pair<std::string, std::string>> impersonation();

    const Value& m_entry;
    const QDir& m_folder;
    std::optional<Error> m_error;
};

PemSource EntryReader::pem(std::string_view field)
{
    const std::string dataField = concat(field, "-data");
    QByteArray encoded = text(dataField).toLatin1().simplified();
    const auto decoded =
        QByteArray::fromBase64Encoding(encoded.replace(" ", ""), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        refuse(dataField, tr("This is not base64."));
    PemSource source{absolute(text(field)), decoded.decoded.toStdString()};
    if (!source.file.isEmpty() && !source.data.empty())
        refuse(field, tr("Both %1 and %2 are set, and only one may be.").arg(toQString(field), toQString(dataField)));
    return source;
}

QString EntryReader::serverUrl(bool prefersTls)
{
    QString address = text("server").trimmed();
    if (!address.contains(u"://"))
        address.prepend(prefersTls ? u"https://" : u"http://");
    const QUrl url(address, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http"))
        refuse("server", tr("This is not an address such as https://example.com:6443."));
    const QUrl bare = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    QString result = bare.toString(QUrl::FullyEncoded);
    while (result.endsWith(u'/'))
        result.chop(1);
    return result;
}

QString EntryReader::proxyUrl()
{
    const QString address = text("proxy-url");
    const QUrl url(address);
    const QStringList schemes = QStringLiteral("http https socks5 socks5h").split(u' ');
    if (!address.isEmpty() && (url.host().isEmpty() || !schemes.contains(url.scheme())))
        refuse("proxy-url", tr("A proxy's address starts with http://, https:// or socks5://."));
    return address;
}

Result<KubeServer> EntryReader::server()
{
    KubeServer server{.authority = pem("certificate-authority"),
                      .skipsVerification = m_entry["insecure-skip-tls-verify"].toBool(),
                      .tlsServerName = text("tls-server-name"),
                      .proxyUrl = proxyUrl(),
                      .disablesCompression = m_entry["disable-compression"].toBool()};
    server.url = serverUrl(server.skipsVerification || !server.authority.isEmpty());
    if (server.skipsVerification && !server.authority.isEmpty())
        refuse("insecure-skip-tls-verify", tr("This cannot be combined with a certificate authority."));
    QUrl named;
    named.setHost(server.tlsServerName);
    if (named.host().isEmpty() != server.tlsServerName.isEmpty())
        refuse("tls-server-name", tr("This is not a host name."));
    for (const Value& extension : m_entry["extensions"].items()) {
        if (extension["name"].text() == "client.authentication.k8s.io/exec")
            server.pluginConfig = extension["extension"];
    }
    if (m_error)
        return *m_error;
    return server;
}

ExecPlugin EntryReader::plugin(const Value& exec)
{
    const std::string_view mode = exec["interactiveMode"].text();
    ExecPlugin plugin{.apiVersion = exec["apiVersion"].string(),
                      .command = toQString(exec["command"].text()),
                      .installHint = toQString(exec["installHint"].text()).trimmed(),
                      .wantsClusterInfo = exec["provideClusterInfo"].toBool()};
    if (mode == "Never")
        plugin.interactiveMode = ExecPlugin::InteractiveMode::Never;
    else if (mode == "Always")
        plugin.interactiveMode = ExecPlugin::InteractiveMode::Always;
    if (plugin.command.contains(u'/'))
        plugin.command = absolute(plugin.command);
    for (const Value& argument : exec["args"].items())
        plugin.arguments.append(toQString(argument.scalarText()));
    for (const Value& variable : exec["env"].items())
        plugin.environment.emplace_back(toQString(variable["name"].text()), toQString(variable["value"].scalarText()));

    const bool isBeta = plugin.apiVersion == "client.authentication.k8s.io/v1beta1";
    if (plugin.command.isEmpty())
        refuse("exec.command", tr("The plugin has no command."));
    if (!isBeta && plugin.apiVersion != "client.authentication.k8s.io/v1")
        refuse("exec.apiVersion", tr("This must be client.authentication.k8s.io/v1 or v1beta1."));
    if (mode != "Never" && mode != "IfAvailable" && mode != "Always" && !(isBeta && mode.empty()))
        refuse("exec.interactiveMode", tr("This must be Never, IfAvailable or Always."));
    return plugin;
}

std::vector<std::pair<std::string, std::string>> EntryReader::impersonation()
{
    std::vector<std::pair<std::string, std::string>> headers;
    const auto add = [&](std::string_view field, std::string_view header, const Value& value) {
        if (!isHeaderSafe(value.scalarText()))
            refuse(field, tr("This holds a control character."));
        if (!value.scalarText().empty())
            headers.emplace_back(concat("Impersonate-", header), value.scalarText());
    };
    add("as", "User", m_entry["as"]);
    add("as-uid", "Uid", m_entry["as-uid"]);
    for (const Value& group : m_entry["as-groups"].items())
        add("as-groups", "Group", group);
    for (const Value::Member& extra : m_entry["as-user-extra"].members()) {
        const std::string key = QByteArray::fromStdString(extra.key).toPercentEncoding().toStdString();
        for (const Value& value : extra.value.items())
            add("as-user-extra", "Extra-" + key, value);
    }
    if (!headers.empty() && text("as").isEmpty())
        refuse("as", tr("Impersonating a UID, a group or an extra needs a user as well."));
    return headers;
}

Result<KubeUser> EntryReader::user()
{
    KubeUser user{.token = text("token").trimmed().toStdString(),
                  .tokenFile = absolute(text("tokenFile")),
                  .certificate = pem("client-certificate"),
                  .key = pem("client-key"),
                  .impersonation = impersonation()};
    if (!text("username").isEmpty())
        user.basicLogin = concat(m_entry["username"].scalarText(), ":", m_entry["password"].scalarText());
    if (!user.certificate.isEmpty() && user.key.isEmpty())
        refuse("client-key", tr("A client certificate needs its key."));
    if (m_entry["exec"].isObject())
        user.plugin = plugin(m_entry["exec"]);

    const Value& provider = m_entry["auth-provider"];
    if (provider["name"].text() == "oidc") {
        user.oidcToken = provider["config"]["id-token"].string();
    } else if (provider.isObject()) {
        refuse(
            "auth-provider",
            tr("Kubernetes has retired the provider %1. Use its exec plugin.").arg(toQString(provider["name"].text())));
    }
    if (m_error)
        return *m_error;
    return user;
}

} // namespace

Result<KubeServer> readServerEntry(const Value& entry, const QDir& folder)
{
    return EntryReader(entry, folder).server();
}

Result<KubeUser> readUserEntry(const Value& entry, const QDir& folder)
{
    return EntryReader(entry, folder).user();
}

bool isHeaderSafe(std::string_view text)
{
    return std::ranges::none_of(text, [](unsigned char c) { return c < 0x20 || c == 0x7f; });
}

} // namespace claimboard::cluster

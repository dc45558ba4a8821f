#include "cluster/remote/http/proxy.h"

#include <QHostAddress>

namespace claimboard::cluster {

namespace {

QString proxyVariable(const QProcessEnvironment& environment, const QString& name)
{
    const QString upper = environment.value(name.toUpper());
    return upper.isEmpty() ? environment.value(name) : upper;
}

bool isExemptedBy(const QString& rule, const QUrl& server)
{
    const QHostAddress address(server.host());
    if (rule == u"*")
        return true;
    if (rule.contains(u'/'))
        return address.isInSubnet(QHostAddress::parseSubnet(rule));
    if (const QHostAddress exempt(rule); !exempt.isNull())
        return exempt == address;

    // example.com covers itself and what is below it; .example.com and *.example.com cover only what is below.
    const bool isOnlyBelow = rule.startsWith(u'.') || rule.startsWith(u"*.");
    const QUrl exempt(QStringLiteral("//") + (isOnlyBelow ? rule.mid(rule.indexOf(u'.') + 1) : rule));
    const int port = server.port(server.scheme() == u"https" ? 443 : 80);
    if (exempt.host().isEmpty() || exempt.port(port) != port)
        return false;
    return (!isOnlyBelow && server.host() == exempt.host()) ||
           (address.isNull() && server.host().endsWith(u'.' + exempt.host()));
}

QUrl urlOf(const QNetworkProxy& proxy)
{
    if (proxy.type() != QNetworkProxy::HttpProxy && proxy.type() != QNetworkProxy::Socks5Proxy)
        return {};
    QUrl url;
    url.setScheme(proxy.type() == QNetworkProxy::HttpProxy ? QStringLiteral("http") : QStringLiteral("socks5"));
    url.setHost(proxy.hostName());
    url.setPort(proxy.port());
    if (!proxy.user().isEmpty()) {
        url.setUserName(proxy.user());
        url.setPassword(proxy.password());
    }
    return url;
}

QUrl ambientProxy(const QUrl& server, const QProcessEnvironment& environment, AskDesktop askDesktop)
{
    if (server.host() == u"localhost" || QHostAddress(server.host()).isLoopback())
        return {};
    const QStringList rules = proxyVariable(environment, QStringLiteral("no_proxy")).split(u',');
    if (std::ranges::any_of(rules, [&](const QString& rule) { return isExemptedBy(rule.trimmed(), server); }))
        return {};
    const QString address = proxyVariable(environment, server.scheme() + QStringLiteral("_proxy")).trimmed();
    if (!address.isEmpty())
        return QUrl(address.contains(u"://") ? address : QStringLiteral("http://") + address);

    // Qt would read these too, and apply them where kubectl does not.
    const QStringList variables = QStringLiteral("http_proxy https_proxy all_proxy").split(u' ');
    const bool environmentDecides = std::ranges::any_of(
        variables, [&](const QString& name) { return !proxyVariable(environment, name).isEmpty(); });
    return askDesktop && !environmentDecides ? urlOf(askDesktop(QNetworkProxyQuery(server)).value(0)) : QUrl();
}

} // namespace

QUrl chooseProxy(const KubeServer& server, const QProcessEnvironment& environment, AskDesktop askDesktop)
{
    QUrl proxy =
        server.proxyUrl.isEmpty() ? ambientProxy(QUrl(server.url), environment, askDesktop) : QUrl(server.proxyUrl);
    // Behind a bastion, only the proxy can resolve the server's name.
    if (proxy.scheme() == u"socks5")
        proxy.setScheme(QStringLiteral("socks5h"));
    // libcurl would take port 1080 for HTTP as well.
    if (proxy.scheme() == u"http")
        proxy.setPort(proxy.port(80));
    return proxy;
}

} // namespace claimboard::cluster

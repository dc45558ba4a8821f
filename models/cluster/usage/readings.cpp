#include "cluster/usage/readings.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

namespace claimboard::cluster {

Result<UsageSource> UsageSource::parse(const QString& text)
{
    static const QRegularExpression service(
        QStringLiteral("^[a-z0-9][-a-z0-9]*/(https:)?[a-z0-9][-a-z0-9]*:[-a-z0-9]+\\z"));
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return UsageSource();
    if (service.match(trimmed).hasMatch())
        return UsageSource{Kind::Service, trimmed.toStdString()};

    // The text is not repeated in an error, since it may hold a password.
    const QUrl url(trimmed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        return Error::badInput(
            QCoreApplication::translate("UsageSource", "Name Prometheus by its URL, or as NAMESPACE/SERVICE:PORT."));
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        return Error::badInput(
            QCoreApplication::translate("UsageSource", "The URL of Prometheus can have no user, password or query."));
    return UsageSource{Kind::Url, url.toEncoded(QUrl::StripTrailingSlash).toStdString()};
}

} // namespace claimboard::cluster

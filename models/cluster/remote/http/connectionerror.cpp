#include "cluster/remote/http/apierrors.h"

#include "base/text.h"

#include <QCoreApplication>

namespace claimboard::cluster {

namespace {

struct ConnectionAdvice {
    Q_DECLARE_TR_FUNCTIONS(ConnectionError)

public:
    static std::pair<QString, QString> about(HttpFailure::Step step, const Endpoint& endpoint);
    static std::vector<Problem> describe(const HttpResponse& certificate);
};

std::pair<QString, QString> ConnectionAdvice::about(HttpFailure::Step step, const Endpoint& endpoint)
{
    using Step = HttpFailure::Step;
    const QString server = endpoint.url.authority();
    const QString checkNetwork = tr("Check that the cluster is running, and your network or VPN.");
    switch (step) {
    case Step::Resolve:
        return {tr("The name %1 could not be looked up.").arg(endpoint.url.host()),
                tr("Check your network or VPN, and the server's address in the kubeconfig.")};
    case Step::Proxy:
        return {tr("%1 could not be reached through the proxy %2.")
                    .arg(server, endpoint.proxy.toString(QUrl::RemoveUserInfo)),
                tr("Check the proxy. If the cluster needs none, add it to NO_PROXY or remove its proxy-url.")};
    case Step::Connect:
        return {tr("No connection to %1 could be made.").arg(server), checkNetwork};
    case Step::OwnCertificates:
        return {tr("A certificate or key that the kubeconfig gives for %1 cannot be used.").arg(server),
                tr("Each must be unencrypted PEM, and the key must belong to the client certificate.")};
    case Step::Handshake:
        return {tr("The TLS handshake with %1 failed.").arg(server),
                tr("Check that this address is the API server's, and that it speaks HTTPS.")};
    case Step::Trust:
        return {tr("The certificate of %1 is not trusted, so nothing was sent.").arg(server),
                tr("If the cluster was rebuilt, fetch its kubeconfig again. Otherwise check certificate-authority, "
                   "tls-server-name and this computer's clock.")};
    case Step::Silence:
        return {tr("%1 does not answer.").arg(server), checkNetwork};
    case Step::TooLarge:
        return {tr("An answer from %1 is larger than the limit of %2 MiB.").arg(server).arg(HttpResponse::bodyLimitMiB),
                {}};
    case Step::Cut:
        break;
    }
    return {tr("The connection to %1 broke.").arg(server), checkNetwork};
}

std::vector<Problem> ConnectionAdvice::describe(const HttpResponse& certificate)
{
    if (certificate.headers.empty())
        return {};
    const auto field = [&](std::string_view name) { return toQString(certificate.header(name)); };
    return {{.message = tr("Subject: %1").arg(field("subject"))},
            {.message = tr("Issuer: %1").arg(field("issuer"))},
            {.message = tr("Valid from %1 until %2").arg(field("start date"), field("expire date"))}};
}

} // namespace

Error connectionError(const HttpFailure& failure, const Endpoint& endpoint, const HttpResponse& certificate)
{
    const auto [message, nextStep] = ConnectionAdvice::about(failure.step, endpoint);
    Error error{.category = Error::Category::Unreachable,
                .message = message,
                .nextStep = nextStep,
                .causes = ConnectionAdvice::describe(certificate)};
    if (!failure.detail.isEmpty())
        error.causes.insert(error.causes.begin(), {.message = failure.detail});
    return error;
}

bool endsConnection(const Error& error)
{
    return error.category == Error::Category::Unreachable || error.category == Error::Category::Unauthorized;
}

} // namespace claimboard::cluster

#include "cluster/remote/http/apierrors.h"

#include "base/text.h"
#include "manifest/json/json.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace claimboard::cluster {

namespace {

struct StatusWords {
    Q_DECLARE_TR_FUNCTIONS(StatusError)
};

Error::Category categoryOfStatus(int code, std::string_view reason)
{
    using Category = Error::Category;
    switch (code) {
    case 400:
    case 413:
    case 422:
        return Category::BadInput;
    case 401:
        return Category::Unauthorized;
    case 403:
        return Category::Forbidden;
    case 404:
        return Category::NotFound;
    case 409:
        return reason == "AlreadyExists" ? Category::AlreadyExists : Category::Conflict;
    default:
        return Category::Server;
    }
}

void addNextStep(Error& error)
{
    if (error.category == Error::Category::Unauthorized) {
        error.message = StatusWords::tr("The server did not accept the credentials. They may have expired.");
        error.nextStep = StatusWords::tr("Sign in again, or renew them in the kubeconfig.");
    } else if (error.category == Error::Category::Forbidden && error.message.contains(u" cannot ")) {
        error.nextStep = StatusWords::tr("Ask the cluster's administrator for this permission.");
    } else if (error.category == Error::Category::Conflict) {
        error.nextStep = StatusWords::tr("Look at the object as it is now, then make your change again.");
    }
}

/// A 400 has no causes, and names its fields only in its message.
std::vector<Problem> causesInMessage(const QString& message)
{
    static const QRegularExpression strict(QStringLiteral("(?:unknown|duplicate) field \"([^\"]+)\""));
    static const QRegularExpression wrongType(
        QStringLiteral("cannot unmarshal .+ into Go struct field \\w*\\.(\\S+) of type \\S+"));
    std::vector<Problem> causes;
    for (const QRegularExpression* pattern : {&strict, &wrongType}) {
        for (const QRegularExpressionMatch& match : pattern->globalMatch(message))
            causes.push_back({{.field = match.captured(1)}, match.captured()});
    }
    return causes;
}

void addCauses(Error& error, const Value& details)
{
    // The server quotes the whole value that may not change, which for a spec fills pages.
    static const QRegularExpression immutable(
        QStringLiteral("field is immutable\\z|\\AForbidden: pod updates may not change fields"));
    for (const Value& cause : details["causes"].items()) {
        Problem problem{{.field = toQString(cause["field"].text())}, toQString(cause["message"].text())};
        if (problem.place.field.startsWith(u'.'))
            problem.place.field.remove(0, 1);
        if (problem.message.contains(immutable)) {
            problem.message = StatusWords::tr("This cannot be changed once the object exists.");
            error.category = Error::Category::Immutable;
        }
        error.causes.push_back(std::move(problem));
    }
    // The message of a 422 only repeats its causes.
    if (error.httpStatus == 422 && !error.causes.empty()) {
        error.message = StatusWords::tr("The server refused %1 %2.")
                            .arg(toQString(details["kind"].text()), toQString(details["name"].text()));
    }
}

} // namespace

Error statusError(const Value& status)
{
    const auto code = static_cast<int>(status["code"].toInt());
    Error error{.category = categoryOfStatus(code, status["reason"].text()),
                .message = toQString(status["message"].text()),
                .httpStatus = code};
    if (error.message.isEmpty())
        error.message = StatusWords::tr("The server answered with status %1.").arg(code);
    addCauses(error, status["details"]);
    if (code == 400 && error.causes.empty())
        error.causes = causesInMessage(error.message);
    addNextStep(error);
    return error;
}

Error responseError(const HttpResponse& response, const Endpoint& endpoint)
{
    if (Result<Value> status = parseJson(response.body); status && (*status)["kind"].text() == "Status") {
        status->set("code", response.status);
        return statusError(*status);
    }

    Error error{.category = categoryOfStatus(response.status, {}), .httpStatus = response.status};
    const QString server = endpoint.url.authority();
    if (response.status / 100 == 3) {
        error.message = StatusWords::tr("%1 redirects to another address. Credentials are never sent on.").arg(server);
        error.nextStep = StatusWords::tr("Put the API server's own address in the kubeconfig.");
    } else if (endpoint.proxy.isEmpty()) {
        error.message = StatusWords::tr("%1 answered with status %2.").arg(server).arg(response.status);
    } else {
        error.message =
            StatusWords::tr("%1, or the proxy %2, answered with status %3.")
                .arg(server, endpoint.proxy.toString(QUrl::RemoveUserInfo), QString::number(response.status));
    }
    // A line of plain text is worth showing. A page of HTML is not.
    constexpr std::size_t longestQuote = 300;
    const QString body = toQString(std::string_view(response.body).substr(0, longestQuote)).simplified();
    if (!body.isEmpty() && !body.contains(u'<') && response.body.size() <= longestQuote)
        error.causes.push_back({.message = body});
    addNextStep(error);
    return error;
}

Error malformedAnswerError()
{
    return {.category = Error::Category::Server,
            .message = StatusWords::tr("The answer is not that of a Kubernetes API server."),
            .nextStep = StatusWords::tr("Check the server's address, and whether a portal or proxy is in the way.")};
}

QStringList warningsOf(const HttpResponse& response)
{
    static const QRegularExpression warning(QStringLiteral("299 \\S+ \"((?:[^\"\\\\]|\\\\.)*)\""));
    static const QRegularExpression escape(QStringLiteral("\\\\(.)"));
    QStringList texts;
    for (const auto& [name, value] : response.headers) {
        if (name != "warning")
            continue;
        for (const QRegularExpressionMatch& match : warning.globalMatch(toQString(value)))
            texts.append(match.captured(1).replace(escape, QStringLiteral("\\1")));
    }
    return texts;
}

} // namespace claimboard::cluster

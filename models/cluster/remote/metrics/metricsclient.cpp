#include "cluster/remote/metrics/metricsclient.h"

#include "base/text.h"

#include "cluster/remote/http/apipath.h"
#include "cluster/remote/http/proxy.h"
#include "cluster/remote/http/systemroots.h"
#include "manifest/json/json.h"

namespace claimboard::cluster {

namespace {

constexpr std::size_t mostMetricsMiB = 128;
constexpr std::chrono::seconds queryLimit{60};
constexpr std::chrono::seconds scrapeLimit{10};

Result<std::string> proxyPath(const char* plural, std::string_view ns, std::string_view nameAndPort)
{
    return objectPath({.apiVersion = "v1", .plural = plural}, ns, nameAndPort, "proxy");
}

} // namespace

MetricsClient::MetricsClient(ApiClient& api)
    : m_api(api)
{
}

Task<Result<std::string>> MetricsClient::get(UsageSource source, std::string path)
{
    const QString name = toQString(source.address);
    HttpRequest request{.totalLimit = queryLimit};
    std::optional<Endpoint> direct;
    if (source.kind == UsageSource::Kind::Url) {
        const Result<std::string> roots = QUrl(name).scheme() == u"https" ? systemRoots() : std::string();
        if (!roots)
            co_return roots.error();
        direct = {.url = QUrl(name),
                  .proxy = chooseProxy({.url = name}, QProcessEnvironment::systemEnvironment()),
                  .authority = *roots,
                  .connectLimit = m_api.timings().connect};
    } else {
        const std::size_t slash = source.address.find('/');
        const Result<std::string> proxy =
            proxyPath("services", source.address.substr(0, slash), source.address.substr(slash + 1));
        if (!proxy)
            co_return proxy.error();
        request.path = *proxy;
    }
    request.path += path;
    const Task<Result<std::string>> sending = send(direct, request, name);
    co_return co_await sending;
}

Task<Result<std::string>> MetricsClient::scrape(Exporter exporter)
{
    const Result<std::string> proxy =
        proxyPath("pods", exporter.pod.ns, concat(exporter.pod.name, ":", std::to_string(exporter.port)));
    if (!proxy)
        co_return proxy.error();
    const HttpRequest request{
        .path = *proxy + "/metrics", .headers = {{"Accept", "text/plain, */*"}}, .totalLimit = scrapeLimit};
    const Task<Result<std::string>> sending = send(std::nullopt, request, toQString(exporter.pod.toString()));
    co_return co_await sending;
}

Task<Result<std::string>> MetricsClient::send(std::optional<Endpoint> direct, HttpRequest request, QString name)
{
    std::string body;
    request.isProxied = true;
    request.consume = [&body](std::string_view part) { return body.append(part).size() <= mostMetricsMiB << 20U; };
    Answer answer;
    if (direct) {
        answer.response = co_await m_direct.perform(*direct, request);
    } else {
        answer = co_await m_api.send(request);
    }
    if (body.size() > mostMetricsMiB << 20U)
        co_return Error::badInput(
            tr("The answer of %1 is larger than the limit of %2 MiB.").arg(name).arg(mostMetricsMiB));
    if (answer.error || answer.response.failure || answer.response.status != 200)
        co_return failureOf(answer, name);
    co_return body + answer.response.body;
}

Error MetricsClient::failureOf(const Answer& answer, const QString& name)
{
    constexpr qsizetype longestCause = 300;
    const HttpResponse& response = answer.response;
    const Result<Value> parsed = parseJson(response.body);
    const Value body = parsed ? *parsed : Value();
    const bool isOfApiServer = body["kind"].text() == "Status";
    QString cause = toQString(body[isOfApiServer ? "message" : "error"].text()).left(longestCause);
    if (response.failure)
        cause = response.failure->detail.isEmpty() ? tr("It did not answer in time.") : response.failure->detail;
    else if (cause.isEmpty())
        cause = response.status == 0 && answer.error ? answer.error->message
                                                     : tr("It answered with status %1.").arg(response.status);

    Error error{.category = Error::Category::Unreachable,
                .message = tr("%1 gave no metrics: %2").arg(name, cause),
                .nextStep = tr("Check that it runs and can be reached, or name another Prometheus."),
                .httpStatus = response.status};
    if (response.status == 401 || response.status == 403) {
        error.category = Error::Category::Forbidden;
        error.nextStep = isOfApiServer ? tr("Ask for the role claimboard-metrics, or give the URL of a Prometheus.")
                                       : tr("It wants a sign-in, and gets none of the cluster's credentials. Name an "
                                            "address that needs none.");
    }
    return error;
}

} // namespace claimboard::cluster

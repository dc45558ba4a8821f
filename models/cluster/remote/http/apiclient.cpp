#include "cluster/remote/http/apiclient.h"

#include "cluster/remote/config/kubeconfig.h"
#include "cluster/remote/http/apierrors.h"
#include "cluster/remote/http/proxy.h"
#include "cluster/remote/http/systemroots.h"
#include "manifest/json/json.h"

#include <QFileInfo>

namespace claimboard::cluster {

namespace {

constexpr int mostTries = 10;

Result<Endpoint> endpointOf(const KubeContext& context, const RemoteOptions& options)
{
    if (context.error)
        return *context.error;
    const bool usesSystemRoots = context.server.authority.isEmpty() && !context.server.skipsVerification &&
                                 context.server.url.startsWith(u"https:");
    const Result<std::string> authority = usesSystemRoots ? systemRoots() : context.server.authority.read();
    if (!authority)
        return authority.error();
    if (authority->empty() && !context.server.authority.isEmpty()) {
        return Error::badInput(QCoreApplication::translate("ApiClient", "The certificate authority's file is empty."),
                               {.file = context.server.authority.file});
    }
    const AskDesktop askDesktop = options.watches() ? &QNetworkProxyFactory::systemProxyForQuery : nullptr;
    return Endpoint{.url = QUrl(context.server.url),
                    .tlsServerName = context.server.tlsServerName,
                    .proxy = chooseProxy(context.server, QProcessEnvironment::systemEnvironment(), askDesktop),
                    .authority = *authority,
                    .skipsVerification = context.server.skipsVerification,
                    .compresses = !context.server.disablesCompression,
                    .connectLimit = options.timings.connect};
}

/// How long to wait before retrying, if the server has asked for a retry.
std::optional<Milliseconds> requestedPause(const HttpResponse& response, bool isRepeatable, const Timings& timings)
{
    if (response.failure)
        return std::nullopt;
    if (response.status == 429)
        return response.retryAfter().value_or(timings.firstRetry);
    return response.status >= 500 && isRepeatable ? response.retryAfter() : std::nullopt;
}

} // namespace

Result<Value> Answer::json() const
{
    if (error)
        return *error;
    Result<Value> value = parseJson(response.body);
    if (value && value->isObject())
        return value;
    Error malformed = malformedAnswerError();
    if (!value && response.body.starts_with('{')) {
        malformed = {.category = Error::Category::Server,
                     .message = QCoreApplication::translate("ApiClient", "The server's answer cannot be read."),
                     .causes = {{.message = value.error().message}}};
    }
    return malformed;
}

ApiClient::ApiClient(KubeContext context, const RemoteOptions& options, std::function<void()> onPromptChanged)
    : m_context(std::move(context))
    , m_options(options)
    , m_credentials(m_context, options, std::move(onPromptChanged))
{
}

void ApiClient::setContext(KubeContext context)
{
    m_context = std::move(context);
    m_credentials.forget();
    // At once, so that the new user's credential can never go to the old server.
    std::ignore = reconnect();
}

Result<> ApiClient::reconnect()
{
    m_transport.reset();
    m_endpoint = endpointOf(m_context, m_options);
    return m_endpoint ? Result<>() : m_endpoint.error();
}

HttpRequest ApiClient::jsonRequest(const char* method, std::string path, const Value& body, const char* contentType)
{
    return {
        .method = method, .path = std::move(path), .headers = {{"Content-Type", contentType}}, .body = toJson(body)};
}

HttpRequest ApiClient::prepared(HttpRequest request, const Credential& credential) const
{
    HttpHeaders& headers = request.headers;
    // The server indents its JSON for an agent that looks like curl. It also names the field manager after this.
    headers.emplace_back("User-Agent", "claimboard/" CLAIMBOARD_VERSION);
    if (std::ranges::find(headers, "Accept", &HttpHeaders::value_type::first) == headers.end())
        headers.emplace_back("Accept", "application/json, */*");
    if (!credential.authorization.empty())
        headers.emplace_back("Authorization", credential.authorization);
    headers.insert(headers.end(), m_context.user.impersonation.begin(), m_context.user.impersonation.end());
    request.certificate = credential.certificate;
    request.key = credential.key;
    if (const std::optional<Milliseconds>& limit = m_options.requestTimeout)
        request.totalLimit = std::min(*limit, request.totalLimit.value_or(*limit));
    if (!request.totalLimit && !request.mayFallSilent)
        request.silenceLimit = timings().request;
    return request;
}

bool ApiClient::reloadUser()
{
    if (!QFileInfo(m_context.explicitFile).isFile() && !m_context.explicitFile.isEmpty())
        return false;
    const Result<KubeContext> saved =
        Kubeconfig::load(m_context.explicitFile, m_context.overrides).choose(m_context.name);
    if (!saved || saved->server != m_context.server || saved->user == m_context.user)
        return false;
    m_context.user = saved->user;
    m_credentials.forget();
    return true;
}

Task<Result<Credential>> ApiClient::credential()
{
    if (!m_endpoint)
        co_return m_endpoint.error();
    if (!m_endpoint->usesTls())
        co_return Credential();
    Result<Credential> result = co_await m_credentials.current();
    if (!result && reloadUser())
        result = co_await m_credentials.current();
    co_return result;
}

Task<Answer> ApiClient::send(HttpRequest request)
{
    const KubeServer server = m_context.server;
    bool hasRenewed = false;
    for (int tries = 1;; ++tries) {
        Result<Credential> proof = co_await credential();
        if (proof && (!m_endpoint || m_context.server != server))
            proof = connectionError({HttpFailure::Step::Cut}, {.url = QUrl(server.url)});
        if (!proof)
            co_return Answer{.error = proof.error()};

        const Task<HttpResponse> transfer = m_transport.perform(*m_endpoint, prepared(request, *proof));
        HttpResponse response = co_await transfer;
        if (response.status == 401 && !request.isProxied) {
            m_credentials.noteRefused(*proof);
            reloadUser();
            if (!std::exchange(hasRenewed, true))
                continue;
        } else if (response.status / 100 == 2) {
            m_credentials.noteAccepted(*proof);
        }
        const std::optional<Milliseconds> pause = requestedPause(response, request.isRepeatable, timings());
        // Streams are not retried here: a watch that is waiting to retry must show as failing, and not as quiet.
        if (!pause || tries >= mostTries || request.consume || !request.waitsWhenThrottled)
            co_return co_await conclude(std::move(response));
        co_await sleepFor(*pause);
    }
}

Task<Answer> ApiClient::conclude(HttpResponse response)
{
    const Endpoint endpoint = m_endpoint ? *m_endpoint : Endpoint();
    Answer answer{std::move(response)};
    if (const std::optional<HttpFailure>& failure = answer.response.failure) {
        HttpResponse certificate;
        if (failure->step == HttpFailure::Step::Trust) {
            const HttpRequest inspection{.totalLimit = timings().connect, .onlyInspectsCertificate = true};
            certificate = co_await m_transport.perform(endpoint, inspection);
        }
        answer.error = connectionError(*failure, endpoint, certificate);
    } else if (answer.response.status / 100 != 2 && answer.response.status != 304) {
        answer.error = responseError(answer.response, endpoint);
    }
    co_return answer;
}

Task<Result<Value>> ApiClient::get(std::string path)
{
    const HttpRequest request{.path = std::move(path)};
    const Answer answer = co_await send(request);
    co_return answer.json();
}

Task<Result<>> ApiClient::probe()
{
    if (!m_endpoint)
        co_return m_endpoint.error();
    const Endpoint endpoint = *m_endpoint;
    const HttpRequest request = prepared({.path = "/version", .totalLimit = timings().probe},
                                         endpoint.usesTls() ? m_credentials.latest() : Credential());
    const HttpResponse response = co_await m_transport.perform(endpoint, request);
    if (response.failure)
        co_return connectionError(*response.failure, endpoint);
    co_return Result<>();
}

} // namespace claimboard::cluster

#pragma once

#include "cluster/remote/auth/credentials.h"
#include "cluster/remote/http/transport.h"

namespace claimboard::cluster {

/// The outcome of a request.
struct Answer {
    HttpResponse response;
    std::optional<Error> error; ///< Set unless the status is 2xx or 304.

    /// The body, which must be a JSON object.
    Result<Value> json() const;
};

/// Sends requests to the API server of one context as its user. It must outlive its tasks.
///
/// A request is tried again only where the server has said that it did nothing: once after a 401, with a renewed
/// credential, and up to ten times in all when the server asks for a pause.
class ApiClient
{
public:
    /// The options must outlive it.
    ApiClient(KubeContext context, const RemoteOptions& options, std::function<void()> onPromptChanged);

    const KubeContext& context() const { return m_context; }
    void setContext(KubeContext context);
    const RemoteOptions& options() const { return m_options; }
    const Timings& timings() const { return m_options.timings; }
    Credentials& credentials() { return m_credentials; }
    Clock::time_point lastHeard() const { return m_transport.lastHeard(); }
    QDateTime lastHeardAt() const { return m_transport.lastHeardAt(); }

    /// Drops every connection, and reads the certificate authority and the proxy afresh.
    Result<> reconnect();

    Task<Answer> send(HttpRequest request);
    Task<Result<Value>> get(std::string path);
    /// Whether anything answers on the connection that the watches use. It never waits for a sign-in.
    Task<Result<>> probe();

    static HttpRequest jsonRequest(const char* method, std::string path, const Value& body,
                                   const char* contentType = "application/json");

private:
    HttpRequest prepared(HttpRequest request, const Credential& credential) const;
    Task<Result<Credential>> credential();
    bool reloadUser();
    Task<Answer> conclude(HttpResponse response);

    KubeContext m_context;
    const RemoteOptions& m_options;
    Result<Endpoint> m_endpoint = Endpoint();
    Transport m_transport;
    Credentials m_credentials;
};

} // namespace claimboard::cluster

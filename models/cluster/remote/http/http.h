#pragma once

#include "cluster/remote/async/clock.h"

#include <QUrl>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace claimboard::cluster {

using HttpHeaders = std::vector<std::pair<std::string, std::string>>;

/// How to reach one server.
struct Endpoint {
    QUrl url;
    QString tlsServerName;
    QUrl proxy;
    std::string authority; ///< PEM that replaces the system's roots.
    bool skipsVerification = false;
    bool compresses = true;
    Milliseconds connectLimit{};

    bool usesTls() const { return url.scheme() == u"https"; }
};

struct HttpRequest {
    const char* method = "GET";
    std::string path; ///< With its query, encoded, below the server's own path.
    HttpHeaders headers;
    std::string body;
    std::string certificate;
    std::string key;
    std::optional<Milliseconds> totalLimit;
    std::optional<Milliseconds> silenceLimit;
    /// For a stream that has no end and may be quiet for any time, such as a log.
    bool mayFallSilent = false;
    /// False for a request that must not arrive twice.
    bool isRepeatable = true;
    /// False where a 429 is an answer, and the caller decides whether to ask again.
    bool waitsWhenThrottled = true;
    /// The server passes it on, so a 401 may be someone else's, and says nothing of the credential.
    bool isProxied = false;
    /// Sends nothing, and only fetches the server's certificate, whoever signed it.
    bool onlyInspectsCertificate = false;
    /// Takes the body of a 200 as it arrives, and ends the request by returning false.
    std::function<bool(std::string_view)> consume;
};

struct HttpFailure {
    enum class Step { Resolve, Proxy, Connect, OwnCertificates, Handshake, Trust, Silence, Cut, TooLarge };

    Step step = Step::Connect;
    QString detail; ///< In libcurl's words.
};

struct HttpResponse {
    static constexpr std::size_t bodyLimitMiB = 1024;

    int status = 0;
    HttpHeaders headers; ///< Their names are in lower case. For an inspection, the fields of the certificate.
    std::string body;
    std::optional<HttpFailure> failure;
    bool wasSent = false; ///< Whether the request may have reached the server.

    std::string_view header(std::string_view name) const;
    /// The pause that the server asks for, up to a minute.
    std::optional<Milliseconds> retryAfter() const;
};

} // namespace claimboard::cluster

#include "cluster/remote/http/transfer.h"

#include "base/text.h"

#include <curl/curl.h>

namespace claimboard::cluster {

namespace {

constexpr std::size_t mostResponseHeaders = 1000;

std::string encodedUrl(const QUrl& url)
{
    return url.toEncoded().toStdString();
}

std::pair<std::string, std::string> splitField(std::string_view line)
{
    const QByteArray bytes(line.data(), static_cast<qsizetype>(line.size()));
    const qsizetype colon = bytes.indexOf(':');
    return {bytes.left(colon).toLower().toStdString(), bytes.mid(colon + 1).trimmed().toStdString()};
}

} // namespace

template <typename T>
void Transfer::set(int option, T value)
{
    curl_easy_setopt(m_handle, static_cast<CURLoption>(option), value);
}

Transfer::Transfer(const Endpoint& endpoint, const HttpRequest& request)
    : m_endpoint(endpoint)
    , m_request(request)
    , m_handle(curl_easy_init())
{
    static_assert(sizeof(m_errorText) >= CURL_ERROR_SIZE);
    set(CURLOPT_PRIVATE, this);
    set(CURLOPT_ERRORBUFFER, m_errorText.data());
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L); // Cancelling must not wait for a name lookup.
    set(CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(endpoint.connectLimit.count()));
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(request.totalLimit.value_or(Milliseconds(0)).count()));
    // Over HTTP/1.1 each watch has a connection of its own, whose death a probe on another would not show.
    set(CURLOPT_TCP_KEEPALIVE, 1L);
    set(CURLOPT_TCP_KEEPIDLE, 15L);
    set(CURLOPT_TCP_KEEPINTVL, 3L);
    // libcurl silently sends a request again, even a POST, when a connection that it reused dies without an answer.
    const bool needsOwnConnection = !request.isRepeatable || request.onlyInspectsCertificate;
    set(CURLOPT_FRESH_CONNECT, static_cast<long>(needsOwnConnection));
    set(CURLOPT_FORBID_REUSE, static_cast<long>(needsOwnConnection));
    set(CURLOPT_PIPEWAIT, static_cast<long>(endpoint.usesTls() && !needsOwnConnection));
    setAddress();
    setTls();
    setMessage();
    setCallbacks();
}

Transfer::~Transfer()
{
    curl_easy_cleanup(m_handle);
    curl_slist_free_all(m_headers);
    curl_slist_free_all(m_realAddress);
}

Transfer& Transfer::of(void* handle)
{
    void* transfer = nullptr;
    curl_easy_getinfo(handle, CURLINFO_PRIVATE, &transfer);
    return *static_cast<Transfer*>(transfer);
}

void Transfer::setAddress()
{
    QUrl url = m_endpoint.url;
    if (m_endpoint.usesTls() && !m_endpoint.tlsServerName.isEmpty()) {
        addHeader("Host", url.authority(QUrl::FullyEncoded).toStdString());
        QUrl real = url;
        real.setPort(url.port(443));
        m_realAddress = curl_slist_append(nullptr, ("::" + real.authority(QUrl::FullyEncoded).toStdString()).c_str());
        set(CURLOPT_CONNECT_TO, m_realAddress);
        url.setHost(m_endpoint.tlsServerName);
    }
    set(CURLOPT_URL, (encodedUrl(url) + m_request.path).c_str());
    set(CURLOPT_PATH_AS_IS, 1L);
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    // Both are set even when empty, or libcurl would apply the environment by rules of its own.
    set(CURLOPT_PROXY, encodedUrl(m_endpoint.proxy).c_str());
    set(CURLOPT_NOPROXY, "");
    set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
}

void Transfer::setPem(int option, const std::string& pem)
{
    curl_blob blob{const_cast<char*>(pem.data()), pem.size(), CURL_BLOB_COPY};
    if (!pem.empty())
        set(option, &blob);
}

void Transfer::setTls()
{
    set(CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
    setPem(CURLOPT_SSLCERT_BLOB, m_request.certificate);
    setPem(CURLOPT_SSLKEY_BLOB, m_request.key);
    set(CURLOPT_KEYPASSWD, ""); // Else OpenSSL asks on the terminal for an encrypted key's password.
    if (!m_endpoint.authority.empty()) {
        setPem(CURLOPT_CAINFO_BLOB, m_endpoint.authority);
        // Left alone, these would keep the system's roots trusted as well.
        set(CURLOPT_CAINFO, nullptr);
        set(CURLOPT_CAPATH, nullptr);
    }
    if (m_endpoint.skipsVerification || m_request.onlyInspectsCertificate) {
        set(CURLOPT_SSL_VERIFYPEER, 0L);
        set(CURLOPT_SSL_VERIFYHOST, 0L);
    }
    // kubectl holds an HTTPS proxy to the cluster's own settings. The system's folder of roots stays trusted for it.
    setPem(CURLOPT_PROXY_CAINFO_BLOB, m_endpoint.authority);
    set(CURLOPT_PROXY_SSL_VERIFYPEER, m_endpoint.skipsVerification ? 0L : 1L);
    set(CURLOPT_PROXY_SSL_VERIFYHOST, m_endpoint.skipsVerification ? 0L : 2L);
    set(CURLOPT_CONNECT_ONLY, static_cast<long>(m_request.onlyInspectsCertificate));
    set(CURLOPT_CERTINFO, static_cast<long>(m_request.onlyInspectsCertificate));
}

void Transfer::addHeader(std::string_view name, std::string_view value)
{
    m_headers = curl_slist_append(m_headers, concat(name, ": ", value).c_str());
}

void Transfer::setMessage()
{
    set(CURLOPT_CUSTOMREQUEST, m_request.method);
    if (!m_request.body.empty()) {
        set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(m_request.body.size()));
        set(CURLOPT_POSTFIELDS, m_request.body.data());
    }
    if (m_endpoint.compresses)
        set(CURLOPT_ACCEPT_ENCODING, "gzip");
    for (const auto& [name, value] : m_request.headers)
        addHeader(name, value);
    set(CURLOPT_HTTPHEADER, m_headers);
}

void Transfer::setCallbacks()
{
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_HEADERDATA, this);
    set(CURLOPT_PREREQDATA, this);
    const curl_write_callback onBody = [](char* bytes, std::size_t, std::size_t size, void* self) {
        return static_cast<Transfer*>(self)->receiveBody({bytes, size}) ? size : 0;
    };
    const curl_write_callback onHeader = [](char* bytes, std::size_t, std::size_t size, void* self) {
        static_cast<Transfer*>(self)->receiveHeader({bytes, size});
        return size;
    };
    const curl_prereq_callback onConnected = [](void* self, char*, char*, int, int) {
        static_cast<Transfer*>(self)->m_response.wasSent = true;
        return CURL_PREREQFUNC_OK;
    };
    set(CURLOPT_WRITEFUNCTION, onBody);
    set(CURLOPT_HEADERFUNCTION, onHeader);
    set(CURLOPT_PREREQFUNCTION, onConnected);
}

bool Transfer::receiveBody(std::string_view bytes)
{
    m_lastActive = Clock::now();
    m_response.body.append(bytes);
    if (m_request.consume)
        m_progress.notify();
    return m_response.body.size() <= HttpResponse::bodyLimitMiB << 20U;
}

void Transfer::receiveHeader(std::string_view line)
{
    m_lastActive = Clock::now();
    long status = 0;
    curl_easy_getinfo(m_handle, CURLINFO_RESPONSE_CODE, &status);
    m_response.status = static_cast<int>(status);
    if (line.find(':') != std::string_view::npos && m_response.headers.size() < mostResponseHeaders)
        m_response.headers.push_back(splitField(line));
}

void Transfer::readCertificate()
{
    curl_certinfo* chain = nullptr;
    if (curl_easy_getinfo(m_handle, CURLINFO_CERTINFO, &chain) != CURLE_OK || !chain || chain->num_of_certs < 1)
        return;
    for (const curl_slist* field = chain->certinfo[0]; field; field = field->next)
        m_response.headers.push_back(splitField(field->data));
}

HttpFailure::Step Transfer::failedStep(int curlCode) const
{
    using Step = HttpFailure::Step;
    long tunnelStatus = 0;
    curl_easy_getinfo(m_handle, CURLINFO_HTTP_CONNECTCODE, &tunnelStatus);
    const bool hasProxy = !m_endpoint.proxy.isEmpty();
    const bool awaitsTunnel = m_endpoint.proxy.scheme().startsWith(u"http") && m_endpoint.usesTls() &&
                              tunnelStatus / 100 != 2 && !m_response.wasSent;
    const Step reach = hasProxy ? Step::Proxy : Step::Connect;

    switch (curlCode) {
    case CURLE_SSL_CERTPROBLEM:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_BAD_FUNCTION_ARGUMENT: // What OpenSSL's failure to read a key becomes.
        return Step::OwnCertificates;
    case CURLE_COULDNT_RESOLVE_HOST:
        return hasProxy ? Step::Proxy : Step::Resolve;
    case CURLE_PEER_FAILED_VERIFICATION:
        return awaitsTunnel ? Step::Proxy : Step::Trust;
    case CURLE_SSL_CONNECT_ERROR:
        return awaitsTunnel ? Step::Proxy : Step::Handshake;
    case CURLE_OPERATION_TIMEDOUT:
        return m_response.wasSent ? Step::Silence : reach;
    default:
        if (m_response.body.size() > HttpResponse::bodyLimitMiB << 20U)
            return Step::TooLarge;
        return m_response.wasSent ? Step::Cut : reach;
    }
}

void Transfer::finish(int curlCode)
{
    if (m_request.onlyInspectsCertificate)
        readCertificate();
    if (curlCode != CURLE_OK) {
        const char* detail = m_errorText[0] ? m_errorText.data() : curl_easy_strerror(static_cast<CURLcode>(curlCode));
        m_response.failure = {failedStep(curlCode), toQString(detail).simplified()};
    }
    m_isFinished = true;
    m_progress.notify();
}

void Transfer::fail(HttpFailure failure)
{
    m_response.failure = std::move(failure);
    finish(CURLE_OK);
}

} // namespace claimboard::cluster

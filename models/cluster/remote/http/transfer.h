#pragma once

#include "cluster/remote/async/waiting.h"
#include "cluster/remote/http/http.h"

#include <array>

struct curl_slist;

namespace claimboard::cluster {

/// One request as a libcurl easy handle. It only gathers what arrives, so no other code runs inside libcurl's
/// callbacks.
class Transfer
{
public:
    /// Both must outlive it.
    Transfer(const Endpoint& endpoint, const HttpRequest& request);
    ~Transfer();
    Q_DISABLE_COPY_MOVE(Transfer)

    void* handle() const { return m_handle; }
    static Transfer& of(void* handle);

    /// Notified at the end, and for each piece of a body that the request consumes.
    Condition& progress() { return m_progress; }
    bool isFinished() const { return m_isFinished; }
    /// When bytes last came, or else when it began.
    Clock::time_point lastActive() const { return m_lastActive; }
    HttpResponse& response() { return m_response; }

    void finish(int curlCode);
    void fail(HttpFailure failure);

private:
    template <typename T>
    void set(int option, T value);
    void setPem(int option, const std::string& pem);
    void setAddress();
    void setTls();
    void setMessage();
    void setCallbacks();
    void addHeader(std::string_view name, std::string_view value);

    bool receiveBody(std::string_view bytes);
    void receiveHeader(std::string_view line);
    void readCertificate();
    HttpFailure::Step failedStep(int curlCode) const;

    const Endpoint& m_endpoint;
    const HttpRequest& m_request;
    void* m_handle;
    curl_slist* m_headers = nullptr;
    curl_slist* m_realAddress = nullptr;
    std::array<char, 256> m_errorText{};
    HttpResponse m_response;
    Clock::time_point m_lastActive = Clock::now();
    bool m_isFinished = false;
    Condition m_progress;
};

} // namespace claimboard::cluster

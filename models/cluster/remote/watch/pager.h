#pragma once

#include "cluster/cluster.h"
#include "cluster/remote/http/apiclient.h"

namespace claimboard::cluster {

/// The field selector with which a kind is followed and saved: of events, only pods' warnings.
std::string standingSelector(api::GroupKind kind);

/// Fetches one consistent list, a page at a time. The next page is requested while the caller decodes the last.
class Pager
{
public:
    static constexpr int usualPageSize = 500;

    Pager(ApiClient& api, const ServedKind& kind, Atom ns, const std::string& fieldSelector,
          int pageSize = usualPageSize, HttpHeaders headers = {});

    bool hasMore() const { return m_hasMore; }
    /// The text of a page. An error ends the list; a 410 means that it took too long and must begin again.
    Task<Result<std::string>> next();
    /// Where a watch takes over from this list.
    const std::string& resourceVersion() const { return m_resourceVersion; }

private:
    void request(const std::string& continueToken);

    ApiClient& m_api;
    Result<std::string> m_path;
    HttpHeaders m_headers;
    std::string m_resourceVersion;
    std::string m_continueToken;
    bool m_hasMore = true;
    Task<Answer> m_pending;
};

} // namespace claimboard::cluster

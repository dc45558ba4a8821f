#include "cluster/remote/watch/pager.h"

#include "cluster/remote/http/apierrors.h"
#include "cluster/remote/http/apipath.h"
#include "cluster/remote/watch/wire.h"

namespace claimboard::cluster {

std::string standingSelector(api::GroupKind kind)
{
    return kind == api::kind::Event ? "type=Warning" : "";
}

Pager::Pager(ApiClient& api, const ServedKind& kind, Atom ns, const std::string& fieldSelector, int pageSize,
             HttpHeaders headers)
    : m_api(api)
    , m_path(collectionPath(kind, ns))
    , m_headers(std::move(headers))
{
    if (!m_path)
        return;
    *m_path = withQuery(withQuery(*m_path, "limit", std::to_string(pageSize)), "fieldSelector", fieldSelector);
    request({});
}

void Pager::request(const std::string& continueToken)
{
    m_continueToken = continueToken;
    m_pending = m_api.send({.path = withQuery(*m_path, "continue", continueToken), .headers = m_headers});
}

Task<Result<std::string>> Pager::next()
{
    m_hasMore = false;
    if (!m_path)
        co_return m_path;
    Answer answer = co_await m_pending;
    if (answer.error)
        co_return *answer.error;
    const Result<PageHead> head = readPageHead(answer.response.body);
    if (!head)
        co_return head.error();

    m_resourceVersion = head->resourceVersion;
    if (!head->continueToken.empty()) {
        // A cache in between that ignores the query would otherwise give the first page for ever.
        if (head->continueToken == m_continueToken)
            co_return malformedAnswerError();
        m_hasMore = true;
        request(head->continueToken);
    }
    co_return std::move(answer.response.body);
}

} // namespace claimboard::cluster

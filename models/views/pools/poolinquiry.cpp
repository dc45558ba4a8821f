#include "views/pools/poolinquiry.h"

#include "base/text.h"

#include <QTimer>

namespace claimboard::views {

namespace {

constexpr int mostPoolsInAnswer = 1000;

const Value* trueConditionOf(const Value& request, std::string_view type)
{
    for (const Value& condition : request["status"]["conditions"].items()) {
        if (condition["type"].text() == type && condition["status"].text() == "True")
            return &condition;
    }
    return nullptr;
}

std::optional<PoolInquiry::Answer> poolAnswerIn(const Value& request)
{
    const Value* complete = trueConditionOf(request, "Complete");
    if (!complete)
        return std::nullopt;
    return PoolInquiry::Answer{request["status"], api::parseTime((*complete)["lastTransitionTime"].text())};
}

} // namespace

PoolInquiry::PoolInquiry(cluster::Cluster& cluster, Atom driver, std::chrono::milliseconds patience)
    : QObject(&cluster)
    , m_cluster(cluster)
    , m_driver(driver)
    , m_patience(patience)
{
    const cluster::ServedKind* served = cluster.served(m_request.kind);
    const Value request = Value::object({{"apiVersion", served ? served->apiVersion : std::string()},
                                         {"kind", m_request.kind.name()},
                                         {"metadata", Value::object({{"generateName", "claimboard-"}})},
                                         {"spec", Value::object({{"driver", driver}, {"limit", mostPoolsInAnswer}})}});
    cluster.write({.target = m_request, .body = request}, this, [this](const Result<cluster::Written>& written) {
        if (!written)
            return readLeftovers(written.error());
        m_request.name = written->object["metadata"]["name"].string();
        m_uid = written->object["metadata"]["uid"].string();
        m_clock.start();
        examine(written->object);
    });
}

void PoolInquiry::examine(const Value& request)
{
    if (const std::optional<Answer> answer = poolAnswerIn(request))
        return finish(*answer);
    if (const Value* failure = trueConditionOf(request, "Failed")) {
        return finish(Error{
            .category = Error::Category::Server,
            .message = tr("The cluster could not count its pools: %1").arg(toQString((*failure)["message"].text()))});
    }
    const std::chrono::milliseconds waited(m_clock.elapsed());
    if (waited >= m_patience) {
        return finish(Error{.category = Error::Category::Server,
                            .message = tr("The cluster has not answered."),
                            .nextStep = tr("It gives no figures while one of the driver's pools is incomplete, or "
                                           "while its controller manager has DRAResourcePoolStatus off.")});
    }
    QTimer::singleShot(std::chrono::milliseconds(100) + waited / 2, this, &PoolInquiry::poll);
}

void PoolInquiry::poll()
{
    m_cluster.fetch(m_request, this, [this](const Result<Value>& request) {
        if (request)
            examine(*request);
        else
            finish(request.error());
    });
}

void PoolInquiry::readLeftovers(const Error& refusal)
{
    if (refusal.category != Error::Category::ReadOnly && refusal.category != Error::Category::Forbidden)
        return finish(refusal);

    const auto keepNewest = [this](const std::vector<Value>& requests) {
        for (const Value& request : requests) {
            const std::optional<Answer> answer = poolAnswerIn(request);
            if (answer && m_driver == request["spec"]["driver"].text() && request["spec"]["poolName"].text().empty() &&
                (!m_leftover || answer->time > m_leftover->time))
                m_leftover = answer;
        }
    };
    m_cluster.fetchAll(m_request.kind, this, keepNewest, [this, refusal](const Result<>&) {
        finish(m_leftover ? Result<Answer>(*m_leftover) : Result<Answer>(refusal));
    });
}

void PoolInquiry::finish(const Result<Answer>& answer)
{
    // Where this is refused, the cluster removes the request by itself in time.
    if (!m_uid.empty()) {
        m_cluster.write({.verb = cluster::Write::Verb::Delete, .target = m_request, .uid = m_uid}, &m_cluster,
                        [](const Result<cluster::Written>&) {});
    }
    emit finished(answer);
    deleteLater();
}

} // namespace claimboard::views

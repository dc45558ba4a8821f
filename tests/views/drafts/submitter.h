#pragma once

#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "views/drafts/draftsession.h"
#include "views/drafts/manifests.h"
#include "views/drafts/submission.h"

#include "views/forms/workloads.h"
#include <QTemporaryDir>
#include <QTest>

namespace claimboard::testing {

inline constexpr int submissionPatienceMs = 60'000;

inline std::string claimOf(std::string_view name, int count)
{
    return concat("{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: ", name,
                  ", labels: {team: red}}, spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, "
                  "count: ",
                  std::to_string(count), "}}]}}}");
}

inline bool goesLive(cluster::Cluster& cluster)
{
    cluster.start();
    return QTest::qWaitFor([&] { return cluster.status().state == cluster::Status::State::Live; },
                           submissionPatienceMs);
}

/// Null if the cluster has no such claim.
inline Value fetchClaim(cluster::Cluster& cluster, const std::string& name, const char* ns = "default")
{
    std::optional<Value> answer;
    QObject receiver;
    cluster.fetch({api::kind::ResourceClaim, Atom(ns), name}, &receiver,
                  [&](const Result<Value>& live) { answer = live ? *live : Value(); });
    if (!QTest::qWaitFor([&] { return answer.has_value(); }, submissionPatienceMs))
        qFatal("The cluster did not answer.");
    return *answer;
}

inline Value& exactlyOf(Value& claim)
{
    return claim.edit("spec").edit("devices").edit("requests").editItems().front().edit("exactly");
}

/// A Submission with a draft folder of its own, whose calls wait for the signal that ends them.
class Submitter
{
public:
    enum class End { None, Reviewed, Committed, Conflicted, Refused };

    /// A draft of new objects.
    Submitter(cluster::Cluster& cluster, const std::string& text)
        : Submitter(cluster, views::Draft{.kind = api::kind::ResourceClaim, .text = text})
    {
    }

    /// A draft that makes a change to an object.
    Submitter(cluster::Cluster& cluster, const Value& live, const std::function<void(Value&)>& change)
        : Submitter(cluster, views::draftOf(views::editablePart(live), live))
    {
        Value changed = views::editablePart(live);
        change(changed);
        session.setText(toYaml(changed));
    }

    End review()
    {
        return await([this] { submission.review(); });
    }
    End commit()
    {
        return await([this] { submission.commit(); });
    }

    QTemporaryDir folder;
    views::DraftStore store{folder.path()};
    views::DraftSession session;
    views::Submission submission{session};
    views::Refusal refusal;
    views::Conflict conflict;

private:
    Submitter(cluster::Cluster& cluster, views::Draft draft)
        : session(cluster, std::move(draft), store)
    {
        QObject::connect(&submission, &views::Submission::reviewed, &submission, [this] { m_end = End::Reviewed; });
        QObject::connect(&submission, &views::Submission::committed, &submission, [this] { m_end = End::Committed; });
        QObject::connect(&submission, &views::Submission::conflicted, &submission, [this](const views::Conflict& met) {
            conflict = met;
            m_end = End::Conflicted;
        });
        QObject::connect(&submission, &views::Submission::refused, &submission, [this](const views::Refusal& met) {
            refusal = met;
            m_end = End::Refused;
        });
    }

    End await(const std::function<void()>& begin)
    {
        m_end = End::None;
        begin();
        return QTest::qWaitFor([this] { return m_end != End::None; }, submissionPatienceMs) ? m_end : End::None;
    }

    End m_end = End::None;
};

} // namespace claimboard::testing

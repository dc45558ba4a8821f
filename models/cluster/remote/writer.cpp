#include "cluster/remote/writer.h"

#include "base/text.h"
#include "cluster/remote/http/apierrors.h"
#include "cluster/remote/reads.h"
#include "cluster/remote/writeplan.h"
#include "cluster/secrets.h"
#include "manifest/patch/diff.h"

namespace claimboard::cluster {

namespace {

/// Whether the server may have acted on a request that did not get its answer. 502 to 504 come from a gateway.
bool isLost(const Answer& answer)
{
    const HttpResponse& response = answer.response;
    return response.failure ? response.wasSent : response.status >= 502 && response.status <= 504;
}

bool isNotFound(const Result<Value>& read)
{
    return !read && read.error().category == Error::Category::NotFound;
}

bool hasManifest(const Write& write)
{
    return write.verb == Write::Verb::Create || write.verb == Write::Verb::Replace;
}

Value withoutStatus(Value manifest)
{
    manifest.take("status");
    return manifest;
}

class WriteRun
{
    Q_DECLARE_TR_FUNCTIONS(Writer)

public:
    WriteRun(ApiClient& api, Write write, WritePlan plan)
        : m_api(api)
        , m_write(std::move(write))
        , m_plan(std::move(plan))
        , m_server(api.context().server.url)
    {
    }

    Task<Result<Written>> run();

private:
    Task<Result<Written>> recover(Error loss);
    Task<Result<Value>> readBack();
    bool hasTakenEffect(const Result<Value>& now) const;
    bool maySendAgain(const Result<Value>& now) const;
    Result<Written> conclude(const Answer& answer) const;
    Written written(Value object, QStringList warnings) const;
    bool hasMoved() const { return m_api.context().server.url != m_server; }

    ApiClient& m_api;
    Write m_write;
    WritePlan m_plan;
    QString m_server;
    Result<Value> m_before = Value();
};

Task<Result<Written>> WriteRun::run()
{
    // If the answer is lost, comparing with the earlier state tells our write from another client's.
    if (!m_write.isDryRun && m_write.verb != Write::Verb::Delete) {
        m_before = co_await readBack();
        if (!m_before && m_before.error().category == Error::Category::Unreachable)
            co_return m_before.error();
    }
    if (hasMoved())
        co_return Error{.category = Error::Category::Cancelled,
                        .message = tr("The context now leads to another server.")};
    const Answer answer = co_await m_api.send(m_plan.request);
    if (m_write.isDryRun || !isLost(answer))
        co_return conclude(answer);
    const Task<Result<Written>> recovery = recover(*answer.error);
    co_return co_await recovery;
}

Task<Result<Value>> WriteRun::readBack()
{
    const HttpRequest request{.path = m_plan.objectPath, .totalLimit = m_api.timings().probe};
    const Answer answer = co_await m_api.send(request);
    co_return answer.json();
}

Task<Result<Written>> WriteRun::recover(Error loss)
{
    const Clock::time_point began = Clock::now();
    Backoff backoff(m_api.timings().firstRetry, m_api.timings().lostWrite / 8);
    while (elapsedSince(began) < m_api.timings().lostWrite) {
        co_await sleepFor(backoff.next());
        const Result<Value> now = co_await readBack();
        if (hasMoved())
            break;
        if (!now && !isNotFound(now))
            continue;
        if (hasTakenEffect(now))
            co_return written(now ? *now : Value(), {});
        if (m_write.verb == Write::Verb::Create && now)
            co_return Error{.category = Error::Category::AlreadyExists,
                            .message = tr("An object of that name exists.")};
        if (!maySendAgain(now))
            break;

        const Answer answer = co_await m_api.send(m_plan.request);
        // A conflict may be with the first request, arriving late. The next reading tells.
        const int status = answer.response.status;
        if (status != 0 && status != 409 && !isLost(answer) && !(status == 404 && m_write.verb == Write::Verb::Delete))
            co_return conclude(answer);
    }
    Error unknown{.category = Error::Category::Unreachable,
                  .message = tr("The answer was lost, and it is not known whether the change was made."),
                  .nextStep = tr("Look at the object before you try again.")};
    unknown.causes.push_back({.message = loss.message});
    co_return unknown;
}

bool WriteRun::hasTakenEffect(const Result<Value>& now) const
{
    if (!now)
        return m_write.verb == Write::Verb::Delete;
    const Value& metadata = (*now)["metadata"];
    const auto isOurs = [](const Value& entry) { return entry["manager"].text() == fieldManager; };
    switch (m_write.verb) {
    case Write::Verb::Create:
        return (isNotFound(m_before) || (m_before && (*m_before)["metadata"]["uid"] != metadata["uid"])) &&
               (metadata.contains("managedFields") ? std::ranges::any_of(metadata["managedFields"].items(), isOurs)
                                                   : reflects(*now, withStringDataMerged(m_plan.sent)));
    case Write::Verb::Replace:
        // Both ways, since a replacement also removes what it leaves out.
        return metadata["resourceVersion"] != m_plan.sent["metadata"]["resourceVersion"] &&
               reflects(*now, m_write.subresource.empty() ? withoutStatus(m_plan.sent) : m_plan.sent) &&
               reflects(m_plan.sent, withoutStatus(*now));
    case Write::Verb::MergePatch:
    case Write::Verb::StrategicPatch:
        return reflects(*now, m_plan.sent);
    case Write::Verb::Delete:
        return metadata["uid"].text() != m_write.uid || metadata.contains("deletionTimestamp");
    case Write::Verb::JsonPatch:
        break;
    }
    return false;
}

bool WriteRun::maySendAgain(const Result<Value>& now) const
{
    const auto isAt = [&](const Value& other) {
        return now && (*now)["metadata"]["resourceVersion"] == other["metadata"]["resourceVersion"];
    };
    switch (m_write.verb) {
    case Write::Verb::Create:
    case Write::Verb::Delete:
        return true;
    case Write::Verb::Replace:
        return isAt(m_plan.sent);
    case Write::Verb::MergePatch:
        return m_before && isAt(*m_before);
    case Write::Verb::StrategicPatch:
        return (m_before && isAt(*m_before)) || m_plan.sent["metadata"].contains("uid");
    case Write::Verb::JsonPatch:
        break; // The first may yet arrive, and a list's indexes would then mean other items.
    }
    return false;
}

Result<Written> WriteRun::conclude(const Answer& answer) const
{
    if (answer.error)
        return *answer.error;
    // The write has happened, even if the answer cannot be read.
    Result<Value> object = answer.json();
    const bool isObject = object && (*object)["kind"].text() != "Status";
    return written(isObject ? std::move(*object) : Value(), warningsOf(answer.response));
}

Written WriteRun::written(Value object, QStringList warnings) const
{
    if (m_write.verb == Write::Verb::Delete && object["metadata"]["uid"].text() != m_write.uid)
        object = {};
    if (hasManifest(m_write) && m_write.subresource.empty() && !object.isNull()) {
        for (const FieldPath& path : droppedFields(withStringDataMerged(withoutStatus(m_plan.sent)), object)) {
            const QString field = toQString(path.toString());
            if (warnings.filter(u'"' + field + u'"').isEmpty())
                warnings.append(tr("The server drops %1. Its feature gate may be off.").arg(field));
        }
    }
    return {std::move(object), std::move(warnings)};
}

} // namespace

Task<Result<Written>> writeOnce(Session& session, Write write)
{
    const api::GroupKind kindName = write.target.kind.isEmpty() ? api::kindOf(write.body) : write.target.kind;
    const std::string apiVersion = hasManifest(write) ? write.body["apiVersion"].string() : std::string();
    const Result<ServedKind> kind = co_await resolveKind(session, kindName, apiVersion);
    if (!kind)
        co_return kind.error();
    if (const std::optional<Error> moved = session.misdirection(); moved && !write.isDryRun)
        co_return *moved;
    Result<WritePlan> plan = planWrite(write, *kind, defaultNamespaceOf(session.api().context()));
    if (!plan)
        co_return plan.error();

    const bool changesKinds = kindName == api::kind::CustomResourceDefinition && !write.isDryRun;
    WriteRun run(session.api(), std::move(write), std::move(*plan));
    Result<Written> result = co_await run.run();
    if (changesKinds)
        session.rediscoverSoon();
    co_return result;
}

} // namespace claimboard::cluster

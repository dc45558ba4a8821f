#pragma once

#include "api/snapshot.h"
#include "base/result.h"
#include "cluster/logbuffer.h"
#include "cluster/table.h"
#include "cluster/usage/readings.h"
#include "manifest/value.h"
#include "scheduler/scoring.h"

#include <QDateTime>
#include <QObject>
#include <QStringList>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace claimboard::cluster {

/// A kind as one cluster serves it.
struct ServedKind {
    api::GroupKind kind;
    std::string apiVersion;               ///< The one that it prefers.
    std::vector<std::string> apiVersions; ///< All that it serves, the preferred one first.
    std::string plural;
    bool isNamespaced = true;
    bool isListable = true; ///< False for one that only answers a question, such as TokenReview.

    bool operator==(const ServedKind&) const = default;
};

struct Status {
    enum class State { Syncing, Live, Stale, Failed };

    State state = State::Syncing;
    QDateTime staleSince;
    std::optional<Error> error; ///< Why it is stale or has failed.
    QStringList warnings;       ///< Such as unverified TLS, or what a loaded file got wrong.
    /// Why a kind is forbidden, partial or failing. A refusal names the missing permission.
    std::map<api::GroupKind, Error> kindErrors;
    /// Set while a sign-in plugin runs: what it is, and what it has told the user, such as an address to visit.
    QString signInPrompt;
};

struct Write {
    enum class Verb { Create, Replace, MergePatch, StrategicPatch, JsonPatch, Delete };

    Verb verb = Verb::Create;
    api::ObjectRef target; ///< A Create takes the name from the body.
    /// A manifest in a served version, or a patch. A Replace needs metadata.resourceVersion, and a Delete that has it
    /// goes through only if the object is still at that version.
    Value body;
    std::string uid;         ///< Required by Delete, so that it cannot hit a newer object of the same name.
    std::string subresource; ///< Such as status.
    bool isDryRun = false;

    /// A Delete through the eviction API. A disruption budget refuses it with `tooManyRequests`, and it is not retried.
    static Write evictionOf(const api::Object& pod);
    bool isEviction() const { return verb == Verb::Delete && subresource == "eviction"; }
    static constexpr int tooManyRequests = 429;
};

struct Written {
    Value object; ///< As the cluster has it, or would have. It may be null after a Delete.
    QStringList warnings;
};

/// The log of one container. Each line begins with its time, as the kubelet writes it.
struct LogSource {
    Atom ns;
    std::string pod;
    std::string container;   ///< May be empty if the pod has only one.
    bool isPrevious = false; ///< The run before the last restart.
    std::size_t lastLines = LogBuffer::mostLines;
    api::Time since = 0; ///< Leaves out the lines before that second.
};

/// How much of each object a watch of one kind brings.
enum class WatchForm { Objects, Table };

/// The objects of one kind at one moment, apart from the cluster's own snapshot.
struct WatchedKind {
    api::SnapshotPtr snapshot; ///< Its coverage of the kind says how complete it is.
    std::vector<TableColumn> columns;
    std::optional<Error> error; ///< Why objects are missing or out of date.
};

using WatchConsumer = std::function<void(WatchedKind)>;
using LogConsumer = std::function<void(LogBuffer)>;

template <typename T>
using Callback = std::function<void(Result<T>)>;

/// The only interface between the product and a cluster, real or simulated.
///
/// It lives on one thread and never blocks it. Each callback runs once, later, on that thread, unless its `context`
/// or the cluster has been destroyed by then. Destroying the context also ends the request, except for a write that is
/// no dry run: that is carried through.
class Cluster : public QObject
{
    Q_OBJECT

public:
    /// Stable between runs, for settings and drafts: "demo", "context:NAME" or "file:PATH".
    QString id() const { return m_id; }
    QString name() const { return m_name; }
    /// Never null.
    api::SnapshotPtr snapshot() const { return m_snapshot; }
    const Status& status() const { return m_status; }

    const ServedKind* served(api::GroupKind kind) const;
    const std::map<api::GroupKind, ServedKind>& servedKinds() const { return m_servedKinds; }
    bool servesGroup(std::string_view group) const;

    bool isReadOnly() const { return m_isReadOnly; }
    void setReadOnly(bool isReadOnly);
    /// How its scheduler ranks nodes, which no API shows: the user says.
    engine::Scoring scoring() const { return m_scoring; }
    void setScoring(engine::Scoring scoring) { m_scoring = scoring; }

    /// Where its GPU metrics are, as UsageSource::parse() reads it. Empty if they are to be found.
    const QString& prometheus() const { return m_prometheus; }
    void setPrometheus(const QString& address);

    /// Begins to connect or load. After a failure it tries again at once, and asks for a new login if one is needed.
    virtual void start() = 0;
    /// Says that the user is waiting to see this kind, so that it may be loaded before the others.
    virtual void hurry(api::GroupKind /*kind*/) {}

    /// The whole object, of which the snapshot keeps only a part.
    virtual void fetch(const api::ObjectRef& ref, QObject* context, Callback<Value> done) = 0;
    /// Newest first.
    virtual void fetchEvents(const api::ObjectRef& subject, QObject* context,
                             Callback<std::vector<api::Event>> done) = 0;
    /// Lists a kind afresh, whole objects with their apiVersion and kind. `consume` gets them a page at a time.
    virtual void fetchAll(api::GroupKind kind, QObject* context, std::function<void(std::vector<Value>)> consume,
                          Callback<void> done) = 0;
    /// Follows any served kind for as long as `context` lives. `consume` gets it once it is listed, and after each
    /// batch of changes. Unless overridden, it gets the objects of snapshot().
    virtual void watchKind(api::GroupKind kind, WatchForm form, QObject* context, const WatchConsumer& consume);
    /// The OpenAPI v3 document that describes an API version.
    virtual void fetchOpenApi(const std::string& apiVersion, QObject* context,
                              Callback<std::shared_ptr<const Value>> done) = 0;
    /// Whether the user may apply a verb (create, update, patch, delete) to a kind. A hint: the write decides.
    /// A subresource follows the verb: create/eviction.
    virtual void checkAccess(const std::string& verb, api::GroupKind kind, Atom ns, QObject* context,
                             Callback<bool> done) = 0;

    /// Gives `consume` the last lines of a log, and then new ones until the container ends. If `consume` falls behind,
    /// older lines are dropped and counted. LogSubscription keeps them for a view. A snapshot refuses.
    virtual void streamLog(const LogSource& source, QObject* context, const LogConsumer& consume, Callback<void> done);

    /// What its GPUs do and have done. NotServed where nothing measures them.
    virtual void readUsage(const UsageQuery& query, QObject* context, Callback<UsageAnswer> done);

    /// Sends the write once. A read-only cluster refuses all but dry runs. No error or warning quotes a Secret's
    /// values.
    void write(Write write, QObject* context, Callback<Written> done);

signals:
    void snapshotChanged(const std::vector<claimboard::api::ObjectChange>& changes);
    void statusChanged();
    void servedKindsChanged();
    void readOnlyChanged();
    void prometheusChanged();

protected:
    Cluster(QString id, QString name, QObject* parent);

    virtual void performWrite(Write write, QObject* context, Callback<Written> done) = 0;

    void publish(api::SnapshotPtr snapshot);
    /// For changes that have been worked out on another thread.
    void publish(api::SnapshotPtr snapshot, const std::vector<api::ObjectChange>& changes);
    void setStatus(Status status);
    void setServedKinds(const std::vector<ServedKind>& kinds);

    /// Delivers a result that is already known, from the event loop, and only if `context` still exists.
    template <typename T>
    void reply(QObject* context, Callback<T> done, std::type_identity_t<Result<T>> result)
    {
        deliver(context, [done = std::move(done), result = std::move(result)]() mutable { done(std::move(result)); });
    }

private:
    void deliver(QObject* context, std::function<void()> call);

    QString m_id;
    QString m_name;
    api::SnapshotPtr m_snapshot;
    Status m_status;
    std::map<api::GroupKind, ServedKind> m_servedKinds;
    bool m_isReadOnly = false;
    QString m_prometheus;
    engine::Scoring m_scoring = engine::Scoring::Spread;
};

} // namespace claimboard::cluster

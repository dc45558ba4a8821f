#pragma once

#include "base/text.h"
#include "cluster/export/snapshotexport.h"
#include "cluster/remote/remotecluster.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"
#include "support/controlplane.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::testing {

using State = cluster::Status::State;

inline constexpr int patienceMs = 90'000;

/// Waits for a condition about a cluster, and shows that cluster's status if it never holds.
#define AWAIT(subject, condition)                                                                                      \
    QVERIFY2(QTest::qWaitFor([&] { return static_cast<bool>(condition); }, claimboard::testing::patienceMs),           \
             qPrintable(claimboard::testing::describe(subject)))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

/// Retries come quickly. Time limits stay long, since a busy machine must not look like a dead server.
cluster::RemoteOptions quickOptions();
/// The current context of a kubeconfig, started.
std::unique_ptr<cluster::RemoteCluster> connectTo(const QString& kubeconfig,
                                                  cluster::RemoteOptions options = quickOptions());

/// Sets an environment variable for as long as it lives.
class ScopedVariable
{
public:
    ScopedVariable(const char* name, const QString& value);
    ~ScopedVariable();
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char* m_name;
    QByteArray m_before;
};

/// A kubeconfig for the plane. `user` and `cluster` are members of YAML flow maps.
QString kubeconfigFor(const ControlPlane& plane, const QString& user, const QString& cluster = {});
/// Applies a file of the checkout.
Result<> applyFile(ControlPlane& plane, const char* relativePath);

QString describe(const cluster::Cluster& subject);
inline bool isIn(const cluster::Cluster& subject, State state)
{
    return subject.status().state == state;
}
/// In order, with spaces between them.
QString namesOf(const cluster::Cluster& subject, api::GroupKind kind = api::kind::ResourceClaim);

Value manifest(std::string_view yaml);
/// A v1 claim for one device.
Value claimNamed(const std::string& name, const std::string& ns = "default");
std::string claimPath(const std::string& name, const std::string& ns = "default");

/// Calls `begin` with a context and a callback, and waits for that callback.
template <typename T, typename Begin>
Result<T> resultOf(Begin begin)
{
    QObject context;
    std::optional<Result<T>> result;
    begin(&context, [&](Result<T> given) { result = std::move(given); });
    if (!QTest::qWaitFor([&] { return result.has_value(); }, patienceMs))
        return Error{.category = Error::Category::Cancelled, .message = QStringLiteral("No answer came.")};
    return std::move(*result);
}

Result<cluster::Written> send(cluster::Cluster& target, const cluster::Write& write);
Result<Value> fetch(cluster::Cluster& source, const api::ObjectRef& ref);
/// Saves a snapshot into `text`, and reads that back.
Result<std::vector<Document>> exported(cluster::Cluster& source, cluster::SnapshotFormat format, std::string& text);
cluster::Write creationOf(const Value& object);
api::ObjectRef claimRef(const std::string& name);

} // namespace claimboard::testing

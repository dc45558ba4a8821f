#include "harness.h"

namespace claimboard::testing {

cluster::RemoteOptions quickOptions()
{
    using cluster::Milliseconds;
    cluster::RemoteOptions options;
    options.timings.batch = Milliseconds(1);
    options.timings.firstRetry = Milliseconds(20);
    options.timings.longestRetry = Milliseconds(200);
    options.timings.poll = Milliseconds(200);
    options.timings.rediscovery = Milliseconds(500);
    return options;
}

std::unique_ptr<cluster::RemoteCluster> connectTo(const QString& kubeconfig, cluster::RemoteOptions options)
{
    const Result<cluster::KubeContext> context = cluster::Kubeconfig::load(kubeconfig).choose();
    if (!context)
        qFatal("%s", qPrintable(context.error().toString()));
    auto remote = std::make_unique<cluster::RemoteCluster>(*context, std::move(options));
    remote->start();
    return remote;
}

ScopedVariable::ScopedVariable(const char* name, const QString& value)
    : m_name(name)
    , m_before(qgetenv(name))
{
    qputenv(name, value.toLocal8Bit());
}

ScopedVariable::~ScopedVariable()
{
    if (m_before.isNull())
        qunsetenv(m_name);
    else
        qputenv(m_name, m_before);
}

QString kubeconfigFor(const ControlPlane& plane, const QString& user, const QString& cluster)
{
    const QString text = QStringLiteral("{current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}], "
                                        "users: [{name: u, user: {%1}}], clusters: [{name: c, cluster: "
                                        "{server: '%2', certificate-authority: server.crt, %3}}]}")
                             .arg(user, plane.serverUrl(), cluster);
    return writeTestFile(plane.filePath(QString::fromLatin1(QTest::currentTestFunction())), text.toUtf8());
}

Result<> applyFile(ControlPlane& plane, const char* relativePath)
{
    return plane.applyAll(readTestFile(sourcePath(QString::fromLatin1(relativePath))).toStdString());
}

QString describe(const cluster::Cluster& subject)
{
    const cluster::Status& status = subject.status();
    QStringList lines{QStringLiteral("state %1").arg(static_cast<int>(status.state)), status.signInPrompt};
    if (status.error)
        lines.append(status.error->toString());
    for (const auto& entry : status.kindErrors)
        lines.append(entry.second.message);
    return (lines + status.warnings).join(u'\n');
}

QString namesOf(const cluster::Cluster& subject, api::GroupKind kind)
{
    QStringList names;
    for (const auto& entry : subject.snapshot()->table(kind))
        names.append(toQString(entry.first.name));
    return names.join(u' ');
}

Value manifest(std::string_view yaml)
{
    const Result<Value> value = parseYaml(yaml);
    if (!value)
        qFatal("%s", qPrintable(value.error().toString()));
    return *value;
}

Value claimNamed(const std::string& name, const std::string& ns)
{
    Value claim = manifest("{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, spec: {devices: {requests: "
                           "[{name: gpu, exactly: {deviceClassName: gpu}}]}}}");
    claim.set("metadata", Value::object({{"name", name}, {"namespace", ns}}));
    return claim;
}

std::string claimPath(const std::string& name, const std::string& ns)
{
    return concat("/apis/resource.k8s.io/v1/namespaces/", ns, "/resourceclaims/", name);
}

Result<cluster::Written> send(cluster::Cluster& target, const cluster::Write& write)
{
    return resultOf<cluster::Written>([&](QObject* context, auto done) { target.write(write, context, done); });
}

Result<Value> fetch(cluster::Cluster& source, const api::ObjectRef& ref)
{
    return resultOf<Value>([&](QObject* context, auto done) { source.fetch(ref, context, done); });
}

Result<std::vector<Document>> exported(cluster::Cluster& source, cluster::SnapshotFormat format, std::string& text)
{
    const cluster::SnapshotSink sink = [&](std::string_view piece) {
        text += piece;
        return Result<>();
    };
    const Result<> outcome = resultOf<void>(
        [&](QObject* context, auto done) { cluster::exportSnapshot(source, format, sink, context, done); });
    return outcome ? parseDocuments(text) : outcome.error();
}

cluster::Write creationOf(const Value& object)
{
    return {.target = {api::kindOf(object), object["metadata"]["namespace"].atom()}, .body = object};
}

api::ObjectRef claimRef(const std::string& name)
{
    return {api::kind::ResourceClaim, Atom("default"), name};
}

} // namespace claimboard::testing

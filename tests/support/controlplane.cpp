#include "support/controlplane.h"

#include "base/text.h"
#include "manifest/documents/documents.h"
#include "manifest/json/json.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"

#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

#include <array>

#include <unistd.h>

namespace claimboard::testing {

namespace {

constexpr int programsMissing = 77;
constexpr int requestTimeoutMs = 90'000;

QString partName(Part part)
{
    constexpr std::array names{"etcd", "apiserver", "scheduler", "controllers"};
    return QString::fromLatin1(names.at(static_cast<std::size_t>(part)));
}

QProcessEnvironment environmentFor(const ControlPlaneOptions& options)
{
    QStringList parts;
    for (const Part part : options.parts)
        parts.append(partName(part));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("XDG_CACHE_HOME"), userCacheFolder());
    // micromamba finds its channels and proxies in the user's own home folder.
    environment.insert(QStringLiteral("HOME"), userHomeFolder());
    environment.insert(QStringLiteral("PARTS"), parts.join(u' '));
    environment.insert(QStringLiteral("ADMISSION"), options.admissionPlugins);
    environment.insert(QStringLiteral("SCORING"), options.packs ? QStringLiteral("MostAllocated") : QString());
    environment.remove(QStringLiteral("GATES"));
    if (options.gates)
        environment.insert(QStringLiteral("GATES"), *options.gates);
    return environment;
}

} // namespace

ControlPlane::ControlPlane(ControlPlaneOptions options)
    : m_options(std::move(options))
{
}

ControlPlane::~ControlPlane()
{
    m_holder.closeWriteChannel();
    m_holder.waitForFinished();
}

QString ControlPlane::filePath(const QString& name) const
{
    return m_folder.filePath(QStringLiteral("plane/") + name);
}

Result<> ControlPlane::start()
{
    m_holder.setProcessEnvironment(environmentFor(m_options));
    // In a session of its own, it outlives a signal to the test's process group for long enough to clean up.
    m_holder.setChildProcessModifier([] { ::setsid(); });
    m_holder.start(QStringLiteral("bash"), {sourcePath(QStringLiteral("tests/support/control-plane")),
                                            QStringLiteral("hold"), filePath({}), m_options.version});
    if (const Result<> ready = awaitAnswer(); !ready)
        return ready;

    QFile file(kubeconfig());
    if (!file.open(QIODevice::ReadOnly))
        return Error::badInput(file.errorString());
    const Result<Value> config = parseYaml(file.readAll().toStdString());
    if (!config)
        return config.error();
    m_serverUrl = toQString((*config)["clusters"].at(0)["cluster"]["server"].text());
    m_token = (*config)["users"].at(0)["user"]["token"].string();
    return {};
}

Result<> ControlPlane::awaitAnswer()
{
    QEventLoop loop;
    QObject::connect(&m_holder, &QProcess::readyReadStandardOutput, &loop, &QEventLoop::quit);
    QObject::connect(&m_holder, &QProcess::stateChanged, &loop, &QEventLoop::quit);
    while (!m_holder.canReadLine() && m_holder.state() != QProcess::NotRunning)
        loop.exec();
    if (!m_holder.readLine().isEmpty())
        return {};
    return Error{.category =
                     m_holder.exitCode() == programsMissing ? Error::Category::NotFound : Error::Category::Server,
                 .message = QStringLiteral("The control plane failed: ") +
                            QString::fromLocal8Bit(m_holder.readAllStandardError())};
}

Result<> ControlPlane::command(const char* verb, Part part)
{
    m_network.reset(); // Its connections may not survive.
    m_holder.write(QByteArray(verb) + ' ' + partName(part).toLatin1() + '\n');
    return awaitAnswer();
}

Result<> ControlPlane::kill(Part part)
{
    return command("stop", part);
}

Result<> ControlPlane::revive(Part part)
{
    return command("start", part);
}

Result<> ControlPlane::freeze(Part part)
{
    return command("freeze", part);
}

Result<> ControlPlane::thaw(Part part)
{
    return command("thaw", part);
}

Result<Value> ControlPlane::request(const char* method, std::string_view path, const Value& body,
                                    const char* contentType)
{
    const Result<QByteArray> answer =
        requestText(method, path, body.isNull() ? QByteArray() : QByteArray::fromStdString(toJson(body)), contentType);
    return answer ? parseJson(answer->toStdString()) : answer.error();
}

Result<QByteArray> ControlPlane::requestText(const char* method, std::string_view path, const QByteArray& body,
                                             const char* contentType)
{
    if (!m_network) {
        m_network = std::make_unique<QNetworkAccessManager>();
        m_network->setProxy(QNetworkProxy::NoProxy);
    }
    QNetworkRequest request(QUrl(m_serverUrl + toQString(path)));
    QSslConfiguration tls = request.sslConfiguration();
    tls.setCaCertificates(QSslCertificate::fromPath(filePath(QStringLiteral("server.crt"))));
    request.setSslConfiguration(tls);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setTransferTimeout(requestTimeoutMs);
    request.setRawHeader("Authorization", QByteArray::fromStdString("Bearer " + m_token));
    request.setRawHeader("Content-Type", contentType);
    request.setRawHeader("User-Agent", "claimboard-tests");

    const std::unique_ptr<QNetworkReply> reply(m_network->sendCustomRequest(request, method, body));
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QByteArray answer = reply->readAll();
    if (status >= 200 && status < 300)
        return answer;
    return Error{.category = status == 404 ? Error::Category::NotFound : Error::Category::Server,
                 .message = toQString(concat(method, " ", path, ": ", answer.constData(), " ")) + reply->errorString(),
                 .httpStatus = status};
}

Result<Value> ControlPlane::get(std::string_view path)
{
    return request("GET", path);
}

Result<Value> ControlPlane::patch(std::string_view path, const Value& mergePatch)
{
    return request("PATCH", path, mergePatch, "application/merge-patch+json");
}

Result<Value> ControlPlane::remove(std::string_view path)
{
    return request("DELETE", concat(path, "?gracePeriodSeconds=0"));
}

Result<std::string> ControlPlane::pathOf(const Value& manifest)
{
    const std::string_view apiVersion = manifest["apiVersion"].text();
    const std::string base = concat(apiVersion == "v1" ? "/api/" : "/apis/", apiVersion);
    Value& resource = m_resources[concat(base, "/", manifest["kind"].text())];
    if (resource.isNull()) {
        const Result<Value> served = get(base);
        if (!served)
            return served.error();
        for (const Value& entry : (*served)["resources"].items()) {
            if (entry["kind"] == manifest["kind"] && entry["name"].text().find('/') == std::string_view::npos)
                resource = entry;
        }
    }
    if (resource.isNull())
        return Error::badInput(toQString(concat(base, " does not serve ", manifest["kind"].text())));

    const std::string_view ns = manifest["metadata"]["namespace"].text();
    const std::string scope =
        resource["namespaced"].toBool() ? concat("/namespaces/", ns.empty() ? "default" : ns) : "";
    return concat(base, scope, "/", resource["name"].text(), "/", manifest["metadata"]["name"].text());
}

Result<Value> ControlPlane::apply(Value manifest)
{
    const Result<std::string> path = pathOf(manifest);
    if (!path)
        return path.error();
    for (const char* field : {"uid", "resourceVersion", "creationTimestamp", "generation", "managedFields"})
        manifest.edit("metadata").take(field);
    const Value status = manifest.take("status");
    Result<Value> applied =
        request("PATCH", *path + "?fieldManager=claimboard-tests&force=true", manifest, "application/apply-patch+yaml");
    if (!applied || status.members().empty())
        return applied;
    return patch(*path + "/status", Value::object({{"status", status}}));
}

Result<> ControlPlane::applyAll(std::string_view manifests)
{
    const Result<std::vector<Document>> documents = parseDocuments(manifests);
    if (!documents)
        return documents.error();
    for (const Document& document : *documents) {
        if (const Result<Value> applied = apply(document.value); !applied)
            return applied.error();
    }
    return {};
}

bool excusesTest(const Error& error)
{
    return error.category == Error::Category::NotFound && qEnvironmentVariableIsEmpty("CI");
}

} // namespace claimboard::testing

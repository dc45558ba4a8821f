#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <QProcess>
#include <QStringList>
#include <QTemporaryDir>

#include <map>
#include <memory>
#include <optional>

class QNetworkAccessManager;

namespace claimboard::testing {

enum class Part { Etcd, ApiServer, Scheduler, Controllers };

struct ControlPlaneOptions {
    QString version = QStringLiteral("1.34.3"); ///< Or 1.30.3, 1.31.4, 1.32.3, 1.33.4.
    std::vector<Part> parts{Part::Etcd, Part::ApiServer, Part::Scheduler, Part::Controllers};
    /// As --feature-gates takes them. Unset turns on all of DRA; empty gives the release's defaults.
    std::optional<QString> gates;
    QString admissionPlugins; ///< To turn on, as --enable-admission-plugins takes them.
    bool packs = false;       ///< The scheduler scores with MostAllocated.
};

/// A real Kubernetes control plane on loopback, without kubelets. It ends with this object, or with the process.
///
/// Every call blocks, but runs the event loop meanwhile. Requests are made as an administrator through Qt Network, so
/// they are a witness that shares no code with the product's client. Paths are the API's: /api/v1/nodes/node-0.
class ControlPlane
{
public:
    explicit ControlPlane(ControlPlaneOptions options = {});
    ~ControlPlane();
    Q_DISABLE_COPY_MOVE(ControlPlane)

    /// The error is NotFound, with advice, where the programs cannot be had. See CLAIMBOARD_START_OR_SKIP.
    Result<> start();

    QString kubeconfig() const { return filePath(QStringLiteral("kubeconfig")); }
    /// The user "limited", who has no roles.
    QString limitedKubeconfig() const { return filePath(QStringLiteral("limited.kubeconfig")); }
    /// The administrator "certified", who has a client certificate.
    QString certificateKubeconfig() const { return filePath(QStringLiteral("certificate.kubeconfig")); }
    QString contextName() const { return QStringLiteral("local-") + m_options.version; }
    /// One of its files: server.crt (also good for the name control-plane.test), client.crt, client.key, PART.log.
    QString filePath(const QString& name) const;
    QString serverUrl() const { return m_serverUrl; }
    std::string adminToken() const { return m_token; }

    Result<> kill(Part part);
    /// Starts a part that was killed, or left out. For the API server it waits until that is ready.
    Result<> revive(Part part);
    Result<> freeze(Part part);
    Result<> thaw(Part part);

    /// Creates or updates an object, and then its status if it has one. The namespace defaults to "default".
    Result<Value> apply(Value manifest);
    /// The same for each object of a YAML or JSON text.
    Result<> applyAll(std::string_view manifests);
    Result<Value> get(std::string_view path);
    Result<Value> patch(std::string_view path, const Value& mergePatch);
    /// Without a grace period, since no kubelet would end a pod.
    Result<Value> remove(std::string_view path);
    /// An answer of 300 or more is an error that has its httpStatus.
    Result<Value> request(const char* method, std::string_view path, const Value& body = {},
                          const char* contentType = "application/json");
    /// The same without JSON on either side.
    Result<QByteArray> requestText(const char* method, std::string_view path, const QByteArray& body = {},
                                   const char* contentType = "application/json");
    Result<std::string> pathOf(const Value& manifest);

private:
    Result<> command(const char* verb, Part part);
    Result<> awaitAnswer();

    ControlPlaneOptions m_options;
    QTemporaryDir m_folder;
    QProcess m_holder;
    QString m_serverUrl;
    std::string m_token;
    std::unique_ptr<QNetworkAccessManager> m_network;
    std::map<std::string, Value> m_resources;
};

/// Whether a failure to start excuses a test: the programs are missing, and this is not CI.
bool excusesTest(const Error& error);

} // namespace claimboard::testing

/// Starts a control plane from a test function or initTestCase(), or ends that as skipped or failed.
#define CLAIMBOARD_START_OR_SKIP(plane)                                                                                \
    do {                                                                                                               \
        const claimboard::Result<> planeStarted = (plane).start();                                                     \
        if (!planeStarted && claimboard::testing::excusesTest(planeStarted.error()))                                   \
            QSKIP(qPrintable(planeStarted.error().toString()));                                                        \
        if (!planeStarted)                                                                                             \
            QFAIL(qPrintable(planeStarted.error().toString()));                                                        \
    } while (false)

/// QVERIFY for a Result, which shows the error.
#define CLAIMBOARD_VERIFY_OK(expression)                                                                               \
    do {                                                                                                               \
        const auto& verifiedResult = (expression);                                                                     \
        QVERIFY2(verifiedResult, verifiedResult ? "" : qPrintable(verifiedResult.error().toString()));                 \
    } while (false)

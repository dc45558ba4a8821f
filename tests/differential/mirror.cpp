#include "differential/mirror.h"

#include "manifest/json/json.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace claimboard::testing {

Mirror::Mirror(const ControlPlane& plane)
{
    for (const char* path : {"api/v1/namespaces",
                             "api/v1/nodes",
                             "api/v1/pods",
                             "api/v1/services",
                             "api/v1/persistentvolumes",
                             "api/v1/persistentvolumeclaims",
                             "api/v1/resourcequotas",
                             "api/v1/limitranges",
                             "apis/apps/v1/deployments",
                             "apis/apps/v1/replicasets",
                             "apis/apps/v1/statefulsets",
                             "apis/apps/v1/daemonsets",
                             "apis/batch/v1/jobs",
                             "apis/policy/v1/poddisruptionbudgets",
                             "apis/storage.k8s.io/v1/storageclasses",
                             "apis/storage.k8s.io/v1/csinodes",
                             "apis/scheduling.k8s.io/v1/priorityclasses",
                             "apis/node.k8s.io/v1/runtimeclasses",
                             "apis/resource.k8s.io/v1/deviceclasses",
                             "apis/resource.k8s.io/v1/resourceslices",
                             "apis/resource.k8s.io/v1/resourceclaims",
                             "apis/resource.k8s.io/v1/resourceclaimtemplates"})
        watch(plane, path);
}

void Mirror::watch(const ControlPlane& plane, const char* path)
{
    // A manager opens only six connections to a server.
    auto* network = new QNetworkAccessManager(this);
    network->setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request(QUrl(plane.serverUrl() + toQString(concat("/", path, "?watch=true&resourceVersion=0"))));
    QSslConfiguration tls = request.sslConfiguration();
    tls.setCaCertificates(QSslCertificate::fromPath(plane.filePath(QStringLiteral("server.crt"))));
    request.setSslConfiguration(tls);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setRawHeader("Authorization", QByteArray::fromStdString("Bearer " + plane.adminToken()));

    QNetworkReply* reply = network->get(request);
    connect(reply, &QNetworkReply::readyRead, this, [this, reply] {
        while (reply->canReadLine()) {
            if (Result<Value> event = parseJson(reply->readLine().toStdString()))
                receive(*std::move(event));
            else
                m_failure = event.error().toString();
        }
    });
    connect(reply, &QNetworkReply::finished, this, [this, reply] {
        m_failure = QStringLiteral("The watch of %1 ended: %2").arg(reply->url().path(), reply->errorString());
    });
}

void Mirror::receive(Value event)
{
    Value object = event.take("object");
    object.edit("metadata").take("managedFields");
    const Value& ns = object["metadata"]["namespace"];
    const std::string scenario = ns.isNull() ? labelOf(object, "scenario") : ns.string();
    const std::string key = keyOf(object);
    const bool isPod = object["kind"].text() == "Pod";
    for (const Value& condition : object["status"]["conditions"].items()) {
        if (condition["reason"].text() == "PreemptionByScheduler")
            m_preempted.insert(object["metadata"]["uid"].string());
    }

    Objects& objects = m_scenarios[scenario];
    if (event["type"].text() == "DELETED") {
        objects.erase(key);
        ++m_changes[scenario];
        return;
    }
    Value& known = objects[key];
    const bool isRefusedAgain = isPod && nodeOf(object).empty() && hasCondition(known, "PodScheduled", "False") &&
                                known["metadata"]["annotations"] == object["metadata"]["annotations"] &&
                                known["status"]["nominatedNodeName"] == object["status"]["nominatedNodeName"];
    m_changes[scenario] += isRefusedAgain ? 0 : 1;
    if (isPod || object["kind"].text() == "PersistentVolumeClaim")
        m_changed.emplace(scenario, key);
    known = std::move(object);
}

std::vector<const Value*> Mirror::allNodes() const
{
    std::vector<const Value*> nodes;
    for (const auto& entry : m_scenarios)
        std::ranges::copy(allOf(entry.second, "Node"), std::back_inserter(nodes));
    return nodes;
}

std::vector<Value> Mirror::takeChanged()
{
    std::vector<Value> changed;
    for (const auto& [scenario, key] : std::exchange(m_changed, {})) {
        if (const auto found = of(scenario).find(key); found != of(scenario).end())
            changed.push_back(found->second);
    }
    return changed;
}

} // namespace claimboard::testing

#include "api/codec/decode.h"
#include "cluster/remote/remotecluster.h"
#include "manifest/documents/documents.h"
#include "support/controlplane.h"
#include "support/testrunner.h"
#include "ui/preview/previewpanel.h"
#include "ui/shell/resourcetree.h"
#include "ui/windowfixture.h"

#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// The lists and the tree against a real API server.
class LiveClusterTest : public QObject
{
    Q_OBJECT

    testing::ControlPlane m_plane{{.parts = {testing::Part::Etcd, testing::Part::ApiServer}}};

    Result<> addClaim(const QString& ns, const QString& name)
    {
        return m_plane.applyAll(uR"(
            {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: %2, namespace: %1},
             spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}})"_s.arg(ns, name)
                                    .toStdString());
    }

    /// With the retry delays shortened.
    static cluster::Cluster* openImpatiently(testing::WindowFixture& window)
    {
        const cluster::Timings timings{.longestRetry = std::chrono::seconds(1), .rediscovery = std::chrono::seconds(1)};
        return window.open(new cluster::RemoteCluster(*window.catalog().kubeconfig().choose(), {.timings = timings}));
    }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(R"(
            {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: claim-reader},
             rules: [{apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [get, list, watch]}]})"));
        for (const QString& ns : {u"red"_s, u"green"_s, u"blue"_s, u"secret"_s}) {
            CLAIMBOARD_VERIFY_OK(
                m_plane.applyAll(u"{apiVersion: v1, kind: Namespace, metadata: {name: %1}}"_s.arg(ns).toStdString()));
            CLAIMBOARD_VERIFY_OK(addClaim(ns, ns + u"-claim"_s));
            if (ns == u"secret")
                continue;
            CLAIMBOARD_VERIFY_OK(m_plane.applyAll(uR"(
                {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: reader, namespace: %1},
                 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: claim-reader},
                 subjects: [{kind: User, name: limited}]})"_s.arg(ns)
                                                      .toStdString()));
        }
    }

    void whatIfAndThePreviewAskTheServer()
    {
        // Only the server knows this rule.
        const QString pod =
            u"apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec: {dnsPolicy: None, containers: [{name: c, image: i}]}\n"_s;
        testing::WindowFixture window(m_plane.kubeconfig());
        cluster::Cluster* live = window.openContext();
        QVERIFY(live);
        live->setReadOnly(true);
        QVERIFY(window.go("whatif") && window.click("Add change") && window.click(u"Add from YAML…"));
        QVERIFY(window.type("Manifests", pod) && window.click("Add"));
        QVERIFY(window.waitForText("spec.dnsConfig"));

        const Value manifest = parseDocuments(pod.toStdString())->front().value;
        ui::PreviewPanel panel;
        panel.setQuestion(live, {api::decode(manifest, Atom("default"))}, {manifest});
        QVERIFY(window.waitFor(u"the preview"_s, [&] { return panel.isSettled(); }));
        QVERIFY2(panel.answer()->detail.contains(u"spec.dnsConfig"), qPrintable(panel.answer()->detail));
    }

    void followsChangesAndDeletes()
    {
        testing::WindowFixture window(m_plane.kubeconfig());
        QVERIFY(window.openContext() && window.go("resourceclaims"));
        CLAIMBOARD_VERIFY_OK(addClaim(u"default"_s, u"fleeting"_s));
        QVERIFY(window.clickItem("fleeting") && window.click("Delete"));
        QVERIFY(window.shows(u"In cluster "_s + m_plane.contextName()) && window.click("Delete"));
        QVERIFY(window.waitForText("Deleted fleeting"));
        const auto gone = m_plane.get("/apis/resource.k8s.io/v1/namespaces/default/resourceclaims/fleeting");
        QVERIFY(!gone && gone.error().httpStatus == 404);
    }

    void saysForbiddenAndNeverEmpty()
    {
        testing::WindowFixture window(m_plane.limitedKubeconfig());
        QVERIFY(window.openContext() && window.go("resourceslices"));
        QVERIFY(window.waitForText("You are forbidden to list Resource Slices"));
        QVERIFY(window.shows("list and watch on resourceslices.resource.k8s.io") && !window.shows("There are no"));
        QVERIFY(window.go("nodes") && window.waitForText("You are forbidden to list Nodes"));
        QVERIFY(window.go("nodes/node-0") && window.waitForText("node-0 could not be read"));
    }

    void showsAUsersFewNamespacesAndWhatTheyMayNotDo()
    {
        testing::WindowFixture window(m_plane.limitedKubeconfig());
        QVERIFY(window.openContext() && window.go("clusters"));
        QVERIFY(window.click(u"Options of "_s + m_plane.contextName()) && window.type("Namespaces", "red, green blue"));
        window.press(Qt::Key_Return);

        QVERIFY(window.go("resourceclaims"));
        for (const char* claim : {"red-claim", "green-claim", "blue-claim"})
            QVERIFY(window.waitForText(claim));
        QVERIFY(window.waitForText("Only some of the Resource Claims") && !window.shows("secret-claim"));

        QVERIFY(window.clickItem("red-claim"));
        const QWidget* remove = window.find("Delete");
        QVERIFY(window.waitFor(u"the refusal"_s, [&] { return !remove->isEnabled(); }));
        QVERIFY(remove->accessibleDescription().contains(u"\"delete resourceclaims\" in namespace red"));
    }

    void changesTheTreeAsAnApiComesAndGoes()
    {
        testing::WindowFixture window(m_plane.kubeconfig());
        QVERIFY(openImpatiently(window));
        const auto hasItem = [&] {
            return testing::textsOf(*window.find<ui::ResourceTree>()).contains(u"GPU Cluster");
        };
        QVERIFY(!hasItem());
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(R"(
            {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
             metadata: {name: gpuclusters.nvidia.com},
             spec: {group: nvidia.com, scope: Cluster, names: {kind: GPUCluster, plural: gpuclusters},
                    versions: [{name: v1alpha1, served: true, storage: true,
                                schema: {openAPIV3Schema: {type: object}}}]}})"));
        QVERIFY(window.waitFor(u"the item"_s, hasItem));
        CLAIMBOARD_VERIFY_OK(
            m_plane.remove("/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gpuclusters.nvidia.com"));
        QVERIFY(window.waitFor(u"the item to go"_s, [&] { return !hasItem(); }));
    }

    void marksItsDataStaleUntilTheServerIsBack()
    {
        testing::WindowFixture window(m_plane.kubeconfig());
        QVERIFY(openImpatiently(window) && window.go("resourceclaims/red/red-claim"));
        CLAIMBOARD_VERIFY_OK(m_plane.kill(testing::Part::ApiServer));
        QVERIFY(window.waitForText("is stale since"));
        QVERIFY(window.go("resourceclaims") && window.shows("is stale since") && window.shows("red-claim"));
        QVERIFY(!window.texts().contains(u"Live"));

        CLAIMBOARD_VERIFY_OK(m_plane.revive(testing::Part::ApiServer));
        CLAIMBOARD_VERIFY_OK(addClaim(u"red"_s, u"afterwards"_s));
        QVERIFY(window.waitForText("afterwards") && window.waitForNoText("is stale since"));
    }
};

CLAIMBOARD_TEST(LiveClusterTest)
#include "liveclustertest.moc"

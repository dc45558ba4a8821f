#include "app/plugin.h"
#include "support/controlplane.h"
#include "support/monitoring.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// `why --prometheus`, with a real Prometheus and a real API server.
class IdleHoldersTest : public QObject
{
    Q_OBJECT

    static constexpr const char* waitingPod = R"(
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu},
 spec: {selectors: [{cel: {expression: "'uuid' in device.attributes['gpu.nvidia.com']"}}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: next, namespace: lab},
 spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: next, namespace: lab},
 spec: {containers: [{name: main, image: app}], resourceClaims: [{name: gpu, resourceClaimName: next}]}})";

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}}};
    Monitoring m_monitoring;

    PluginRun why(const QString& prometheus) const
    {
        return runPlugin("why pod/next -n lab --kubeconfig",
                         {m_plane.kubeconfig(), QStringLiteral("--prometheus"), prometheus});
    }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        const Result<> started = m_monitoring.start(QStringLiteral("127.0.0.1"));
        if (!started && excusesTest(started.error()))
            QSKIP(qPrintable(started.error().toString()));
        CLAIMBOARD_VERIFY_OK(started);
        const QByteArray lab = readTestFile(sourcePath(QStringLiteral("tests/cluster/usage/gpulab.yaml")));
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(lab.toStdString()));
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(waitingPod));
    }

    void namesTheIdleHolderAndNotTheBusyOne()
    {
        const PluginRun run = why(QStringLiteral("http://127.0.0.1:%1").arg(m_monitoring.prometheusPort()));
        QVERIFY2(run.status == 1 && run.out.contains("Stop Pod lab/notebook") &&
                     !run.out.contains("Stop Pod lab/train"),
                 (run.err + run.out).data());
    }

    void aMissingSourceCostsOnlyThatFix()
    {
        const PluginRun run = why(QStringLiteral("lab/nothing:9090"));
        QVERIFY2(run.status == 1 && run.out.contains("DevicesInUse") && !run.out.contains("idle") &&
                     run.err.contains("lab/nothing:9090"),
                 (run.err + run.out).data());
    }
};

CLAIMBOARD_TEST(IdleHoldersTest)

#include "idleholderstest.moc"

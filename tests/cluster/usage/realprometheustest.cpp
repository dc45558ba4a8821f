#include "base/text.h"
#include "cluster/remote/harness.h"
#include "cluster/usage/gpuhours.h"
#include "cluster/usage/join.h"
#include "inventory/inventorybuilder.h"
#include "support/monitoring.h"
#include "support/testrunner.h"

#include <QTest>

#include <algorithm>
#include <cmath>

namespace claimboard::testing {

/// Usage from a real Prometheus, for the objects of a real API server.
class RealPrometheusTest : public QObject
{
    Q_OBJECT

    using Query = cluster::UsageQuery;
    using SourceKind = cluster::UsageSource::Kind;

    static constexpr std::chrono::hours day{24};
    static constexpr const char* inOwnNetwork = "CLAIMBOARD_OWN_NETWORK";

    static Result<cluster::UsageAnswer> ask(cluster::Cluster& live, Query query)
    {
        query.end = query.end != 0 ? query.end : QDateTime::currentSecsSinceEpoch();
        return resultOf<cluster::UsageAnswer>(
            [&](QObject* context, auto done) { live.readUsage(query, context, done); });
    }

    static cluster::Usage joined(const cluster::Cluster& live, const cluster::UsageAnswer& present)
    {
        return cluster::joinUsage(
            std::make_shared<const engine::Inventory>(engine::InventoryBuilder().take(live.snapshot())),
            present.readings, QDateTime::currentSecsSinceEpoch());
    }

    static void verifyHours(const cluster::UsageTotals& totals, std::string_view name, double held, double used)
    {
        const auto found =
            std::ranges::find(totals.workloads, name, [](const cluster::GpuHours& hours) { return hours.holder.name; });
        QVERIFY2(found != totals.workloads.end(), name.data());
        QVERIFY2(
            std::abs(found->held / held - 1) < 0.01 && std::abs(found->used / used - 1) < 0.01,
            concat(name, " held ", std::to_string(found->held), " and used ", std::to_string(found->used)).c_str());
    }

    /// The API server's proxy refuses loopback, so the test runs again in a network of its own, with another address.
    static void runInOwnNetwork()
    {
        QProcess again;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QString::fromLatin1(inOwnNetwork), QStringLiteral("198.51.100.7"));
        environment.insert(QStringLiteral("XDG_CACHE_HOME"), userCacheFolder());
        again.setProcessEnvironment(environment);
        again.setProcessChannelMode(QProcess::MergedChannels);
        again.start(
            QStringLiteral("unshare"),
            {QStringLiteral("--map-root-user"), QStringLiteral("--net"), QStringLiteral("sh"), QStringLiteral("-ec"),
             QStringLiteral(
                 R"(PATH=$PATH:/sbin; ip link set lo up; ip address add "$CLAIMBOARD_OWN_NETWORK" dev lo; exec "$@")"),
             QStringLiteral("sh"), QCoreApplication::applicationFilePath(), QStringLiteral("realprometheustest"),
             QString::fromLatin1(QTest::currentTestFunction())});
        again.waitForFinished(-1);
        const QByteArray output = again.readAll();
        if (!output.contains("Start testing") && excusesTest({.category = Error::Category::NotFound}))
            QSKIP(("It needs unshare, ip and user namespaces. " + output).constData());
        QVERIFY2(again.exitCode() == 0 && output.contains("3 passed"), output.constData());
    }

private slots:
    void getsKnownHoursBack()
    {
        Monitoring monitoring;
        const Result<> started = monitoring.start(QStringLiteral("127.0.0.1"));
        if (!started && excusesTest(started.error()))
            QSKIP(qPrintable(started.error().toString()));
        CLAIMBOARD_VERIFY_OK(started);
        ControlPlane plane({.parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        CLAIMBOARD_VERIFY_OK(applyFile(plane, "tests/cluster/usage/gpulab.yaml"));
        const auto live = connectTo(plane.kubeconfig());
        AWAIT(*live, isIn(*live, State::Live));
        QCOMPARE(ask(*live, {}).error().category, Error::Category::NotServed);

        const auto at = [](quint16 port) {
            return cluster::UsageSource{SourceKind::Url, "http://127.0.0.1:" + std::to_string(port)};
        };
        const Result<cluster::UsageAnswer> present = ask(*live, {.source = at(monitoring.prometheusPort())});
        CLAIMBOARD_VERIFY_OK(present);
        const cluster::Usage usage = joined(*live, *present);
        QCOMPARE(usage.heldDevices().size(), 4U);
        QCOMPARE(usage.idleDevices().size(), 1U);
        QCOMPARE(usage.idlePods(), (std::set<api::ObjectKey>{{Atom("lab"), "notebook"}}));
        QVERIFY(std::abs(usage.time - 6 * 3600 - usage.idleDevices().front()->idleSince) < 700);
        const auto unit = [&](const char* name) { return usage.of({Atom("gpu.nvidia.com"), Atom("a"), Atom(name)}); };
        QCOMPARE(unit("gpu-0").use, 0.8);
        QCOMPARE(unit("gpu-0").newXid, 48);
        QCOMPARE(unit("gpu-1").newXid, 0);

        const Result<cluster::UsageAnswer> period = ask(*live, cluster::periodQuery(usage, present->source, day));
        CLAIMBOARD_VERIFY_OK(period);
        const cluster::UsageTotals totals = cluster::totalsOf(usage, *period, day);
        QCOMPARE(totals.workloads.size(), 5U);
        verifyHours(totals, "train", 24, 19.2);
        verifyHours(totals, "notebook", 24, 9);
        verifyHours(totals, "small", 24 * 3 / 7.0, 7.2);
        verifyHours(totals, "web", 24, 9.6);
        verifyHours(totals, "sweep", 20, 5);

        // A large cluster is sampled coarsely, and still counts a shared GPU once.
        Query coarse = cluster::periodQuery(usage, present->source, day);
        coarse.devices = 5000;
        const Result<cluster::UsageAnswer> sampled = ask(*live, coarse);
        CLAIMBOARD_VERIFY_OK(sampled);
        verifyHours(cluster::totalsOf(usage, *sampled, day), "web", 24, 9.6);

        const cluster::Meter meter{cluster::Vendor::Nvidia, {"GPU-0", ""}};
        const Result<cluster::UsageAnswer> trend =
            ask(*live, {.topic = Query::Topic::Trend,
                        .source = present->source,
                        .meters = {meter, {meter.vendor, {"\"} or {UUID=~\".*", ""}}}});
        CLAIMBOARD_VERIFY_OK(trend);
        QCOMPARE(trend->use.size(), 1U);
        QVERIFY(std::ssize(trend->use.at(meter)) >= cluster::stepsOfTrend);
        QCOMPARE(trend->memory.at(meter).back().value, 2.0 * (1 << 30));

        // What is no Prometheus says so, and has been sent no credential.
        const Result<cluster::UsageAnswer> wrong = ask(*live, {.source = at(monitoring.exporterPort())});
        QVERIFY(!wrong && wrong.error().message.contains(u"not one of Prometheus"));
        QVERIFY(monitoring.requests().contains("/api/v1/label") &&
                !monitoring.requests().toLower().contains("authorization"));
    }

    void reachesBothThroughTheProxy()
    {
        const QString host = qEnvironmentVariable(inOwnNetwork);
        if (host.isEmpty())
            return runInOwnNetwork();
        Monitoring monitoring;
        CLAIMBOARD_VERIFY_OK(monitoring.start(host, 9400));
        ControlPlane plane({.parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_VERIFY_OK(plane.start());
        for (const char* file :
             {"tests/cluster/usage/gpulab.yaml", "packaging/rbac/viewer.yaml", "packaging/rbac/metrics.yaml"})
            CLAIMBOARD_VERIFY_OK(applyFile(plane, file));
        CLAIMBOARD_VERIFY_OK(plane.applyAll(QStringLiteral(R"(
{apiVersion: v1, kind: Pod, metadata: {name: nvidia-dcgm-exporter-a, labels: {app: nvidia-dcgm-exporter}},
 spec: {nodeName: a, containers: [{name: main, image: app}]}, status: {phase: Running, podIP: %1, podIPs: [{ip: %1}]}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: views},
 roleRef: {kind: ClusterRole, name: claimboard-viewer}, subjects: [{kind: User, name: limited}]})")
                                                .arg(host)
                                                .toStdString()));
        const auto live = connectTo(plane.limitedKubeconfig());
        AWAIT(*live, isIn(*live, State::Live) && live->snapshot()->table(api::kind::Pod).size() == 6);
        QVERIFY(ask(*live, {}).error().nextStep.contains(u"claimboard-metrics"));

        CLAIMBOARD_VERIFY_OK(plane.applyAll(
            "{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: measures}, "
            "roleRef: {kind: ClusterRole, name: claimboard-metrics}, subjects: [{kind: User, name: limited}]}"));
        AWAIT(*live, ask(*live, {}));
        const Result<cluster::UsageAnswer> scraped = ask(*live, {});
        QCOMPARE(scraped->source.kind, SourceKind::Exporters);
        QCOMPARE(joined(*live, *scraped).of({Atom("gpu.nvidia.com"), Atom("a"), Atom("gpu-0")}).use, 0.8);
        QVERIFY(!monitoring.requests().toLower().contains("authorization"));

        CLAIMBOARD_VERIFY_OK(plane.applyAll(QStringLiteral(R"(
{apiVersion: v1, kind: Endpoints, metadata: {name: prometheus-operated},
 subsets: [{addresses: [{ip: %1, targetRef: {kind: Pod, namespace: default, name: nvidia-dcgm-exporter-a}}], ports: [{name: web, port: %2}]}]}
---
{apiVersion: v1, kind: Service, metadata: {name: prometheus-operated}, spec: {ports: [{name: web, port: 9090}]}})")
                                                .arg(host)
                                                .arg(monitoring.prometheusPort())
                                                .toStdString()));
        AWAIT(*live, live->snapshot()->find({api::kind::Service, Atom("default"), "prometheus-operated"}));
        const Result<cluster::UsageAnswer> present = ask(*live, {});
        CLAIMBOARD_VERIFY_OK(present);
        QVERIFY2(present->source.address == "default/prometheus-operated:9090",
                 qPrintable(present->warnings.join(u' ')));
        const cluster::Usage usage = joined(*live, *present);
        const Result<cluster::UsageAnswer> period = ask(*live, cluster::periodQuery(usage, present->source, day));
        CLAIMBOARD_VERIFY_OK(period);
        verifyHours(cluster::totalsOf(usage, *period, day), "train", 24, 19.2);
    }
};

CLAIMBOARD_TEST(RealPrometheusTest)

} // namespace claimboard::testing

#include "realprometheustest.moc"

#include "app/plugin.h"
#include "base/files.h"
#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "support/controlplane.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// `why` on workloads that a real control plane leaves stuck. The test writes the status that a kubelet would.
class StuckWorkloadsTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 90'000;

    static std::string podSpec(std::string_view more = {}, int gpus = 1)
    {
        return concat("{containers: [{name: c, image: i, resources: {limits: {example.com/gpu: ", std::to_string(gpus),
                      "}}}], ", more, "}");
    }

    static std::string deployment(std::string_view ns, int replicas, const std::string& spec)
    {
        return concat("---\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: w, namespace: ", ns,
                      "}, spec: {replicas: ", std::to_string(replicas),
                      ", selector: {matchLabels: {app: w}}, template: {metadata: {labels: {app: w}}, spec: ", spec,
                      "}}}\n");
    }

    static std::string job(std::string_view ns, std::string_view more, const std::string& spec)
    {
        return concat("---\n{apiVersion: batch/v1, kind: Job, metadata: {name: w, namespace: ", ns, "}, spec: {", more,
                      "template: {spec: ", spec, "}}}\n");
    }

    static std::string withNamespace(std::string_view ns, const std::string& manifests)
    {
        return concat("{apiVersion: v1, kind: Namespace, metadata: {name: ", ns, "}}\n", manifests);
    }

    Value::Array boundPodsIn(std::string_view ns)
    {
        const Result<Value> list =
            m_plane.get(concat("/api/v1/namespaces/", ns, "/pods?fieldSelector=spec.nodeName!="));
        return list ? (*list)["items"].items() : Value::Array();
    }

    Result<Value> writeStatus(const Value& pod, std::string_view status)
    {
        return m_plane.patch(concat("/api/v1/namespaces/", pod["metadata"]["namespace"].text(), "/pods/",
                                    pod["metadata"]["name"].text(), "/status"),
                             Value::object({{"status", *parseYaml(status)}}));
    }

    Result<Value> warnAbout(const Value& pod, std::string_view reason, std::string_view message)
    {
        const Value& metadata = pod["metadata"];
        const Value subject = Value::object({{"kind", "Pod"},
                                             {"namespace", metadata["namespace"]},
                                             {"name", metadata["name"]},
                                             {"uid", metadata["uid"]}});
        return m_plane.apply(
            Value::object({{"apiVersion", "v1"},
                           {"kind", "Event"},
                           {"metadata", Value::object({{"name", "e"}, {"namespace", metadata["namespace"]}})},
                           {"involvedObject", subject},
                           {"type", "Warning"},
                           {"reason", reason},
                           {"message", message}}));
    }

    PluginRun ask(const std::string& words) const
    {
        return runPlugin(words.c_str(), {QStringLiteral("--kubeconfig"), m_plane.kubeconfig()});
    }

    static QString causeIn(const PluginRun& run)
    {
        return run.status == 1 ? toQString(run.json()["workloads"].at(0)["reasons"].at(0)["code"].text())
                               : QStringLiteral("exit %1 %2").arg(run.status).arg(QString::fromUtf8(run.err));
    }

    /// By name, among all that is stuck, and from a saved snapshot.
    void expectCause(std::string_view ns, std::string_view subject, const QString& code, const char* words)
    {
        const std::string question = concat("why ", subject, " -o json -n ", ns);
        PluginRun run;
        QTRY_VERIFY2_WITH_TIMEOUT((run = ask(question), causeIn(run) == code && run.out.contains(words)),
                                  (run.out + run.err).data(), patience);
        QCOMPARE(causeIn(ask(concat("why -o json -n ", ns))), code);

        const QString path = m_plane.filePath(QStringLiteral("saved.json"));
        const QByteArray saved = ask("snapshot").out;
        QVERIFY(!saved.contains("SECRET"));
        CLAIMBOARD_VERIFY_OK(writeFileAtomically(path, saved.toStdString()));
        const PluginRun later = runPlugin(question.c_str(), {QStringLiteral("--snapshot"), path});
        QCOMPARE(causeIn(later), code);
        QVERIFY2(later.out.contains(words), later.out.data());
    }

    static constexpr std::string_view running = "{phase: Running, conditions: [{type: Ready, status: 'True'}]}";
    ControlPlane m_plane{{.gates = QString()}};

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        CLAIMBOARD_VERIFY_OK(
            m_plane.applyAll("{apiVersion: v1, kind: Node, metadata: {name: large, labels: {size: large}},"
                             " status: {capacity: {pods: '99', example.com/gpu: '50'}}}\n---\n"
                             "{apiVersion: v1, kind: Node, metadata: {name: small, labels: {size: small}},"
                             " spec: {taints: [{key: small, effect: NoSchedule}]}, status: {capacity: {pods: '9', "
                             "example.com/gpu: '2'}}}"));
    }

    void aQuotaKeepsADeploymentShort()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(withNamespace(
            "quota", "---\n{apiVersion: v1, kind: ResourceQuota, metadata: {name: gpus, namespace: quota},"
                     " spec: {hard: {requests.example.com/gpu: '1'}}}\n")));
        const auto isCounted = [&] {
            return (*m_plane.get("/api/v1/namespaces/quota/resourcequotas/gpus"))["status"].contains("used");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isCounted(), patience);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(deployment("quota", 3, podSpec())));
        QTRY_COMPARE_WITH_TIMEOUT(boundPodsIn("quota").size(), 1U, patience);
        CLAIMBOARD_VERIFY_OK(writeStatus(boundPodsIn("quota").front(), running));
        expectCause("quota", "deployment/w", QStringLiteral("QuotaExceeded"), "exceeded quota: gpus");
    }

    void aJobWithoutPodsNamesWhatRefusesThem()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(
            withNamespace("class", job("class", {}, podSpec("restartPolicy: Never, runtimeClassName: nvidia")))));
        expectCause("class", "job/w", QStringLiteral("AdmissionRefused"), "pod rejected: RuntimeClass");
    }

    void aSuspendedJobIsReportedOnlyByName()
    {
        CLAIMBOARD_VERIFY_OK(
            m_plane.applyAll(withNamespace("held", job("held", "suspend: true, ", podSpec("restartPolicy: Never")))));
        QCOMPARE(causeIn(ask("why job/w -n held -o json")), QStringLiteral("Suspended"));
        QCOMPARE(ask("why -n held").status, 0);
    }

    void aBlockedRolloutGoesOnWithTheOfferedStrategy()
    {
        const std::string_view onSmall = "nodeSelector: {size: small}, tolerations: [{operator: Exists}]";
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(withNamespace("roll", deployment("roll", 1, podSpec(onSmall, 2)))));
        QTRY_COMPARE_WITH_TIMEOUT(boundPodsIn("roll").size(), 1U, patience);
        const Value old = boundPodsIn("roll").front();
        CLAIMBOARD_VERIFY_OK(writeStatus(old, running));
        QCOMPARE(ask("why deployment/w -n roll").status, 0);

        const char* path = "/apis/apps/v1/namespaces/roll/deployments/w";
        QTRY_COMPARE_WITH_TIMEOUT((*m_plane.get(path))["status"]["availableReplicas"].toInt(), 1, patience);
        CLAIMBOARD_VERIFY_OK(m_plane.patch(path, *parseYaml("spec: {template: {metadata: {labels: {v: two}}}}")));
        expectCause("roll", "deployment/w", QStringLiteral("RolloutBlocked"), "Recreate");

        CLAIMBOARD_VERIFY_OK(m_plane.patch(path, *parseYaml("spec: {strategy: {rollingUpdate: {maxUnavailable: 1}}}")));
        const std::string oldPath = concat("/api/v1/namespaces/roll/pods/", old["metadata"]["name"].text());
        QTRY_VERIFY_WITH_TIMEOUT((*m_plane.get(oldPath))["metadata"].contains("deletionTimestamp"), patience);
        CLAIMBOARD_VERIFY_OK(m_plane.remove(oldPath));
        QTRY_COMPARE_WITH_TIMEOUT(boundPodsIn("roll").size(), 1U, patience);
        QCOMPARE(ask("why deployment/w -n roll").status, 0);
    }

    void whatTheKubeletReportsIsTheCause_data()
    {
        for (const char* column : {"status", "eventReason", "eventMessage", "code", "words"})
            QTest::addColumn<QByteArray>(column);
        const auto add = [](const char* name, const QByteArray& status, const QByteArray& reason,
                            const QByteArray& message, const QByteArray& code, const QByteArray& words) {
            QTest::newRow(name) << status << reason << message << code << words;
        };
        const auto waiting = [](const char* phase, const char* state) {
            return QByteArray("{phase: ") + phase +
                   ", containerStatuses: [{name: c, image: i, imageID: '', ready: false, " + state + "}]}";
        };
        const QByteArray creating =
            waiting("Pending", "restartCount: 0, state: {waiting: {reason: ContainerCreating}}");
        add("rejected", "{phase: Failed, reason: UnexpectedAdmissionError, message: 'Pod was rejected: GPU is lost'}",
            {}, {}, "KubeletRejected", "GPU is lost");
        add("sandbox", creating, "FailedCreatePodSandBox",
            R"(Failed to create pod sandbox: no free VF, netconf: {"token": "SECRET"})", "SandboxFailed", "no free VF");
        add("mount", creating, "FailedMount",
            R"(MountVolume.SetUp failed for volume "weights" : mount -o password=SECRET)", "VolumeMountFailed",
            "weights");
        add("image", waiting("Pending", "restartCount: 0, state: {waiting: {reason: ErrImagePull, message: SECRET}}"),
            {}, {}, "ContainerFailing", "cannot be pulled");
        add("crash",
            waiting("Running", "restartCount: 17, state: {waiting: {reason: CrashLoopBackOff}}, "
                               "lastState: {terminated: {exitCode: 3, reason: Error, message: SECRET}}"),
            {}, {}, "ContainerFailing", "\"previous\": true");
        add("lost", "{phase: Unknown}", {}, {}, "PodNotRunning", "not ready");
    }

    void whatTheKubeletReportsIsTheCause()
    {
        QFETCH(QByteArray, status);
        QFETCH(QByteArray, eventReason);
        QFETCH(QByteArray, eventMessage);
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, words);
        const std::string ns = QTest::currentDataTag();
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(withNamespace(ns, deployment(ns, 1, podSpec()))));
        QTRY_COMPARE_WITH_TIMEOUT(boundPodsIn(ns).size(), 1U, patience);
        const Value pod = boundPodsIn(ns).front();
        CLAIMBOARD_VERIFY_OK(writeStatus(pod, status.toStdString()));
        if (!eventReason.isEmpty())
            CLAIMBOARD_VERIFY_OK(warnAbout(pod, eventReason.toStdString(), eventMessage.toStdString()));
        expectCause(ns, "deployment/w", QString::fromLatin1(code), words.data());
    }

    void likePodsShareOneDiagnosis()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(withNamespace("alike", deployment("alike", 5, podSpec({}, 64)))));
        QTRY_COMPARE_WITH_TIMEOUT(ask("why -n alike -o json").json()["workloads"].items().size(), 5U, patience);
        const Value workloads = ask("why -n alike -o json").json()["workloads"];
        QVERIFY(workloads.at(4)["sameAs"] == workloads.at(0)["name"]);
        const QByteArray text = ask("why -n alike").out;
        QCOMPARE(text.count("InsufficientResource"), 1);
        QVERIFY2(text.contains("The same holds for 4 more pods"), text.data());
    }

    void aWorkloadThatNoControllerServesIsStuckAfterAWhile()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.kill(Part::Controllers));
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(withNamespace("alone", deployment("alone", 1, podSpec()))));
        QCOMPARE(ask("why -n alone").status, 0);
        const QString early = m_plane.filePath(QStringLiteral("early.json"));
        CLAIMBOARD_VERIFY_OK(writeFileAtomically(early, ask("snapshot").out.toStdString()));
        QTest::qWait(30'000);
        expectCause("alone", "deployment/w", QStringLiteral("PodsNotCreated"), "has 0 of its 1 pod");
        QCOMPARE(runPlugin("why deployment/w -n alone --snapshot", {early}).status, 0);
    }
};

CLAIMBOARD_TEST(StuckWorkloadsTest)

#include "stuckworkloadstest.moc"

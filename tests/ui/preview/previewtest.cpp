#include "api/codec/decode.h"
#include "base/text.h"
#include "manifest/documents/documents.h"
#include "support/testrunner.h"
#include "ui/preview/previewpanel.h"
#include "ui/windowfixture.h"

#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class PreviewTest : public QObject
{
    Q_OBJECT

    static std::vector<api::ObjectPtr> claimFor(std::string_view className, int count)
    {
        const auto documents = parseDocuments(
            concat("{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: probe}, spec: {devices: "
                   "{requests: [{name: gpu, exactly: {deviceClassName: ",
                   className, ", count: ", std::to_string(count), "}}]}}}"));
        return {api::decode(documents->front().value, Atom("default"))};
    }

private slots:
    void theNewestQuestionWins()
    {
        testing::WindowFixture window;
        cluster::Cluster* demo = window.openDemo();
        ui::PreviewPanel panel;
        panel.show();
        panel.setQuestion(demo, claimFor("gpu.nvidia.com", 1));
        panel.setQuestion(demo, claimFor("gpu.nvidia.com", 9));
        QTRY_VERIFY(panel.answer() && panel.isSettled());
        QCOMPARE(panel.answer()->verdict, engine::Verdict::Unschedulable);
        QVERIFY(!panel.answer()->funnels.empty());

        panel.setQuestion(demo, claimFor("fpga.example.com", 1));
        QTRY_VERIFY(panel.isSettled());
        QCOMPARE(panel.answer()->headline, u"Fits on 1 of 16 nodes"_s);
        QCOMPARE(panel.answer()->nodes.front().description(), u"edge-01, Fits, gpu: fpga-2"_s);
    }

    void manyNodesStayAFewRows()
    {
        QString yaml =
            QStringLiteral("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}\n");
        for (int index = 0; index < 400; ++index) {
            yaml +=
                QStringLiteral("---\n{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: n%1}, "
                               "spec: {driver: gpu.example.com, nodeName: n%1, "
                               "pool: {name: n%1, generation: 1, resourceSliceCount: 1}, devices: [{name: a}%2]}}\n")
                    .arg(index)
                    .arg(QLatin1String(index % 2 == 0 ? ", {name: b}" : ""));
        }
        testing::WindowFixture window;
        ui::PreviewPanel panel;
        panel.show();
        panel.setQuestion(window.openYaml(yaml.toUtf8()), claimFor("gpu", 2));
        QTRY_VERIFY(panel.answer() && panel.isSettled());
        QCOMPARE(panel.answer()->headline, u"Fits on 200 of 400 nodes"_s);
        std::size_t nodes = 0;
        for (const views::MapRow& row : panel.answer()->nodes)
            nodes += std::max<std::size_t>(row.memberCount, 1);
        QCOMPARE(nodes, 400U);
        QVERIFY(panel.answer()->nodes.size() < 10);
    }
};

CLAIMBOARD_TEST(PreviewTest)

#include "previewtest.moc"

#include "support/testrunner.h"
#include "ui/windowfixture.h"

#include <QAbstractItemView>
#include <QDirIterator>
#include <QLabel>
#include <QTest>
#include <QTextDocument>

using namespace claimboard;
using namespace Qt::StringLiterals;

class DetailPageTest : public QObject
{
    Q_OBJECT

    static cluster::Cluster* openLab(testing::WindowFixture& window)
    {
        return window.openFiles({testing::sourcePath(u"tests/views/data/lab.yaml"_s)});
    }

private slots:
    void leadsWithWhatPeopleComeFor_data()
    {
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("lead");
        QTest::newRow("node") << QStringLiteral("nodes/h100-01") << QStringLiteral("Hardware");
        QTest::newRow("pod") << QStringLiteral("pods/edge/transcoder-0") << QStringLiteral("Devices");
        QTest::newRow("claim") << QStringLiteral("resourceclaims/batch/shared-l4")
                               << QStringLiteral("Allocated Devices");
    }

    void leadsWithWhatPeopleComeFor()
    {
        QFETCH(QString, route);
        QFETCH(QString, lead);
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go(route));
        const auto topOf = [&](const QString& title) {
            const auto* table = window.find<QAbstractItemView>(title);
            return table ? table->mapTo(window.page(), QPoint()).y() : -1;
        };
        QTRY_VERIFY(topOf(lead) > 0 && topOf(lead) < 200);
        QTRY_VERIFY(topOf(QStringLiteral("Metadata")) > topOf(lead));
    }

    void leadsFromAClaimToAllThatItTouchesAndBack()
    {
        testing::WindowFixture window;
        QVERIFY(openLab(window) && window.go("resourceclaims/lab/held"));
        QVERIFY(window.waitForText("Noticed"));
        for (const char* fact : {"00000000-0000-4000-8000-000000000001", "team=vision", "1 request", "In use"})
            QVERIFY2(window.shows(fact), fact);

        const auto follows = [&](const char* link, const char* rowText, const char* route) {
            return window.clickItem(link, rowText) && window.route() == QLatin1String(route);
        };
        QVERIFY(follows("gpu-0", "gpu.example.com", "resourceslices/node-0-gpus"));
        QVERIFY(follows("node-0", "Reach", "nodes/node-0"));
        QVERIFY(follows("trainer", "Running", "pods/lab/trainer"));
        QVERIFY(follows("lab", "Namespace", "namespaces/lab"));
        QVERIFY(follows("gpu", "spare", "deviceclasses/gpu"));
        QVERIFY(follows("held", "Resource Claim", "resourceclaims/lab/held"));

        QVERIFY(window.click("Back") && window.click("Back"));
        QCOMPARE(window.route(), u"namespaces/lab"_s);
        window.press(Qt::ALT | Qt::Key_Right);
        QCOMPARE(window.route(), u"deviceclasses/gpu"_s);
    }

    void showsAPodsGates()
    {
        testing::WindowFixture window;
        QVERIFY(openLab(window) && window.go("pods/lab/waiter"));
        for (const char* fact : {"example.com/quota", "SchedulingGated", "Not scheduled"})
            QVERIFY2(window.texts().contains(QLatin1String(fact)), fact);
    }

    void saysWhenItsObjectIsMissingOrGoes()
    {
        testing::WindowFixture window;
        cluster::Cluster* lab = openLab(window);
        QVERIFY(lab && window.go("pods/lab/nobody"));
        QVERIFY(window.waitForText("has no Pod named lab/nobody."));

        const api::ObjectRef spare{api::kind::ResourceClaim, Atom("lab"), "spare"};
        QVERIFY(window.go("resourceclaims/lab/spare"));
        lab->write(
            {.verb = cluster::Write::Verb::Delete, .target = spare, .uid = lab->snapshot()->find(spare)->uid.string()},
            this, [](const Result<cluster::Written>& written) { QVERIFY(written); });
        QVERIFY(window.waitForText("lab/spare has been deleted"));
        QVERIFY(!window.texts().contains(u"Delete"));
    }

    void showsMarkupAndControlCharactersAsText()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(R"({apiVersion: v1, kind: Node, metadata: {name: "<i>a&b\e\u202E"}})", u"<h1>.yaml"_s));
        QVERIFY(window.go("nodes") && window.clickItem(u"<i>a&b\x1B\u202E"));
        QVERIFY(window.click("Delete"));
        QVERIFY(window.waitForText(u"Delete Node <i>a&b\u241B\uFFFD?") && window.shows("In cluster <h1>"));

        int toolTips = 0;
        for (const QWidget* widget : window.window().findChildren<QWidget*>()) {
            if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->text().contains(u'<'))
                QCOMPARE(label->textFormat(), Qt::PlainText);
            QVERIFY(!widget->toolTip().contains(u"<h1>"));
            QTextDocument toolTip;
            toolTip.setHtml(widget->toolTip());
            toolTips += toolTip.toPlainText().contains(u"<h1>") ? 1 : 0;
        }
        QVERIFY(toolTips > 0);
    }

    void showsTheSlicesOfRealDumps()
    {
        const QString folder = testing::sharedDataPath(u"dranet"_s);
        if (folder.isEmpty())
            QSKIP("The dumps are not here.");
        testing::WindowFixture window;
        int dumps = 0;
        for (QDirIterator files(folder, {u"*slice*.yaml"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++dumps) {
            const cluster::Cluster* dump = window.openFiles({files.next()});
            QVERIFY2(dump, qPrintable(files.filePath()));
            for (const api::ResourceSlice* slice : dump->snapshot()->all<api::ResourceSlice>()) {
                window.context().open(*dump, slice->ref());
                QVERIFY(window.waitForText(slice->driver.string()));
                QVERIFY(slice->devices.empty() || window.shows(slice->devices.back().name.string()));
            }
        }
        QVERIFY(dumps > 0);
    }
};

CLAIMBOARD_TEST(DetailPageTest)
#include "detailpagetest.moc"

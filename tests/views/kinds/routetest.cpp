#include "views/kinds/route.h"

#include "support/testrunner.h"
#include "views/kinds/kindtable.h"

#include <QTest>

using namespace claimboard;

class RouteTest : public QObject
{
    Q_OBJECT

private slots:
    void parses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("ns");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* text, const char* ns, const char* expected) {
            QTest::addRow("%s -n '%s'", text, ns) << QByteArray(text) << QByteArray(ns) << QByteArray(expected);
        };
        row("whatif", "", "whatif");
        row("Pods/", "", "pods");
        row("pods/lab", "", "pods/lab");
        row("pod/lab/probe", "other", "pods/lab/probe");
        row("pods/probe", "lab", "pods/lab/probe");
        row("pods", "lab", "pods/lab");
        row("nodes/node-0", "lab", "nodes/node-0");
        row("nodes/lab/node-0", "", "\"nodes/lab/node-0\" has too many parts: write nodes/NAME.");
        row("secrets", "", "There is no page \"secrets\".");
        row("overview/lab", "", "There is no page \"overview/lab\".");
    }

    void parses()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, ns);
        QFETCH(QByteArray, expected);
        const Result<views::Route> route = views::Route::parse(QString::fromUtf8(text), Atom(ns.toStdString()));
        QCOMPARE((route ? route->toString() : route.error().message).toUtf8(), expected);
    }

    void leadsToEveryKind()
    {
        for (const views::KindInfo& kind : views::kindTable()) {
            const api::ObjectRef ref{kind.kind, kind.isNamespaced() ? Atom("lab") : Atom(), "one"};
            const Result<views::Route> route = views::Route::parse(views::Route::object(ref).toString());
            QVERIFY2(route && route->ref() == ref, qPrintable(kind.singular()));
        }
    }
};

CLAIMBOARD_TEST(RouteTest)
#include "routetest.moc"

#include "cluster/remote/harness.h"

#include "cluster/remote/watch/wire.h"
#include "cluster/remote/writeplan.h"
#include "manifest/json/json.h"

#include <QRandomGenerator>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

class WireTest : public QObject
{
    Q_OBJECT

    const ServedKind m_claims{api::kind::ResourceClaim, "resource.k8s.io/v1", {}, "resourceclaims"};

    static std::string json(QByteArray withSingleQuotes) { return withSingleQuotes.replace('\'', '"').toStdString(); }

    Result<std::vector<WireObject>> itemsOf(std::string_view page) const
    {
        std::vector<WireObject> items;
        const Result<> read = readPageItems(page, m_claims, [&](WireObject item) { items.push_back(std::move(item)); });
        if (!read)
            return read.error();
        return items;
    }

private slots:
    void completesItemsAndDropsManagedFields()
    {
        const std::string page =
            json("{ 'items': [ {'metadata': {'managedFields': [{'a': '}\\\\'}], 'name': 'a\\'['}} ],\n"
                 "'metadata': {'continue': 'next', 'resourceVersion': '9'} }\n");
        QCOMPARE(readPageHead(page)->continueToken, "next");
        QCOMPARE(toJson(itemsOf(page)->at(0).manifest),
                 json("{'apiVersion':'resource.k8s.io/v1','kind':'ResourceClaim','metadata':{'name':'a\\'['}}"));
        QVERIFY(itemsOf(json("{'items':null}"))->empty());
    }

    void noCutPageIsAList()
    {
        const std::string page = toJson(ScriptedServer::claimList({"a", "b"}));
        for (std::size_t size = 0; size < page.size(); ++size)
            QVERIFY2(!itemsOf(std::string_view(page).substr(0, size)), page.substr(0, size).c_str());
        QCOMPARE(itemsOf(page)->size(), 2U);
    }

    void salvagesWhatCanBeRead_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::newRow("2^64") << QByteArray("18446744073709551616");
        QTest::newRow("half a pair") << QByteArray("'\\ud800'");
        QTest::newRow("not UTF-8") << QByteArray("'\xff'");
        QTest::newRow("deep") << QByteArray(1500, '[') + QByteArray(1500, ']');
    }

    void salvagesWhatCanBeRead()
    {
        QFETCH(QByteArray, value);
        const QByteArray opaque = "'spec':{'config':[{'opaque':{'driver':'d','parameters':{'x':" + value + "}}}]}";
        const auto items = itemsOf(json("{'items':[{'metadata':{'name':'a'}," + opaque + "},{'metadata':{'name':'b'}," +
                                        opaque + ",'status':" + value + "},{'metadata':{'name':'c'}}]}"));
        CLAIMBOARD_VERIFY_OK(items);
        QCOMPARE(items->at(0).unreadableField, "spec.config[0].opaque.parameters");
        QCOMPARE(items->at(0).manifest["spec"]["config"].at(0)["opaque"]["driver"].text(), "d");
        QVERIFY(items->at(0).isSound());
        QVERIFY(!items->at(1).isSound());
        QVERIFY(!items->at(2).unreadableField);
    }

    void aDamagedEventIsAnErrorOrHasAName()
    {
        QRandomGenerator random(7);
        const QByteArray line = ScriptedServer::event("ADDED", claimNamed("a")).trimmed();
        int accepted = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray damaged = line;
            for (int i = 0; i <= round % 3; ++i)
                damaged[random.bounded(static_cast<int>(line.size()))] = "{}[]\",:\\ x\xff"[random.bounded(12)];
            const Result<WatchEvent> event = readWatchEvent(damaged.toStdString(), m_claims);
            QVERIFY2(!event || event->object.hasName(), damaged.constData());
            accepted += event ? 1 : 0;
        }
        QVERIFY(accepted > 0 && accepted < 3000);
    }

    void refusesAnEndlessLine()
    {
        LineSplitter lines;
        const auto accept = [](std::string_view) { return Result<>(); };
        CLAIMBOARD_VERIFY_OK(lines.feed(std::string(LineSplitter::lineLimitMiB << 20U, 'x'), accept));
        VERIFY_CONTAINS(lines.feed("x", accept).error().message, u"16 MiB");
    }

    void noNameReachesAnotherObject_data()
    {
        QTest::addColumn<QByteArray>("ns");
        QTest::addColumn<QByteArray>("name");
        for (const char* name : {"", ".", "..", "a/b", "a%2Fb"}) {
            QTest::addRow("name '%s'", name) << QByteArray("default") << QByteArray(name);
            QTest::addRow("namespace '%s'", name) << QByteArray(name) << QByteArray("a");
        }
    }

    void noNameReachesAnotherObject()
    {
        QFETCH(QByteArray, ns);
        QFETCH(QByteArray, name);
        const Write removal{
            .verb = Write::Verb::Delete, .target = {m_claims.kind, Atom(ns.constData()), name.constData()}, .uid = "u"};
        QCOMPARE(planWrite(removal, m_claims, Atom("default")).error().category, Error::Category::BadInput);
    }

    void refusesUnguardedWrites()
    {
        QCOMPARE(planWrite({Write::Verb::Delete, claimRef("a")}, m_claims, {}).error().place.field, u"metadata.uid");
        QCOMPARE(planWrite({Write::Verb::Replace, claimRef("a"), claimNamed("a")}, m_claims, {}).error().place.field,
                 u"metadata.resourceVersion");
    }
};

CLAIMBOARD_TEST(WireTest)
#include "wiretest.moc"

#include "api/filesource.h"
#include "base/text.h"
#include "manifest/json/json.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/windowfixture.h"
#include "views/drafts/draftstore.h"

#include <QHeaderView>
#include <QTableView>
#include <QTest>

using namespace Qt::StringLiterals;

namespace claimboard::testing {

/// What 1.0.0 stored opens whole.
class UpgradeTest : public QObject
{
    Q_OBJECT

    static QString samplePath(const QString& name) { return sourcePath(u"tests/ui/release-1.0.0/"_s + name); }
    static Value jsonOf(const QString& path) { return *parseJson(readTestFile(path).toStdString()); }

    static int columnOf(const QTableView& table, const QString& title)
    {
        for (int column = 0; column < table.model()->columnCount(); ++column) {
            if (table.model()->headerData(column, Qt::Horizontal) == title)
                return column;
        }
        return -1;
    }

private slots:
    void settings()
    {
        WindowFixture window;
        const QString path = window.filePath(u"settings.json"_s);
        window.restart([&] { writeTestFile(path, readTestFile(samplePath(u"settings.json"_s))); });
        const views::Settings& settings = window.settings();
        QVERIFY(!settings.loadError());
        QCOMPARE(settings.theme(), views::ThemeChoice::Dark);
        QCOMPARE(settings.language(), u"en"_s);
        QCOMPARE(settings.extraPath(), u"~/bin"_s);
        QCOMPARE(settings.cluster(u"context:production"_s),
                 (views::ClusterPreferences{
                     .colour = u"red"_s, .isReadOnly = true, .namespaces = {u"lab"_s, u"serving"_s}}));
        QVERIFY(ui::MainWindow(window.catalog(), {}).isMaximized());

        window.catalog().restore();
        QVERIFY(window.clusters().selected());
        QCOMPARE(window.clusters().selected()->id(), u"demo"_s);
        QVERIFY(window.go("nodes") && window.waitForText("l4-02"));
        QVERIFY(window.texts().contains(u"Resource Claims") && !window.texts().contains(u"Namespaces"));
        const auto* table = window.page()->findChild<QTableView*>();
        QVERIFY(table->isColumnHidden(columnOf(*table, u"CPU"_s)));
        QCOMPARE(table->columnWidth(columnOf(*table, u"Memory"_s)), 173);
        QCOMPARE(table->horizontalHeader()->sortIndicatorSection(), columnOf(*table, u"Name"_s));
        QCOMPARE(table->horizontalHeader()->sortIndicatorOrder(), Qt::DescendingOrder);

        // Saving again loses nothing.
        window.restart();
        Value saved = jsonOf(path);
        const Value original = jsonOf(samplePath(u"settings.json"_s));
        saved.edit("memory").set("window", original["memory"]["window"]);
        saved.edit("menu").take("computedomains"); // The demo checks each item of DRA that has no choice yet.
        QVERIFY2(saved == original, toJson(saved).c_str());
    }

    void draft()
    {
        const QTemporaryDir before;
        QVERIFY(QFile::copy(samplePath(u"draft.json"_s), before.filePath(u"draft.json"_s)));
        const views::DraftStore::Contents contents = views::DraftStore(before.path()).load();
        QCOMPARE(contents.drafts.size(), 1U);
        QVERIFY(contents.drafts.front().kind == api::kind::ResourceClaim);

        // Every field has been read if every field is written again.
        const QTemporaryDir after;
        QVERIFY(views::DraftStore(after.path()).save(contents.drafts.front()));
        QCOMPARE(toQString(toJson(jsonOf(after.filePath(u"draft.json"_s)))),
                 toQString(toJson(jsonOf(samplePath(u"draft.json"_s)))));
    }

    void snapshot()
    {
        WindowFixture window;
        const cluster::Cluster* cluster = window.openFiles({samplePath(u"snapshot.json"_s)});
        QVERIFY(cluster);
        QCOMPARE(cluster->status().warnings, QStringList());
        const api::Snapshot& snapshot = *cluster->snapshot();
        const Value list = jsonOf(samplePath(u"snapshot.json"_s));
        const Value& info = list["items"].at(0);
        for (const Value& item : list["items"].items()) {
            const api::ObjectRef ref{api::kindOf(item), item["metadata"]["namespace"].atom(),
                                     item["metadata"]["name"].string()};
            QVERIFY2(&item == &info || snapshot.find(ref), ref.name.c_str());
        }

        QCOMPARE(snapshot.release().toString(), "1.34.3");
        QCOMPARE(api::formatTime(snapshot.fileSource()->taken), info["metadata"]["creationTimestamp"].string());
        const std::map<std::string_view, api::Gate> gates{
            {"Enabled", api::Gate::On}, {"Disabled", api::Gate::Off}, {"Unconfirmed", api::Gate::Unconfirmed}};
        for (const auto& [name, state] : info["featureGates"].members()) {
            const auto feature = std::ranges::find(api::features(), name, &api::FeatureInfo::gateName);
            QVERIFY2(feature != api::features().end() &&
                         snapshot.release().gate(feature->feature) == gates.at(state.text()),
                     std::string(name).c_str());
        }
        QCOMPARE(snapshot.coverage(api::kind::GpuCluster), api::Coverage::Forbidden);
        QCOMPARE(snapshot.coverage(api::kind::PodGroup), api::Coverage::NotServed);
        QVERIFY(window.go("pods/lab/stuck") && window.waitForText("4 of them held"));
    }

    void routes()
    {
        for (const QString& text :
             u"overview whatif poolstatus extendedresources settings clusters appearance resourceclaims/lab/a "
             "resourceclaimtemplates/lab resourceslices/a podschedulingreadinesses deviceclasses devicetaintrules "
             "resourceclasses resourceclaimparameters nodes/a namespaces gpuclusters deployments pods podgroups"_s
                 .split(u' ')) {
            const Result<views::Route> route = views::Route::parse(text);
            QCOMPARE(route ? route->toString() : route.error().message, text);
        }
    }
};

CLAIMBOARD_TEST(UpgradeTest)

} // namespace claimboard::testing

#include "upgradetest.moc"

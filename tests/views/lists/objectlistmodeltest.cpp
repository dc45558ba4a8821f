#include "views/lists/objectlistmodel.h"

#include "api/resource/claim.h"
#include "cluster/cluster.h"
#include "support/testrunner.h"
#include "views/clusters/clusterset.h"
#include "views/lists/listexport.h"
#include "views/settings/settings.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace claimboard;
using namespace Qt::StringLiterals;

namespace {

/// Publishes exactly the batches that a test makes.
class PuppetCluster : public cluster::Cluster
{
public:
    explicit PuppetCluster(const QString& name)
        : Cluster(name, name, nullptr)
    {
    }

    void put(const char* ns, const std::string& name, api::Time created = 1, bool isAllocated = false)
    {
        auto claim = std::make_shared<api::ResourceClaim>();
        claim->kind = api::kind::ResourceClaim;
        claim->ns = Atom(ns);
        claim->name = name;
        claim->created = created;
        if (isAllocated)
            claim->allocation.emplace();
        m_builder.put(claim);
    }
    void remove(const char* ns, const std::string& name)
    {
        m_builder.remove({api::kind::ResourceClaim, Atom(ns), name});
    }
    void commit() { publish(m_builder.build()); }

    void start() override {}
    void hurry(api::GroupKind kind) override { hurriedKind = kind; }
    void fetch(const api::ObjectRef&, QObject*, cluster::Callback<Value>) override {}
    void fetchEvents(const api::ObjectRef&, QObject*, cluster::Callback<std::vector<api::Event>>) override {}
    void fetchAll(api::GroupKind, QObject*, std::function<void(std::vector<Value>)>, cluster::Callback<void>) override
    {
    }
    void fetchOpenApi(const std::string&, QObject*, cluster::Callback<std::shared_ptr<const Value>>) override {}
    void checkAccess(const std::string&, api::GroupKind, Atom, QObject*, cluster::Callback<bool>) override {}

    api::GroupKind hurriedKind;

protected:
    void performWrite(cluster::Write, QObject*, cluster::Callback<cluster::Written>) override {}

private:
    api::SnapshotBuilder m_builder;
};

} // namespace

class ObjectListModelTest : public QObject
{
    Q_OBJECT

    using Role = views::ListColumn::Role;

    /// The list of claims in two clusters.
    struct Bench {
        Bench()
        {
            clusters.add(east);
            clusters.add(west);
        }

        /// Resuming catches up at once.
        void commit()
        {
            east->commit();
            west->commit();
            model.setPaused(false);
        }

        QTemporaryDir folder;
        views::Settings settings{folder.filePath(u"settings.json"_s)};
        views::ClusterSet clusters{settings};
        PuppetCluster* east = new PuppetCluster(u"east"_s);
        PuppetCluster* west = new PuppetCluster(u"west"_s);
        views::ObjectListModel model{*views::findKind(api::kind::ResourceClaim), clusters};
        QAbstractItemModelTester tester{&model};
    };

    static QString names(const views::ObjectListModel& model)
    {
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts.append(model.index(row, model.columnOf(Role::Name)).data().toString());
        return texts.join(u", ");
    }

    static bool haveTheSameRows(const views::Listing& left, const views::Listing& right)
    {
        const auto identity = [](const views::ListRow& row) { return std::pair(row.group(), row.object); };
        return left.matchCount == right.matchCount && std::ranges::equal(left.rows, right.rows, {}, identity, identity);
    }

private slots:
    void sortsSearchesAndGroups()
    {
        Bench bench;
        views::ObjectListModel& model = bench.model;
        bench.west->put("lab", "job-1", 30);
        bench.east->put("lab", "job-10", 10, true);
        bench.east->put("lab", "job-2", 40);
        bench.east->put("ops", "agent", 20);
        bench.commit();
        QCOMPARE(names(model), u"job-2, job-10, agent, job-1"_s);

        model.sort(model.columnOf(Role::Created), Qt::DescendingOrder);
        QCOMPARE(names(model), u"job-2, job-1, agent, job-10"_s);
        model.setSearch(u"PENDING job"_s);
        QCOMPARE(names(model), u"job-2, job-1"_s);
        model.setSearch(u"ns:ops"_s);
        QCOMPARE(names(model), u"agent"_s);

        model.setSearch({});
        model.setTree(true);
        QCOMPARE(names(model), u"east (3), lab (2), job-2, job-10, ops (1), agent, west (1), lab (1), job-1"_s);
        model.setCollapsed(0, true);
        QCOMPARE(names(model), u"east (3), west (1), lab (1), job-1"_s);
        bench.clusters.close(bench.west);
        QCOMPARE(names(model), u"east (3)"_s);
    }

    void agreesWithAFreshListAfterAnyChanges_data()
    {
        QTest::addColumn<bool>("isTree");
        QTest::addColumn<QString>("search");
        QTest::newRow("flat") << false << QString();
        QTest::newRow("flat and searched") << false << u"allocated"_s;
        QTest::newRow("tree") << true << QString();
        QTest::newRow("tree and searched") << true << u"pending"_s;
    }

    void agreesWithAFreshListAfterAnyChanges()
    {
        QFETCH(bool, isTree);
        QFETCH(QString, search);
        Bench bench;
        views::ObjectListModel& model = bench.model;
        model.setTree(isTree);
        model.setSearch(search);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        std::mt19937 random(7);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };

        for (int round = 0; round < 120; ++round) {
            if (round % 10 == 0)
                model.sort(below(model.columnCount()), below(2) ? Qt::AscendingOrder : Qt::DescendingOrder);
            const QPersistentModelIndex kept = model.index(below(model.rowCount() + 1), 0);
            if (kept.isValid() && !model.rowAt(kept.row()).object && round % 3 == 0)
                model.setCollapsed(kept.row(), below(2));
            const api::ObjectPtr chosen = kept.isValid() ? model.objectAt(kept.row()) : nullptr;
            const cluster::Cluster* home = chosen ? model.rowAt(kept.row()).cluster : nullptr;

            for (int change = below(8); change >= 0; --change) {
                PuppetCluster* cluster = below(2) ? bench.east : bench.west;
                const char* ns = below(4) ? "lab" : "ops";
                const std::string name = "job-" + std::to_string(below(12));
                if (below(5) < 2)
                    cluster->remove(ns, name);
                else
                    cluster->put(ns, name, below(5), below(2));
            }
            bench.commit();

            const views::Listing fresh = makeListing(model.kind().kind, model.query(), model.listing().sources);
            QVERIFY(haveTheSameRows(model.listing(), fresh));
            QCOMPARE(model.listing().sources.front().snapshot, bench.east->snapshot());
            const api::ObjectPtr successor = chosen ? home->snapshot()->find(chosen->ref()) : nullptr;
            if (successor && std::ranges::count(fresh.rows, successor.get(), &views::ListRow::object) == 1)
                QVERIFY(kept.isValid() && model.objectAt(kept.row()) == successor);
            else if (chosen)
                QVERIFY(!kept.isValid());
        }
        QVERIFY(resets.isEmpty());
    }

    void worksALongListOutElsewhereAndAnswersTheLastQuestion()
    {
        Bench bench;
        for (int i = 0; i < 3000; ++i)
            bench.east->put("lab", "job-" + std::to_string(i));
        bench.commit();
        QVERIFY(bench.model.isBusy());
        bench.model.setSearch(u"job-1"_s);
        bench.model.setSearch(u"job-2999"_s);
        bench.west->put("lab", "job-29990");
        bench.west->commit();
        QTRY_COMPARE_WITH_TIMEOUT(names(bench.model), u"job-2999, job-29990"_s, 60'000);
    }

    void hurriesItsKindOnlyWhileShown()
    {
        Bench bench;
        QCOMPARE(bench.east->hurriedKind, api::kind::ResourceClaim);

        bench.model.setPaused(true);
        auto* north = new PuppetCluster(u"north"_s);
        bench.clusters.add(north);
        QVERIFY(north->hurriedKind.isEmpty());
        bench.model.setPaused(false);
        QCOMPARE(north->hurriedKind, api::kind::ResourceClaim);
    }

    void exportsWhatMatchesAsText()
    {
        Bench bench;
        bench.east->put("lab", "=cmd(),\"x\"", 86'400);
        bench.east->put("ops", "other");
        bench.commit();
        bench.model.setTree(true);
        bench.model.setSearch(u"ns:lab"_s);
        bench.model.setCollapsed(0, true);
        QCOMPARE(listAsCsv(bench.model.kind(), bench.model.query(), bench.model.listing().sources),
                 QByteArray("\xEF\xBB\xBF"
                            "Cluster,Namespace,Name,State,Device Class,Devices,Node,Creation Time\r\n"
                            "east,lab,\"'=cmd(),\"\"x\"\"\",Pending,,,,1970-01-02T00:00:00Z\r\n"));
    }
};

CLAIMBOARD_TEST(ObjectListModelTest)
#include "objectlistmodeltest.moc"

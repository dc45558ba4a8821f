#include "simulation/kueue/quotatree.h"
#include "api/codec/decode.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::testing {

class QuotaTreeTest : public QObject
{
    Q_OBJECT

    /// A name in capitals is a cohort. Each has `in`, `nominal`, `borrow`, `lend` and `used`, or some of them.
    static api::SnapshotPtr clusterOf(const Value& holders)
    {
        api::SnapshotBuilder builder;
        for (const auto& [name, holder] : holders.members()) {
            const bool isCohort = name.front() < 'a';
            const Value quota = Value::object({{"name", "gpu"},
                                               {"nominalQuota", holder["nominal"].toInt()},
                                               {"borrowingLimit", holder["borrow"]},
                                               {"lendingLimit", holder["lend"]}});
            const Value flavor = Value::object({{"name", "a"}, {"resources", Value::array({quota})}});
            Value manifest = Value::object({{"kind", isCohort ? "Cohort" : "ClusterQueue"}});
            manifest.edit("metadata").set("name", name);
            manifest.edit("spec").set(isCohort ? "parentName" : "cohortName", holder["in"]);
            manifest.edit("spec").edit("resourceGroups").append(Value::object({{"flavors", Value::array({flavor})}}));
            builder.put(api::decode(manifest));
        }
        return builder.build();
    }

    const api::FlavorResource m_gpus{Atom("a"), Atom("gpu")};

private slots:
    void givesWhatIsAvailable_data()
    {
        QTest::addColumn<QByteArray>("holders");
        QTest::addColumn<int>("now");
        QTest::addColumn<int>("whenIdle");
        const auto row = [](const char* name, const char* holders, int now, int whenIdle) {
            QTest::newRow(name) << QByteArray(holders) << now << whenIdle;
        };
        row("alone", "{q: {nominal: 8, used: 3}, r: {nominal: 9}}", 5, 8);
        row("overdrawn", "{q: {nominal: 2, used: 3}}", 0, 2);
        row("borrowing", "{q: {in: C, nominal: 4, used: 5}, r: {in: C, nominal: 6, used: 2}}", 3, 10);
        row("its own is lent out", "{q: {in: C, nominal: 4}, r: {in: C, nominal: 6, used: 9}}", 1, 10);
        row("a borrowing limit", "{q: {in: C, nominal: 4, borrow: 2, used: 5}, r: {in: C, nominal: 6}}", 1, 6);
        row("no borrowing", "{q: {in: C, nominal: 4, borrow: 0}, r: {in: C, nominal: 6}}", 4, 4);
        row("the other's lending limit", "{q: {in: C, nominal: 4}, r: {in: C, nominal: 6, lend: 1}}", 5, 5);
        row("the lender uses what it keeps first", "{q: {in: C}, r: {in: C, nominal: 6, lend: 2, used: 4}}", 2, 2);
        row("and then what it lends", "{q: {in: C}, r: {in: C, nominal: 6, lend: 2, used: 5}}", 1, 2);
        row("what it keeps is safe", "{q: {in: C, nominal: 4, lend: 1}, r: {in: C, nominal: 6, used: 7}}", 3, 10);
        row("both limits", "{q: {in: C, nominal: 4, lend: 1, borrow: 2, used: 2}, r: {in: C, nominal: 6}}", 4, 6);
        row("a cohort's own quota", "{C: {nominal: 5}, q: {in: C, nominal: 1}, r: {in: C, used: 2}}", 4, 6);
        row("across nested cohorts",
            "{A: {in: R}, B: {in: R}, R: {nominal: 1}, q: {in: A, nominal: 2}, r: {in: B, nominal: 6, used: 4}}", 5, 9);
        row("a cohort's borrowing limit",
            "{A: {in: R, borrow: 1}, q: {in: A, nominal: 2}, s: {in: A, nominal: 3, used: 4}, r: {in: R, nominal: 9}}",
            2, 6);
        row("a cohort's lending limit",
            "{B: {in: R, lend: 2}, q: {in: R}, r: {in: B, nominal: 6, used: 1}, s: {in: B, nominal: 3, used: 7}}", 1,
            2);
        row("another tree", "{q: {in: A, nominal: 2}, r: {in: B, nominal: 6}}", 2, 2);
        row("cohorts in a cycle", "{A: {in: B, nominal: 5}, B: {in: A}, q: {in: A, nominal: 2}}", 2, 2);
    }

    void givesWhatIsAvailable()
    {
        QFETCH(QByteArray, holders);
        QFETCH(int, now);
        QFETCH(int, whenIdle);
        const Value described = *parseYaml(holders.toStdString());
        const api::SnapshotPtr snapshot = clusterOf(described);
        engine::QuotaTree tree(*snapshot);
        const auto forEachUse = [&](void (engine::QuotaTree::*change)(Atom, const api::FlavorAmounts&)) {
            for (const auto& [name, holder] : described.members()) {
                if (holder.contains("used"))
                    (tree.*change)(Atom(name), {{m_gpus, Quantity(holder["used"].toInt())}});
            }
        };
        const Atom queue("q");

        forEachUse(&engine::QuotaTree::reserve);
        QCOMPARE(tree.available(queue, m_gpus).wholeUnits(), now);
        QCOMPARE(tree.available(queue, m_gpus, engine::QuotaTree::Moment::WhenIdle).wholeUnits(), whenIdle);
        forEachUse(&engine::QuotaTree::release);
        QCOMPARE(tree.available(queue, m_gpus).wholeUnits(), whenIdle);
        QCOMPARE(tree.isInCycle(queue), QByteArray(QTest::currentDataTag()).contains("cycle"));
    }
};

CLAIMBOARD_TEST(QuotaTreeTest)

} // namespace claimboard::testing

#include "quotatreetest.moc"

#include "views/details/cards.h"

#include "cluster/sandbox/snapshotloader.h"
#include "support/testrunner.h"
#include "views/details/deletion.h"

#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class CardsTest : public QObject
{
    Q_OBJECT

    using Describe = views::CardContent (*)(const api::Snapshot&, const api::Object&);

    api::SnapshotPtr m_snapshot;

    api::SnapshotPtr snapshotWhere(api::GroupKind kind, api::Coverage coverage) const
    {
        api::SnapshotBuilder builder(*m_snapshot);
        builder.setCoverage(kind, coverage);
        builder.replaceAll(kind, {});
        return builder.build();
    }

    /// The rows, with links in brackets, and then the note.
    static QString spelled(Describe describe, const api::SnapshotPtr& snapshot, const api::ObjectRef& ref)
    {
        const views::CardContent card = describe(*snapshot, *snapshot->find(ref));
        QStringList lines;
        for (const views::CellRow& row : card.rows) {
            QStringList texts;
            for (const views::Cell& cell : row)
                texts.append(cell.target ? u"[%1]"_s.arg(cell.text) : cell.text);
            lines.append(texts.join(u' ').simplified());
        }
        lines.append(card.note);
        return lines.join(u'\n').trimmed();
    }

    const api::ObjectRef m_claim{api::kind::ResourceClaim, Atom("lab"), "held"};
    const api::ObjectRef m_slice{api::kind::ResourceSlice, {}, "node-0-gpus"};
    const api::ObjectRef m_class{api::kind::DeviceClass, {}, "gpu"};
    const api::ObjectRef m_node{api::kind::Node, {}, "node-0"};

private slots:
    void initTestCase()
    {
        const auto loaded = cluster::loadSnapshot({testing::sourcePath(u"tests/views/data/lab.yaml"_s)});
        QVERIFY(loaded);
        m_snapshot = loaded->snapshot;
    }

    void linksAClaimToItsDevicesAndConsumers()
    {
        QCOMPARE(spelled(views::cards::claimDevices, m_snapshot, m_claim),
                 u"[gpu-0] <b>H100</b> gpu gpu.example.com node-0"_s);
        QCOMPARE(spelled(views::cards::claimConsumers, m_snapshot, m_claim), u"[trainer] Holds it Running [node-0]"_s);
        QCOMPARE(spelled(views::cards::claimEntries, m_snapshot, {api::kind::Pod, Atom("lab"), "trainer"}),
                 u"gpu [held] In use gpu-0"_s);
    }

    void showsDevicesWithTheirHolders()
    {
        QCOMPARE(spelled(views::cards::sliceDevices, m_snapshot, m_slice),
                 u"gpu-0 Held [lab/held] memory: 80Gi index: 0\ngpu-1 Free memory: 80Gi index: 1"_s);
        QCOMPARE(spelled(views::cards::sharedAttributes, m_snapshot, m_slice), u"model <b>H100</b>"_s);
        QCOMPARE(spelled(views::cards::classDevices, m_snapshot, m_class), u"[node-0] [node-0] gpu.example.com 2 1"_s);
    }

    void neverCallsADeviceFreeWhileClaimsAreHidden()
    {
        const api::SnapshotPtr partial = snapshotWhere(api::kind::ResourceClaim, api::Coverage::Partial);
        const QString devices = spelled(views::cards::nodeDevices, partial, m_node);
        QCOMPARE(devices.count(u"Perhaps free"), 2);
        QVERIFY(spelled(views::cards::classDevices, partial, m_class).endsWith(u"fewer devices may be free."));
    }

    void tellsHiddenSlicesFromNoSlices()
    {
        const api::SnapshotPtr none = snapshotWhere(api::kind::ResourceSlice, api::Coverage::Complete);
        const api::SnapshotPtr hidden = snapshotWhere(api::kind::ResourceSlice, api::Coverage::Forbidden);
        QVERIFY(spelled(views::cards::nodeDevices, none, m_node).startsWith(u"No slice"));
        QVERIFY(spelled(views::cards::nodeDevices, hidden, m_node).contains(u"Resource Slices"));
        QVERIFY(spelled(views::cards::claimDevices, none, m_claim).contains(u"not published"));
        QVERIFY(!spelled(views::cards::claimDevices, hidden, m_claim).contains(u"not published"));
    }

    void saysWhatADeletionAffects()
    {
        const auto affectedBy = [this](const api::ObjectRef& ref) {
            return views::deletionImpact(*m_snapshot, {m_snapshot->find(ref)}).affected.join(u'\n');
        };
        QCOMPARE(affectedBy(m_claim), u"Pod lab/trainer holds held"_s);
        QCOMPARE(affectedBy({api::kind::ResourceClaim, Atom("lab"), "spare"}), QString());
        QVERIFY(affectedBy(m_class).contains(u"lab/spare"));
        QVERIFY(!affectedBy(m_class).contains(u"lab/held"));

        const api::SnapshotPtr blind = snapshotWhere(api::kind::Pod, api::Coverage::Forbidden);
        QVERIFY(views::deletionImpact(*blind, {blind->find(m_claim)}).warnings.last().startsWith(u"Not all pods"));
    }
};

CLAIMBOARD_TEST(CardsTest)
#include "cardstest.moc"

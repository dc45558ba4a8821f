#include "harness.h"

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

class OlderReleasesTest : public QObject
{
    Q_OBJECT

private slots:
    void followsAndEditsClaims_data()
    {
        QTest::addColumn<QByteArray>("claimVersion");
        QTest::addColumn<QByteArray>("spec");
        const QByteArray flat = "{devices: {requests: [{name: gpu, deviceClassName: gpu}]}}";
        QTest::newRow("1.30.3") << QByteArray("v1alpha2") << QByteArray("{resourceClassName: gpu}");
        QTest::newRow("1.31.4") << QByteArray("v1alpha3") << flat;
        QTest::newRow("1.32.3") << QByteArray("v1beta1") << flat;
        QTest::newRow("1.33.4") << QByteArray("v1beta2")
                                << QByteArray("{devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}");
    }

    void followsAndEditsClaims()
    {
        QFETCH(QByteArray, claimVersion);
        QFETCH(QByteArray, spec);
        const std::string version = QTest::currentDataTag();
        ControlPlane plane({.version = toQString(version), .parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        const auto remote = connectTo(plane.kubeconfig());
        AWAIT(*remote, isIn(*remote, State::Live) && remote->status().kindErrors.empty());
        QCOMPARE(remote->snapshot()->release().toString(), version);
        const std::string apiVersion = "resource.k8s.io/" + claimVersion.toStdString();
        QCOMPARE(remote->served(api::kind::ResourceClaim)->apiVersion, apiVersion);
        QCOMPARE(remote->served(api::kind::ResourceClass) != nullptr, version == "1.30.3");
        QCOMPARE(remote->served(api::kind::DeviceTaintRule) != nullptr, version == "1.33.4");

        Value claim = claimNamed("a");
        QCOMPARE(send(*remote, creationOf(claim)).error().category, Error::Category::NotServed);
        claim.set("apiVersion", apiVersion);
        claim.set("spec", manifest(spec.toStdString()));
        const Result<Written> created = send(*remote, creationOf(claim));
        CLAIMBOARD_VERIFY_OK(created);
        const auto held = [&] { return api::objectAs<api::ResourceClaim>(remote->snapshot()->find(claimRef("a"))); };
        AWAIT(*remote, held());
        QCOMPARE(held()->spec.requests.empty() ? held()->spec.legacyAllocator.string() : held()->spec.requests[0].name,
                 "gpu");

        Write replace{Write::Verb::Replace, claimRef("a"), created->object};
        replace.body.set("spec", manifest(spec.replace("gpu", "nic").toStdString()));
        QCOMPARE(send(*remote, replace).error().category, Error::Category::Immutable);
        CLAIMBOARD_VERIFY_OK(
            send(*remote, {.verb = Write::Verb::Delete, .target = claimRef("a"), .uid = held()->uid.string()}));
        AWAIT(*remote, !held());
    }
};

CLAIMBOARD_TEST(OlderReleasesTest)
#include "olderreleasestest.moc"

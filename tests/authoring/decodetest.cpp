#include "api/codec/decode.h"
#include "api/codec/encode.h"
#include "api/core/pod.h"
#include "api/resource/slice.h"
#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::api {

/// Objects are kept small, and nothing of them is lost by that.
class DecodeTest : public QObject
{
    Q_OBJECT

    template <typename T>
    static std::shared_ptr<const T> decoded(const std::string& fields)
    {
        return objectAs<T>(decode(*parseYaml(concat("{kind: ", T::staticKind(), ", ", fields, "}"))));
    }

    static PodPtr podAskingFor(std::string_view memory)
    {
        return decoded<Pod>(concat("spec: {containers: [{name: c, resources: {requests: {memory: ", memory, "}}}]}"));
    }

private slots:
    void replicasShareTheirContainers()
    {
        QVERIFY(podAskingFor("1Gi")->spec.containers.isSharedWith(podAskingFor("1Gi")->spec.containers));
    }

    void equalAmountsKeepTheirUnits()
    {
        for (const std::string amount : {"1Gi", "1073741824", "1Gi"}) {
            QCOMPARE(podAskingFor(amount)->spec.demand()[resource::memory].toString(), amount);
            const auto slice = decoded<ResourceSlice>(
                concat("spec: {devices: [{name: d, capacity: {memory: {value: ", amount, "}}}]}"));
            QCOMPARE(slice->devices.front().capacities.front().value.toString(), amount);
            const auto claim = decoded<ResourceClaim>(
                concat("spec: {devices: {requests: [{exactly: {capacity: {requests: {memory: ", amount, "}}}}]}}"));
            QCOMPARE(claim->spec.requests.front().alternatives.front().capacity[resource::memory].toString(), amount);
        }
    }

    void aUidComesBackAsItWasWritten()
    {
        for (const std::string text :
             {"", "job", "66e83337-3aff-41e7-aad8-76e7fd41df22", "66E83337-3AFF-41E7-AAD8-76E7FD41DF22",
              "{66e83337-3aff-41e7-aad8-76e7fd41df22}", "00000000-0000-0000-0000-000000000000",
              "66e83337-3aff-41e7-aad8-76e7fd41df2x"}) {
            QCOMPARE(Uid(text).string(), text);
            QCOMPARE(Uid(text).isEmpty(), text.empty());
            QVERIFY(Uid(text) == Uid(text) && Uid(text) != Uid("66e83337-3aff-41e7-aad8-76e7fd41df23"));
        }
    }

    void anAllocationKeepsItsNodes()
    {
        const std::string onNode = "matchFields: [{key: metadata.name, operator: In, values: [a]}]";
        const std::string inZone = "matchExpressions: [{key: zone, operator: In, values: [z]}]";
        Object node;
        node.name = "a";
        for (const std::string& term : {onNode, inZone, concat(inZone, ", ", onNode)}) {
            const std::string selector = concat("{nodeSelectorTerms: [{", term, "}]}");
            const Allocation allocation =
                *decoded<ResourceClaim>(concat("status: {allocation: {nodeSelector: ", selector, "}}"))->allocation;
            QVERIFY(encodeAllocation(allocation)["nodeSelector"] == *parseYaml(selector));
            QCOMPARE(allocation.node.string(), term == inZone ? "" : "a");
            QCOMPARE(allocation.isAvailableOn(node), term == onNode);
        }
    }
};

CLAIMBOARD_TEST(DecodeTest)

} // namespace claimboard::api

#include "decodetest.moc"

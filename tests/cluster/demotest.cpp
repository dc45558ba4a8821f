#include "api/codec/decode.h"
#include "api/codec/encode.h"
#include "authoring/lint.h"
#include "authoring/validation.h"
#include "base/text.h"
#include "cluster/sandbox/customkinds.h"
#include "cluster/sandbox/snapshotloader.h"
#include "diagnosis/engine.h"
#include "inventory/inventorybuilder.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace claimboard;
using namespace claimboard::cluster;

class DemoTest : public QObject
{
    Q_OBJECT

    static constexpr api::Time now = 1'800'000'000;
    LoadedSnapshot m_demo = *loadDemo({.keepManifests = true, .now = now});

    /// The demo as the scheduler saw it just before this pod came, with the other free devices of its node tainted
    /// away, so that the engine can only answer with the pod's own.
    api::SnapshotPtr withPodPending(const api::Pod& pod) const
    {
        const api::Snapshot& demo = *m_demo.snapshot;
        api::SnapshotBuilder builder(demo);
        std::set<api::DeviceId> own;
        for (const std::string& name : pod.claimNames()) {
            auto claim = std::make_shared<api::ResourceClaim>(*demo.find<api::ResourceClaim>(pod.ns, name));
            for (const api::DeviceResult& result : claim->allocation->results)
                own.insert(result.device);
            claim->allocation.reset();
            claim->deleted = 0;
            claim->reservedFor.clear();
            builder.put(claim);
        }
        for (const api::ResourceSlice* slice : demo.all<api::ResourceSlice>()) {
            for (const api::Device& device : slice->devices) {
                if (slice->reach.node != pod.spec.nodeName || own.contains(slice->idOf(device)))
                    continue;
                auto rule = std::make_shared<api::DeviceTaintRule>();
                rule->kind = api::kind::DeviceTaintRule;
                rule->name = slice->idOf(device).toString();
                rule->selector = {slice->driver, slice->pool, device.name};
                rule->taint = {Atom("elsewhere"), {}, api::TaintEffect::NoSchedule};
                builder.put(rule);
            }
        }
        // The engine does not judge a gang, but each member had to fit.
        if (const auto* gang = demo.find<api::PodGroup>(pod.ns, pod.spec.podGroup)) {
            auto group = std::make_shared<api::PodGroup>(*gang);
            group->minCount = {};
            builder.put(group);
        }
        auto pending = std::make_shared<api::Pod>(pod);
        pending->spec.nodeSelector.push_back({Atom("kubernetes.io/hostname"), pod.spec.nodeName.string()});
        pending->spec.nodeName = {};
        pending->phase = api::Pod::Phase::Pending;
        pending->claimCharges = {};
        builder.put(pending);
        return builder.build();
    }

    static std::string comparable(api::Allocation allocation)
    {
        allocation.time = 0;
        for (api::DeviceResult& result : allocation.results)
            result.shareId = result.shareId.empty() ? "" : "share";
        return toJson(api::encodeAllocation(allocation));
    }

private slots:
    void everyObjectIsValid()
    {
        for (const auto& entry : m_demo.manifests) {
            const Value manifest = *parseJson(entry.second);
            const Value* definition =
                findDefinedVersion(*m_demo.snapshot, manifest["apiVersion"].text(), manifest["kind"].text());
            const Schema schema(definition ? (*definition)["schema"]["openAPIV3Schema"] : Value());
            for (const Problem& problem :
                 api::validate(manifest, m_demo.snapshot->release(), definition ? &schema : nullptr))
                QFAIL(qPrintable(toQString(entry.first.name) + u' ' + problem.toString()));
            const api::Time created = m_demo.snapshot->find(entry.first)->created;
            QVERIFY(created < now && created > now - 50 * 86'400);
        }
        QCOMPARE(m_demo.snapshot->nodes().size(), 16);
    }

    void theEngineWouldMakeEveryAllocation()
    {
        int compared = 0;
        for (const api::Pod* pod : m_demo.snapshot->all<api::Pod>()) {
            if (!pod->isBound())
                continue;
            const auto report = engine::whatIf(withPodPending(*pod), {engine::Retry{pod->ref()}}, {.now = now});
            for (const engine::Reason& reason : report->workloads.at(0).reasons)
                QFAIL(qPrintable(toQString(pod->name) + u' ' + reason.message.toString(Language::English)));
            const engine::Placement& placement = report->workloads[0].placements.at(0);
            QVERIFY(placement.claimCharges == pod->claimCharges);
            for (std::size_t index = 0; index < pod->spec.claims.size(); ++index, ++compared) {
                const auto* claim =
                    m_demo.snapshot->find<api::ResourceClaim>(pod->ns, pod->spec.claims[index].resolvedName());
                QCOMPARE(comparable(placement.claims.at(index).allocation), comparable(*claim->allocation));
            }
        }
        QVERIFY(compared > 50);
    }

    void aBudgetHoldsUpADrain()
    {
        const auto report = engine::whatIf(
            m_demo.snapshot,
            {engine::Drain{Atom("h100-04")}, engine::Drain{Atom("h100-05")}, engine::Drain{Atom("h100-06")}},
            {.now = now});
        QCOMPARE(report->blocked.at(0).budgets, std::vector<std::string>{"llm-chat"});
    }

    void eachStuckPodHasItsCause()
    {
        const auto report = engine::diagnoseAll(m_demo.snapshot, {.now = now});
        QStringList causes;
        for (const engine::WorkloadReport& pod : report->workloads)
            causes.append(toQString(concat(pod.workload.name, " ", engine::codeName(pod.reasons.at(0).code))));
        QVERIFY2(causes.filter(QRegularExpression(QStringLiteral("^distill-.* CountersExhausted$"))).size() == 1,
                 qPrintable(causes.join(u',')));
        for (const char* cause : {"backfill SchedulingGated", "eval-nightly SelectorMatchesNothing",
                                  "render-2 PrepareFailed", "transcoder-1 BindingConditionsPending",
                                  "finetune-7 DevicesInUse", "embed-0 ClassNotFound", "lr-sweep WaitingInQueue"})
            QVERIFY2(causes.contains(QString::fromUtf8(cause)), qPrintable(causes.join(u',')));
    }

    void showsWhatNeedsAttention()
    {
        QStringList found;
        for (const engine::Finding& finding : engine::InventoryBuilder().take(m_demo.snapshot).findings)
            found.append(toQString(concat(finding.subject.name.substr(0, 11), " ", engine::codeName(finding.code))));
        found.sort();
        QCOMPARE(found.join(u", "),
                 QStringLiteral("ablation-5 DeviceUnhealthy, dashboard-g ClaimUndeletable, debug-shell ClaimUnused, "
                                "l4-03 OfferedTwice, l4-04 SliceMissing, sweep-17-gp ClaimLeaked"));
    }

    void theExamplesDoWhatTheySay()
    {
        using enum engine::Verdict;
        for (const auto& example :
             {std::pair("two-gpus", Fits), std::pair("eight-gpus", Unschedulable), std::pair("inference", Fits)}) {
            const auto documents = readDocuments(
                testing::sourcePath(toQString(concat("resources/demo/examples/", example.first, ".yaml"))));
            QVERIFY(api::lint(*documents, m_demo.snapshot.get()).empty());
            engine::Submit submit;
            for (const Document& document : *documents)
                submit.objects.push_back(api::decode(document.value, Atom("default")));
            QCOMPARE(engine::whatIf(m_demo.snapshot, {submit})->workloads.at(0).verdict, example.second);
        }
    }
};

CLAIMBOARD_TEST(DemoTest)
#include "demotest.moc"

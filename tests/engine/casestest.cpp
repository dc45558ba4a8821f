#include "api/codec/encode.h"
#include "base/files.h"
#include "base/text.h"
#include "manifest/json/json.h"
#include "manifest/patch/patch.h"
#include "manifest/yaml/yaml.h"
#include "scene.h"
#include "support/testrunner.h"

#include <QDir>
#include <QTest>

#include <algorithm>
#include <set>

Q_DECLARE_METATYPE(claimboard::Value)

namespace claimboard::testing {

namespace {

using engine::Report;
using engine::WorkloadReport;

std::string inEnglish(const Phrase& phrase)
{
    return phrase.toString(Language::English).toStdString();
}

/// "a b; big: c" for devices a and b of a request named r, and then another claim's c for its request big.
std::string devicesText(const std::vector<engine::ClaimAllocation>& claims)
{
    std::vector<std::string> ofClaims;
    for (const engine::ClaimAllocation& claim : claims) {
        std::vector<std::string> words;
        std::string_view request = "r";
        for (const api::DeviceResult& result : claim.allocation.results) {
            if (std::exchange(request, result.request.view()) != result.request.view())
                words.push_back(result.request.string() + ":");
            words.push_back(result.device.name.string());
        }
        ofClaims.push_back(join(words, " "));
    }
    return join(ofClaims, "; ");
}

std::string answerText(const WorkloadReport& report, const engine::NodeAnswer& node)
{
    if (node.verdict == engine::Verdict::Fits)
        return devicesText(report.claimsOn(node));
    const std::string_view code = codeName(node.reasons().front().code);
    return node.verdict == engine::Verdict::Unschedulable ? std::string(code)
                                                          : concat(verdictName(node.verdict), " ", code);
}

void observeWorkload(Value& seen, std::vector<std::string>& sentences, const WorkloadReport& report)
{
    seen.set("verdict", verdictName(report.verdict));
    seen.edit("verdicts").append(concat(report.workload.name, " ", verdictName(report.verdict)));
    seen.set("fit", report.fit);
    seen.set("atMost", report.atMost.value_or(-1));
    seen.set("more", report.more.value_or(-1));
    seen.set("podSets", Value::array());
    for (const engine::PodSetCount& podSet : report.podSets)
        seen.edit("podSets").append(
            concat(podSet.name, " ", std::to_string(podSet.fit), "/", std::to_string(podSet.wanted)));
    if (report.surge)
        seen.set("surge", Value::object({{"fit", report.surge->fit}, {"canProgress", report.surge->canProgress}}));
    for (const engine::NodeAnswer& node : report.nodes) {
        seen.edit("answers").set(node.name, answerText(report, node));
        seen.edit("scores").set(node.name, node.score());
    }
    for (const char* key : {"placed", "reasons", "fixes", "nodesToAdd", "funnel"})
        seen.set(key, Value::array());
    for (const engine::Placement& placement : report.placements)
        seen.edit("placed").append(placement.node);
    if (!report.placements.empty() && !report.placements.front().claims.empty())
        seen.set("allocation", api::encodeAllocation(report.placements.front().claims.back().allocation));
    for (const engine::Cause& reason : report.reasons) {
        seen.edit("reasons").append(codeName(reason.code));
        sentences.push_back(inEnglish(reason.message));
        std::ranges::transform(reason.details, std::back_inserter(sentences), inEnglish);
        for (const engine::Fix& fix : reason.fixes) {
            const bool addsNodes =
                !fix.changes.empty() && std::holds_alternative<engine::AddNodes>(fix.changes.front());
            seen.edit(addsNodes ? "nodesToAdd" : "fixes").append(inEnglish(fix.summary));
        }
    }
    seen.set("cause", seen["reasons"].at(0));
    for (std::size_t step = 0; !report.funnels.empty() && step < report.funnels.front().steps.size(); ++step)
        seen.edit("funnel").append(report.funnels.front().steps[step].devices);
}

/// All that a case can expect of a report. Of several workloads it is the last that counts.
Value observe(const Result<Report>& report, std::vector<std::string>& sentences)
{
    if (!report)
        return Value::object({{"error", report.error().message.toStdString()}});

    Value seen =
        Value::object({{"verdicts", Value::array()}, {"warnings", Value::array()}, {"evicted", Value::array()}});
    seen.set("blocked", Value::array());
    seen.set("started", Value::array());
    for (const engine::BlockedEviction& blocked : report->blocked)
        seen.edit("blocked").append(blocked.pod.name);
    for (const engine::StartedPod& started : report->started)
        seen.edit("started").append(concat(started.pod.name, " ", started.node));
    std::vector<engine::Warning> warnings = report->warnings;
    for (const WorkloadReport& workload : report->workloads) {
        observeWorkload(seen, sentences, workload);
        std::ranges::copy(workload.warnings, std::back_inserter(warnings));
    }
    for (const engine::Warning& warning : warnings) {
        seen.edit("warnings").append(warning.defect.empty() ? warning.code : warning.defect);
        sentences.push_back(inEnglish(warning.message));
    }
    for (const engine::Eviction& eviction : report->evicted) {
        const std::string_view fate = eviction.reason ? codeName(eviction.reason->code) : eviction.returnsTo.view();
        const std::string delay = eviction.afterSeconds > 0 ? " after " + std::to_string(eviction.afterSeconds) : "";
        seen.edit("evicted").append(concat(eviction.pod.name, " ", fate.empty() ? "gone" : fate, delay));
        if (eviction.reason)
            sentences.push_back(inEnglish(eviction.reason->message));
    }
    return seen;
}

/// Equal, but that an object may have further members.
bool isMetBy(const Value& expected, const Value& seen)
{
    if (expected.isObject())
        return std::ranges::all_of(
            expected.members(), [&](const Value::Member& member) { return isMetBy(member.value, seen[member.key]); });
    if (expected.isArray())
        return seen.isArray() && std::ranges::equal(expected.items(), seen.items(), isMetBy);
    return expected == seen;
}

} // namespace

/// Runs the files in cases/, each of whose entries is a named test of one rule.
class CasesTest : public QObject
{
    Q_OBJECT

private slots:
    void holds_data();
    void holds();
    void everyReasonCodeLeadsSomeCase();

private:
    std::set<std::string> m_expectedCauses;
};

void CasesTest::holds_data()
{
    QTest::addColumn<Value>("description");
    for (const QFileInfo& file :
         QDir(sourcePath(QStringLiteral("tests/engine/cases")), QStringLiteral("*.yaml")).entryInfoList()) {
        const Result<Value> cases = parseYaml(*readFile(file.filePath()), file.fileName());
        QVERIFY2(cases, cases ? "" : qPrintable(cases.error().toString()));
        for (const Value::Member& entry : cases->members()) {
            const std::string name = concat(file.baseName().toStdString(), ": ", entry.key);
            Value common = entry.value;
            const Value releases = common.take("releases");
            if (releases.isNull())
                QTest::newRow(name.c_str()) << common;
            for (const Value::Member& release : releases.members()) {
                QTest::newRow(concat(name, " (", release.key, ")").c_str())
                    << applyMergePatch(common, Value::object({{"release", release.key}, {"expect", release.value}}));
            }
            m_expectedCauses.insert(common["expect"]["cause"].string());
        }
    }
}

void CasesTest::holds()
{
    QFETCH(Value, description);
    Value expected = description.take("expect");
    QVERIFY(!expected.members().empty());
    for (const Value::Member& member : description.members())
        QVERIFY2(std::ranges::find(Scene::keys(), member.key) != Scene::keys().end(), member.key.c_str());

    std::vector<std::string> sentences;
    const Value seen =
        observe(Scene(description).run({.replicaLimit = 1000, .explain = true, .countMore = true}), sentences);
    const std::string said = join(sentences, "\n");
    const std::string dump = concat("\n", toJson(seen), "\n", said);
    const Value says = expected.take("says");
    for (const Value& words : says.items())
        QVERIFY2(said.find(words.text()) != std::string::npos, concat("It does not say: ", words.text(), dump).c_str());
    QVERIFY2(isMetBy(expected, seen), dump.c_str());
}

void CasesTest::everyReasonCodeLeadsSomeCase()
{
    if (m_expectedCauses.empty())
        QSKIP("It counts the cases that holds() has read.");
    for (const engine::ReasonCode code : engine::reasonCodes()) {
        const std::string name(codeName(code));
        QVERIFY2(m_expectedCauses.contains(name), name.c_str());
    }
}

CLAIMBOARD_TEST(CasesTest)

} // namespace claimboard::testing

#include "casestest.moc"

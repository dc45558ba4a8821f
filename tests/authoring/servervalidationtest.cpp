#include "api/meta/kinds.h"
#include "authoring/apiversions.h"
#include "authoring/conversion.h"
#include "authoring/defaults.h"
#include "authoring/layout.h"
#include "authoring/manifests.h"
#include "authoring/readiness.h"
#include "authoring/validation.h"
#include "base/files.h"
#include "manifest/json/json.h"
#include "manifest/patch/patch.h"
#include "support/controlplane.h"

#include <QTest>

#include <random>

using namespace claimboard;
using namespace claimboard::api;
using namespace claimboard::testing;

namespace {

/// Makes claims of which about half have a fault or two.
class ClaimMaker
{
public:
    explicit ClaimMaker(const Release& release)
        : m_release(release)
    {
    }

    Value claim(const std::string& apiVersion)
    {
        m_isFlat = hasFlatRequests(apiVersion);
        Value devices = Value::object();
        devices.set("requests", several(1, [&] { return request(); }));
        devices.set("constraints", several(0, [&] { return withReferences("constraint"); }));
        devices.set("config", several(0, [&] { return withReferences("config"); }));
        const bool isTemplate = oneIn(3);
        const Value spec = Value::object({{"devices", devices}});
        return Value::object({{"apiVersion", apiVersion},
                              {"kind", isTemplate ? "ResourceClaimTemplate" : "ResourceClaim"},
                              {"metadata", pick("metadata")},
                              {"spec", isTemplate ? Value::object({{"spec", spec}}) : spec}});
    }

private:
    bool oneIn(unsigned chances) { return m_random() % chances == 0; }

    /// A feature that the release lacks is one more fault.
    bool uses(Feature feature) { return m_release.mayHave(feature) || oneIn(30); }

    Value pick(const char* part)
    {
        const Value& choices = m_parts[part][oneIn(25) ? "bad" : "good"];
        return choices.at(m_random() % choices.items().size());
    }

    Value several(std::size_t least, const std::function<Value()>& make)
    {
        Value items = Value::array();
        for (std::size_t count = oneIn(300) ? 33 : least + m_random() % 2; count > 0; --count)
            items.append(make());
        return items;
    }

    Value withReferences(const char* part)
    {
        Value item = pick(part);
        item.set("requests", pick("references"));
        return item;
    }

    Value alternative()
    {
        Value fields;
        for (const char* key : {"deviceClassName", "allocationMode", "count"})
            fields.set(key, pick(key));
        fields.set("selectors", several(0, [&] { return pick("selector"); }));
        if (uses(Feature::ConsumableCapacity))
            fields.set("capacity", pick("capacity"));
        if (uses(Feature::DeviceTaints))
            fields.set("tolerations", several(0, [&] { return pick("toleration"); }));
        return fields;
    }

    Value request()
    {
        const bool isPrioritized = oneIn(4) && uses(Feature::PrioritizedList);
        Value made = Value::object();
        if (isPrioritized == oneIn(30)) {
            Value exact = alternative();
            exact.set("adminAccess", pick("adminAccess"));
            made = m_isFlat ? exact : Value::object({{"exactly", exact}});
        }
        if (isPrioritized) {
            made.set("firstAvailable", several(1, [&] {
                         Value subrequest = alternative();
                         subrequest.set("name", pick("name"));
                         return subrequest;
                     }));
        }
        made.set("name", pick("name"));
        return made;
    }

    Release m_release;
    Value m_parts = yamlValue(*readFile(sourcePath(QStringLiteral("tests/authoring/data/claimparts.yaml"))));
    std::mt19937 m_random{20'260'131};
    bool m_isFlat = false;
};

/// Pods and policies with one thing odd about each, which may or may not be a fault.
std::vector<Value> podsAndPolicies()
{
    const Value parts = yamlValue(*readFile(sourcePath(QStringLiteral("tests/authoring/data/podparts.yaml"))));
    const Value plain =
        yamlValue(manifestText("v1", "Pod",
                               "containers: [{name: c, image: i, resources: {requests: {cpu: 1}, limits: {cpu: 2}}}], "
                               "volumes: [{name: scratch}, {name: data, persistentVolumeClaim: {claimName: d}}]"));
    std::vector<Value> all;
    const auto addEach = [&](const char* list, std::string_view before, std::string_view after) {
        for (const Value& part : parts[list].items())
            all.push_back(applyMergePatch(plain, yamlValue(concat("{spec: ", before, toJson(part), after, "}"))));
    };
    const char* required = "{requiredDuringSchedulingIgnoredDuringExecution: ";
    const char* preferred = "{preferredDuringSchedulingIgnoredDuringExecution: ";
    addEach("spec", "", "");
    addEach("nodeTerm", concat("{affinity: {nodeAffinity: ", required, "{nodeSelectorTerms: ["), "]}}}}");
    addEach("nodeTerm", concat("{affinity: {nodeAffinity: ", preferred, "[{weight: 1, preference: "), "}]}}}");
    addEach("podTerm", concat("{affinity: {podAffinity: ", required, "["), "]}}}");
    addEach("podTerm", concat("{affinity: {podAntiAffinity: ", preferred, "[{weight: 100, podAffinityTerm: "), "}]}}}");
    addEach("spread", "{topologySpreadConstraints: ", "}");
    for (const Value& part : parts["container"].items()) {
        Value& container = all.emplace_back(plain).edit("spec").edit("containers").editItems().front();
        container = applyMergePatch(container, part);
    }
    for (const Value& object : parts["object"].items())
        all.push_back(applyMergePatch(yamlValue("{metadata: {name: a}}"), object));
    return all;
}

} // namespace

class ServerValidationTest : public QObject
{
    Q_OBJECT

    QString m_version = qEnvironmentVariable("CLAIMBOARD_RELEASE", ControlPlaneOptions().version);
    ControlPlane m_plane{{.version = m_version, .parts = {Part::Etcd, Part::ApiServer}}};

    Result<Value> dryRun(const Value& manifest)
    {
        const char* plural = manifest["kind"].text() == "ResourceClaim" ? "resourceclaims" : "resourceclaimtemplates";
        return m_plane.request("POST",
                               concat("/apis/", manifest["apiVersion"].text(), "/namespaces/default/", plural,
                                      "?dryRun=All&fieldValidation=Strict"),
                               manifest);
    }

    /// The server names a map where we name its entry, and has paths of its own for admin access and domains. From 1.33
    /// it gives the paths of v1 for the flat versions, so those are not compared.
    static bool namesOneOf(const QString& refusal, const std::vector<Problem>& problems)
    {
        return std::ranges::any_of(problems, [&](const Problem& problem) {
            const QString& field = problem.place.field;
            if (field.endsWith(u".adminAccess"))
                return refusal.contains(u".adminAccess:");
            if (refusal.contains(field + QStringLiteral(".domain:")))
                return true;
            return refusal.contains((field.startsWith(u"metadata.") ? field.section(u'.', 0, 1) : field) + u':');
        });
    }

private slots:
    void initTestCase() { CLAIMBOARD_START_OR_SKIP(m_plane); }

    void agreesOnSeededClaims()
    {
        constexpr int total = 600;
        const Release release = Release::parse(m_version.toStdString()).value();
        const std::vector<std::string> versions = servedVersions(kind::ResourceClaim, release);
        ClaimMaker maker(release);
        int accepted = 0;
        QStringList disagreements;
        for (int index = 0; index < total; ++index) {
            Value manifest = maker.claim(versions[index % versions.size()]);
            std::vector<Problem> problems = validate(manifest, release);
            std::ranges::move(validateAdminAccess(manifest, {}, release), std::back_inserter(problems));
            const Result<Value> answer = dryRun(manifest);
            accepted += answer ? 1 : 0;
            if (static_cast<bool>(answer) != problems.empty()) {
                disagreements.append(answer ? problems.front().toString() + u' ' + toQString(toJson(manifest))
                                            : answer.error().toString());
            } else if (!answer && answer.error().httpStatus == 422 &&
                       (release.minorVersion() < 33 || !hasFlatRequests(manifest["apiVersion"].text())) &&
                       !namesOneOf(answer.error().toString(), problems)) {
                disagreements.append(problems.front().toString() + u' ' + answer.error().toString());
            } else if (answer) {
                applyDefaults(manifest, 0);
                QVERIFY2(validateUpdate(*answer, manifest).empty(), toJson(manifest).c_str());
            }
        }
        for (const QString& disagreement : disagreements)
            qInfo("%s", qPrintable(disagreement));
        qInfo("The server accepted %d of %d", accepted, total);
        QCOMPARE(disagreements.size(), 0);
        QVERIFY(accepted > total / 5 && accepted < total * 4 / 5);
    }

    void agreesOnPodsAndPolicies()
    {
        const Release release = Release::parse(m_version.toStdString()).value();
        const std::vector<Value> manifests = podsAndPolicies();
        std::size_t accepted = 0;
        QStringList disagreements;
        for (const Value& manifest : manifests) {
            const std::string path = *m_plane.pathOf(manifest);
            const Result<Value> answer = m_plane.request(
                "POST", path.substr(0, path.rfind('/')) + "?dryRun=All&fieldValidation=Strict", manifest);
            const std::vector<Problem> problems = validate(manifest, release);
            accepted += answer ? 1 : 0;
            if (static_cast<bool>(answer) != problems.empty())
                disagreements.append((answer ? problems.front().toString() : answer.error().toString()) + u' ' +
                                     toQString(toJson(manifest)));
        }
        for (const QString& disagreement : disagreements)
            qInfo("%s", qPrintable(disagreement));
        qInfo("The server accepted %zu of %zu", accepted, manifests.size());
        QCOMPARE(disagreements.size(), 0);
        QVERIFY(accepted > 0 && accepted < manifests.size());
    }

    void servesOurDefinitionOfReadiness()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.apply(readinessDefinition()));
        const Value readiness =
            *convert(draManifest("v1alpha3", "PodSchedulingReadiness", "schedulingGates: [{name: a.b/c}]"), "v1");
        const char* path = "/apis/claimboard.dev/v1alpha1/namespaces/default/podschedulingreadinesses";
        QTRY_VERIFY_WITH_TIMEOUT(m_plane.get(path), 60000);
        const Result<Value> created = m_plane.request("POST", path, readiness);
        CLAIMBOARD_VERIFY_OK(created);
        QVERIFY((*created)["spec"]["schedulingGates"].at(0)["ready"] == Value(false));
    }
};

CLAIMBOARD_TEST(ServerValidationTest)
#include "servervalidationtest.moc"

#include "cluster/scenario/scenariofile.h"

#include "api/codec/encode.h"
#include "authoring/intake.h"
#include "authoring/names.h"
#include "base/text.h"
#include "cluster/scenario/podedits.h"
#include "cluster/secrets.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace claimboard::cluster {

namespace {

constexpr std::string_view scenarioVersion = "claimboard.dev/v1";
constexpr std::int64_t mostScenarioReplicas = 1'000'000;
constexpr std::array<std::string_view, 3> submitModes{"Apply", "ApplyOrRecreate", "Recreate"};

struct ScenarioText {
    Q_DECLARE_TR_FUNCTIONS(Scenario)
};

/// The places of a manifest that is a field of another.
class EmbeddedSource : public SourceMap
{
public:
    EmbeddedSource(std::shared_ptr<const SourceMap> outer, std::string path)
        : m_outer(std::move(outer))
        , m_path(std::move(path))
    {
    }

    Place locate(std::string_view field) const override
    {
        return m_outer ? m_outer->locate(field.empty() ? m_path : concat(m_path, ".", field)) : Place();
    }

private:
    std::shared_ptr<const SourceMap> m_outer;
    std::string m_path;
};

/// Keeps the first fault, and reads on with empty values.
class ScenarioReader
{
public:
    ScenarioReader(const Document& document, const api::Snapshot& snapshot)
        : m_document(document)
        , m_snapshot(snapshot)
    {
    }

    Result<std::vector<engine::Step>> read()
    {
        const Part root{m_document.value};
        if (!isScenario(m_document))
            fail(root["kind"], ScenarioText::tr("This is not a scenario."));
        if (root["kind"].value.text() != "Scenario")
            fail(root["kind"], ScenarioText::tr("The kind is spelt %1.").arg(QStringLiteral("Scenario")));
        if (root["apiVersion"].value.text() != scenarioVersion)
            fail(root["apiVersion"], ScenarioText::tr("This Claimboard reads scenarios of version %1. Upgrade it.")
                                         .arg(toQString(scenarioVersion)));
        allowOnly(root, {"apiVersion", "kind", "metadata", "steps"});
        std::vector<engine::Step> steps;
        for (const Part& step : itemsOf(root["steps"]))
            steps.push_back(stepOf(step));
        if (m_error)
            return *m_error;
        return steps;
    }

private:
    struct Part {
        const Value& value;
        std::string path;

        Part operator[](std::string_view key) const { return {value[key], concat(path, path.empty() ? "" : ".", key)}; }
    };

    void fail(const Part& part, const QString& message)
    {
        if (!m_error)
            m_error = Error::badInput(message, m_document.locate(part.path));
    }

    void allowOnly(const Part& part, const std::vector<std::string_view>& keys)
    {
        const QString message = ScenarioText::tr("The fields here are %1.").arg(toQString(join(keys, ", ")));
        if (!part.value.isObject())
            fail(part, message);
        for (const Value::Member& member : part.value.members()) {
            if (std::ranges::count(keys, member.key) == 0)
                fail(part[member.key], message);
        }
    }

    std::vector<Part> itemsOf(const Part& part)
    {
        if (part.value.items().empty())
            fail(part, ScenarioText::tr("Give a list of one or more."));
        std::vector<Part> items;
        for (const Value& item : part.value.items())
            items.push_back({item, concat(part.path, "[", std::to_string(items.size()), "]")});
        return items;
    }

    Atom nameOf(const Part& part)
    {
        if (part.value.text().empty())
            fail(part, ScenarioText::tr("Give a name, as a string."));
        return part.value.atom();
    }

    Atom optionalNameOf(const Part& part) { return part.value.isNull() ? Atom() : nameOf(part); }

    Atom namespaceOf(const Part& part)
    {
        if (const QString fault = api::checkDnsLabel(part.value.text()); !fault.isEmpty())
            fail(part, fault);
        return part.value.atom();
    }

    std::int64_t countOf(const Part& part, std::int64_t most)
    {
        if (!part.value.isInt() || part.value.toInt() < 0 || part.value.toInt() > most)
            fail(part, ScenarioText::tr("Give a whole number from 0 to %1.").arg(most));
        return part.value.toInt();
    }

    std::int64_t replicasOf(const Part& part)
    {
        return part.value.text() == "max" ? engine::maxReplicas : countOf(part, mostScenarioReplicas);
    }

    api::ObjectRef refOf(const Part& part, const std::vector<std::string_view>& keys = {"kind", "namespace", "name"})
    {
        allowOnly(part, keys);
        const api::GroupKind written = api::groupKindOf(nameOf(part["kind"]));
        const api::ApiKind* known =
            api::findApiKind(written) ? api::findApiKind(written) : api::findApiKindByAlias(written.view());
        const bool isNamespaced = known ? known->isNamespaced() : part.value.contains("namespace");
        if (isNamespaced && !part.value.contains("namespace"))
            fail(part, ScenarioText::tr("Give its namespace."));
        return {known ? known->name : written, isNamespaced ? namespaceOf(part["namespace"]) : Atom(),
                nameOf(part["name"]).string()};
    }

    template <typename NodeChange>
    std::vector<engine::Change> forEachNode(const Part& part)
    {
        std::vector<engine::Change> changes;
        for (const Part& node : itemsOf(part))
            changes.emplace_back(NodeChange{nameOf(node)});
        return changes;
    }

    engine::Step stepOf(const Part& part)
    {
        allowOnly(part, {"submit", "scale", "remove", "cordon", "uncordon", "drain", "evict", "taint", "addNodes",
                         "schedule", "enabled"});
        const Part enabled = part["enabled"];
        if (part.value.contains("enabled") && !enabled.value.isBool())
            fail(enabled, ScenarioText::tr("Give true or false."));
        if (part.value.members().size() != (part.value.contains("enabled") ? 2U : 1U))
            fail(part, ScenarioText::tr("A step has exactly one change."));
        if (m_error)
            return {};
        const std::string& verb = part.value.members()[part.value.members().front().key == "enabled" ? 1 : 0].key;
        return {changesOf(verb, part[verb]), enabled.value.toBool(true)};
    }

    std::vector<engine::Change> changesOf(std::string_view verb, const Part& part)
    {
        if (verb == "cordon")
            return forEachNode<engine::Cordon>(part);
        if (verb == "uncordon")
            return forEachNode<engine::Uncordon>(part);
        if (verb == "drain")
            return forEachNode<engine::Drain>(part);
        if (verb == "remove")
            return {engine::Remove{refOf(part)}};
        if (verb == "schedule")
            return {engine::Retry{refOf(part)}};
        if (verb == "scale")
            return {
                engine::Scale{refOf(part, {"kind", "namespace", "name", "replicas"}), replicasOf(part["replicas"])}};
        if (verb == "evict") {
            allowOnly(part, {"namespace", "name"});
            return {engine::Evict{{namespaceOf(part["namespace"]), nameOf(part["name"]).string()}}};
        }
        if (verb == "addNodes") {
            allowOnly(part, {"like", "count"});
            return {engine::AddNodes{nameOf(part["like"]), countOf(part["count"], engine::AddNodes::most)}};
        }
        return {verb == "taint" ? taintOf(part) : submissionOf(part)};
    }

    engine::Change taintOf(const Part& part)
    {
        allowOnly(part, {"driver", "pool", "device", "key", "value", "effect"});
        const engine::TaintDevices change{
            {optionalNameOf(part["driver"]), optionalNameOf(part["pool"]), optionalNameOf(part["device"])},
            {nameOf(part["key"]), optionalNameOf(part["value"]), api::parseTaintEffect(nameOf(part["effect"]))}};
        if (!change.taint.blocksScheduling() && change.taint.effect != api::TaintEffect::None)
            fail(part["effect"],
                 ScenarioText::tr("Give one of %1.").arg(QStringLiteral("NoExecute, NoSchedule, None")));
        return change;
    }

    engine::Change submissionOf(const Part& part)
    {
        allowOnly(part, {"namespace", "replicas", "mode", "manifests"});
        engine::Submit submit;
        submit.defaultNamespace = part.value.contains("namespace") ? namespaceOf(part["namespace"]) : Atom("default");
        if (part.value.contains("replicas"))
            submit.replicas = replicasOf(part["replicas"]);
        if (const auto mode = std::ranges::find(submitModes, part["mode"].value.text()); mode != submitModes.end())
            submit.mode = static_cast<engine::Submit::Mode>(mode - submitModes.begin());
        else if (part.value.contains("mode"))
            fail(part["mode"], ScenarioText::tr("Give one of %1.").arg(toQString(join(submitModes, ", "))));

        std::vector<Document> documents;
        for (const Part& manifest : itemsOf(part["manifests"])) {
            nameOf(manifest["apiVersion"]);
            nameOf(manifest["kind"]);
            documents.push_back({manifest.value, std::make_shared<EmbeddedSource>(m_document.source, manifest.path)});
        }
        Result<api::Intake> intake = m_error ? *m_error : api::takeIn(documents, m_snapshot, submit.defaultNamespace);
        if (!intake) {
            m_error = intake.error();
            return submit;
        }
        submit.objects = std::move(intake->objects);
        submit.manifests = std::move(intake->manifests);
        submit.warnings = std::move(intake->warnings);
        return submit;
    }

    const Document& m_document;
    const api::Snapshot& m_snapshot;
    std::optional<Error> m_error;
};

Value withoutEmptyTexts(Value object)
{
    std::erase_if(object.editMembers(), [](const Value::Member& member) { return member.value == Value(""); });
    return object;
}

Value scenarioRef(const api::ObjectRef& ref)
{
    return withoutEmptyTexts(Value::object({{"kind", ref.kind.view()}, {"namespace", ref.ns}, {"name", ref.name}}));
}

Value scenarioReplicas(std::int64_t replicas)
{
    return replicas == engine::maxReplicas ? Value("max") : Value(replicas);
}

struct StepWriter {
    const engine::Step& step;

    Value nodes(const char* verb) const
    {
        Value names = Value::array();
        for (const engine::Change& change : step.changes)
            names.append(engine::nodeOf(change));
        return Value::object({{verb, names}});
    }

    Result<Value> operator()(const engine::Cordon& /*change*/) const { return nodes("cordon"); }
    Result<Value> operator()(const engine::Uncordon& /*change*/) const { return nodes("uncordon"); }
    Result<Value> operator()(const engine::Drain& /*change*/) const { return nodes("drain"); }
    Result<Value> operator()(const engine::Remove& change) const
    {
        return Value::object({{"remove", scenarioRef(change.object)}});
    }
    Result<Value> operator()(const engine::Retry& change) const
    {
        return Value::object({{"schedule", scenarioRef(change.object)}});
    }
    Result<Value> operator()(const engine::Scale& change) const
    {
        Value body = scenarioRef(change.workload);
        body.set("replicas", scenarioReplicas(change.replicas));
        return Value::object({{"scale", body}});
    }
    Result<Value> operator()(const engine::Evict& change) const
    {
        return Value::object({{"evict", Value::object({{"namespace", change.pod.ns}, {"name", change.pod.name}})}});
    }
    Result<Value> operator()(const engine::AddNodes& change) const
    {
        return Value::object({{"addNodes", Value::object({{"like", change.like}, {"count", change.count}})}});
    }
    Result<Value> operator()(const engine::TaintDevices& change) const
    {
        const Value body = Value::object({{"driver", change.devices.driver},
                                          {"pool", change.devices.pool},
                                          {"device", change.devices.name},
                                          {"key", change.taint.key},
                                          {"value", change.taint.value},
                                          {"effect", api::taintEffectName(change.taint.effect)}});
        return Value::object({{"taint", withoutEmptyTexts(body)}});
    }
    Result<Value> operator()(const engine::Submit& change) const
    {
        Result<std::vector<Value>> manifests = manifestsOf(change);
        if (!manifests)
            return manifests.error();
        // A scenario is made to be passed around, and no answer reads a Secret.
        for (Value& manifest : *manifests) {
            if (secretFieldsOf(manifest).empty())
                continue;
            manifest.take("data");
            manifest.take("stringData");
            manifest.edit("metadata").take("annotations");
        }
        Value body = withoutEmptyTexts(Value::object({{"namespace", change.defaultNamespace}}));
        if (change.replicas)
            body.set("replicas", scenarioReplicas(*change.replicas));
        if (change.mode != engine::Submit::Mode::Apply)
            body.set("mode", submitModes[static_cast<std::size_t>(change.mode)]);
        body.set("manifests", *std::move(manifests));
        return Value::object({{"submit", body}});
    }
};

/// That of a Deployment whose pods ask for claims from templates and for nothing else, as a form makes them.
Value bareDeploymentSpec(const api::Workload& workload)
{
    Value container = Value::object({{"name", "main"}});
    Value spec = Value::object();
    for (const api::ClaimEntry& entry : workload.podSets.front().spec.claims) {
        container.edit("resources").edit("claims").append(Value::object({{"name", entry.name}}));
        spec.edit("resourceClaims")
            .append(Value::object({{"name", entry.name}, {"resourceClaimTemplateName", entry.templateName}}));
    }
    spec.set("containers", Value::array({container}));
    const Value labels = Value::object({{"app", workload.name}});
    return Value::object(
        {{"selector", Value::object({{"matchLabels", labels}})},
         {"template", Value::object({{"metadata", Value::object({{"labels", labels}})}, {"spec", spec}})}});
}

Value manifestWith(const api::Object& object, const Value& spec)
{
    return Value::object({{"apiVersion", concat(object.kind.group(), "/v1")},
                          {"kind", object.kind.view()},
                          {"metadata", Value::object({{"name", object.name}, {"namespace", object.ns}})},
                          {"spec", spec}});
}

Value rebuiltManifest(const api::Object& object)
{
    if (const auto* claim = api::objectAs<api::ResourceClaim>(&object))
        return manifestWith(object, api::encodeClaimSpec(claim->spec));
    if (const auto* claimTemplate = api::objectAs<api::ResourceClaimTemplate>(&object))
        return manifestWith(object, Value::object({{"spec", api::encodeClaimSpec(claimTemplate->spec)}}));
    if (object.kind != api::kind::Deployment || !object.apiVersion.isEmpty())
        return {};
    Value manifest =
        withPodEdits(manifestWith(object, bareDeploymentSpec(*api::objectAs<api::Workload>(&object))), object);
    // A server takes no container without one.
    if (!manifest.isNull())
        FieldPath::parse("spec.template.spec.containers[0].image").set(manifest, "registry.k8s.io/pause:3.10");
    return manifest;
}

} // namespace

bool isScenario(const Document& document)
{
    return (document.value["kind"].text() == "Scenario" || document.value.contains("steps")) &&
           document.value["apiVersion"].text().starts_with("claimboard.dev/");
}

Result<std::vector<engine::Step>> readScenario(const Document& document, const api::Snapshot& snapshot)
{
    return ScenarioReader(document, snapshot).read();
}

Result<Value> writeScenario(const std::vector<engine::Step>& steps)
{
    Value::Array written;
    for (const engine::Step& step : steps) {
        Result<Value> one = std::visit(StepWriter{step}, step.changes.front());
        if (!one)
            return one;
        if (!step.isEnabled)
            one->set("enabled", false);
        written.push_back(*std::move(one));
    }
    return Value::object({{"apiVersion", scenarioVersion}, {"kind", "Scenario"}, {"steps", written}});
}

Result<std::vector<Value>> manifestsOf(const engine::Submit& submit)
{
    std::vector<Value> manifests = submit.manifests;
    manifests.resize(submit.objects.size());
    for (std::size_t index = 0; index < manifests.size(); ++index) {
        const api::Object& object = *submit.objects[index];
        if (manifests[index].isNull())
            manifests[index] = rebuiltManifest(object);
        if (manifests[index].isNull())
            return Error{.message = ScenarioText::tr("%1 comes from a fix, and has no YAML.")
                                        .arg(toQString(concat(object.kind, " ", object.key().toString()))),
                         .nextStep = ScenarioText::tr("Make the fix in its manifest, and add that from YAML.")};
    }
    return manifests;
}

} // namespace claimboard::cluster

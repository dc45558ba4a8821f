#include "scene.h"

#include "api/codec/decode.h"
#include "api/filesource.h"
#include "base/text.h"
#include "manifest/patch/patch.h"
#include "shorthand.h"

#include <algorithm>

namespace claimboard::testing {

namespace {

const Atom sceneNamespace("lab");

api::ObjectRef parseRef(std::string_view text)
{
    const api::ApiKind& kind = *api::findApiKindByAlias(text.substr(0, text.find('/')));
    return {kind.name, kind.isNamespaced() ? sceneNamespace : Atom(), std::string(text.substr(text.find('/') + 1))};
}

api::Release releaseOf(const Value& description)
{
    api::Release release = api::Release::parse(description["release"].text()).value_or(api::Release(36, 3));
    for (const Value::Member& gate : description["gates"].members()) {
        const auto feature = std::ranges::find(api::features(), gate.key, &api::FeatureInfo::gateName);
        if (feature == api::features().end())
            qFatal("There is no gate %s.", gate.key.c_str());
        release.setGate(feature->feature, gate.value.text() == "unconfirmed" ? api::Gate::Unconfirmed : api::Gate::Off);
    }
    return release;
}

std::vector<Value> clusterOf(const Value& description)
{
    std::vector<Value> manifests;
    const Value nodes = description.contains("nodes") ? description["nodes"] : Value::array({"n1"});
    for (const Value& name : nodes.items())
        manifests.push_back(shorthand::node(name.string(), Value::object()));
    for (const Value::Member& node : nodes.members())
        manifests.push_back(shorthand::node(node.key, node.value));

    Value classes = Value::object({{"gpu", Value::object()}, {"nic", Value::object()}});
    if (description.contains("classes"))
        classes = applyMergePatch(classes, description["classes"]);
    for (const Value::Member& deviceClass : classes.members())
        manifests.push_back(shorthand::deviceClass(deviceClass.key, deviceClass.value));
    for (std::size_t index = 0; index < description["slices"].items().size(); ++index)
        manifests.push_back(shorthand::slice(description["slices"].at(index), index));
    for (const Value::Member& held : description["held"].members())
        std::ranges::move(shorthand::holder(held.key, held.value), std::back_inserter(manifests));
    std::ranges::transform(description["objects"].items(), std::back_inserter(manifests), shorthand::object);
    return manifests;
}

/// The claims and templates that are asked for, and the pod or workload that uses them.
std::vector<Value> questionOf(const Value& description)
{
    std::vector<Value> manifests;
    std::vector<std::string> claims;
    std::vector<std::string> templates;
    const Value asked =
        description.contains("ask") ? Value::object({{"c", description["ask"]}}) : description["claims"];
    for (const Value::Member& claim : asked.members()) {
        claims.push_back(claim.key);
        if (!claim.value.isNull())
            manifests.push_back(shorthand::claim("ResourceClaim", claim.key, claim.value));
    }
    for (const Value::Member& claimTemplate : description["templates"].members()) {
        templates.push_back(claimTemplate.key);
        if (!claimTemplate.value.isNull())
            manifests.push_back(shorthand::claim("ResourceClaimTemplate", claimTemplate.key, claimTemplate.value));
    }
    if (description["pod"] == Value(false) || (claims.empty() && templates.empty() && !description.contains("pod")))
        return manifests;

    const Value spec = shorthand::podSpec(claims, templates, description["pod"]);
    Value subject = Value::object({{"kind", "Pod"}, {"name", "p"}});
    if (description.contains("as"))
        subject = applyMergePatch(subject, description["as"]);
    Value* home = &subject.edit("spec");
    if (api::kindOf(subject) == api::kind::CronJob)
        home = &home->edit("jobTemplate").edit("spec");
    if (api::kindOf(subject) != api::kind::Pod)
        home = &home->edit("template").edit("spec");
    *home = spec;
    manifests.push_back(shorthand::object(subject));
    return manifests;
}

std::vector<api::ObjectPtr> decodeAll(const std::vector<Value>& manifests)
{
    std::vector<api::ObjectPtr> objects;
    objects.reserve(manifests.size());
    for (const Value& manifest : manifests)
        objects.push_back(api::decode(manifest, sceneNamespace));
    return objects;
}

engine::Change changeOf(const Value& entry)
{
    const auto& [verb, target] = entry.members().front();
    if (verb == "cordon")
        return engine::Cordon{target.atom()};
    if (verb == "uncordon")
        return engine::Uncordon{target.atom()};
    if (verb == "drain")
        return engine::Drain{target.atom()};
    if (verb == "taint")
        return engine::TaintDevices{api::DeviceId::parse(target.text()).value()};
    if (verb == "addNodes")
        return engine::AddNodes{target.atom(), entry["count"].toInt()};
    if (verb == "remove")
        return engine::Remove{parseRef(target.text())};
    if (verb == "scale")
        return engine::Scale{parseRef(target.text()), entry["to"].toInt()};
    if (verb != "submit")
        qFatal("There is no change %s.", verb.c_str());
    std::vector<Value> manifests;
    std::ranges::transform(target.items(), std::back_inserter(manifests), shorthand::object);
    return engine::Submit{decodeAll(manifests)};
}

} // namespace

Scene::Scene(const Value& description)
    : m_description(description)
{
    api::SnapshotBuilder builder;
    builder.setRelease(releaseOf(description));
    for (const Value::Member& kind : description["hidden"].members())
        builder.setCoverage(api::groupKindOf(kind.key),
                            kind.value.text() == "partly" ? api::Coverage::Partial : api::Coverage::Forbidden);
    for (const api::ObjectPtr& object : decodeAll(clusterOf(description)))
        builder.put(object);
    std::ranges::transform(description["changes"].items(), std::back_inserter(m_changes), changeOf);

    const std::vector<api::ObjectPtr> question = decodeAll(questionOf(description));
    const Value& replicas = description["replicas"];
    if (description.contains("why")) {
        for (const api::ObjectPtr& object : question)
            builder.put(object);
    } else if (!question.empty()) {
        m_changes.emplace_back(engine::Submit{
            question, replicas.isNull() ? std::nullopt : std::optional(replicas.toInt(engine::maxReplicas))});
    }
    if (description["dump"].toBool())
        api::markAsDump(builder);
    m_snapshot = builder.build();
}

const std::vector<std::string_view>& Scene::keys()
{
    static const std::vector<std::string_view> all{
        "release", "gates",     "hidden", "nodes", "classes",  "slices", "held",  "objects", "changes", "ask",
        "claims",  "templates", "pod",    "as",    "replicas", "why",    "steps", "idle",    "dump",    "scoring"};
    return all;
}

Result<engine::Report> Scene::run(engine::Options options) const
{
    options.now = now;
    options.scoring = m_description["scoring"].text() == "pack" ? engine::Scoring::Pack : engine::Scoring::Spread;
    std::set<api::ObjectKey> idle;
    for (const Value& name : m_description["idle"].items())
        idle.insert({Atom("lab"), name.string()});
    options.idlePods = std::make_shared<const std::set<api::ObjectKey>>(std::move(idle));
    options.stepsPerNode = m_description["steps"].toInt(options.stepsPerNode);
    const std::string_view subject = m_description["why"].text();
    if (subject.empty())
        return engine::whatIf(m_snapshot, m_changes, options);
    if (subject == "all")
        return engine::diagnoseAll(m_snapshot, options);
    const Result<engine::WorkloadReport> diagnosis = engine::diagnose(m_snapshot, parseRef(subject), options);
    if (!diagnosis)
        return diagnosis.error();
    return engine::Report{{*diagnosis}};
}

} // namespace claimboard::testing

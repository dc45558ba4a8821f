#include "cluster/dryrun/requests.h"

#include "base/text.h"
#include "manifest/json/json.h"
#include "manifest/patch/patch.h"

#include <QRegularExpression>

namespace claimboard::cluster {

namespace {

/// Sets all that the manifest has, and removes what only the one applied before it had. Lists are replaced whole.
Value applyPatchFor(const Value& manifest, const Value& live)
{
    Value patch = manifest;
    const Value& annotation = live["metadata"]["annotations"]["kubectl.kubernetes.io/last-applied-configuration"];
    if (const Result<Value> last = parseJson(annotation.text());
        last && (*last)["apiVersion"] == manifest["apiVersion"]) {
        patch = applyMergePatch(createMergePatch(*last, manifest), manifest);
        // Whole maps of metadata also hold what others have put there.
        patch.set("metadata", manifest["metadata"]);
        patch.take("status");
    }
    // kubectl drops the defaults of the strategy before.
    for (const char* field : {"strategy", "updateStrategy"}) {
        const Value& strategy = manifest["spec"][field];
        const bool changesType = strategy.contains("type") && strategy["type"] != live["spec"][field]["type"];
        if (changesType && !strategy.contains("rollingUpdate") && live["spec"][field].contains("rollingUpdate"))
            patch.edit("spec").edit(field).set("rollingUpdate", {});
    }
    return patch;
}

} // namespace

Write applyRequest(const api::ObjectRef& ref, Value manifest, const Value& live)
{
    manifest.take("status");
    for (const char* field : {"uid", "resourceVersion", "managedFields", "creationTimestamp", "generation"})
        manifest.edit("metadata").take(field);
    if (live.isNull())
        return {.verb = Write::Verb::Create, .target = ref, .body = std::move(manifest), .isDryRun = true};
    return {.verb = Write::Verb::MergePatch, .target = ref, .body = applyPatchFor(manifest, live), .isDryRun = true};
}

Value podFromTemplate(const Value& workload, const api::WorkloadKind& kind, const api::PodSetSource& podSet)
{
    const Value& podTemplate = podSet.templateIn(workload);
    const Value& name = workload["metadata"][workload["metadata"].contains("name") ? "name" : "generateName"];
    Value metadata = Value::object({{"generateName", concat(name.text(), "-")}});
    for (const char* field : {"labels", "annotations"}) {
        if (podTemplate["metadata"][field].isObject())
            metadata.set(field, podTemplate["metadata"][field]);
    }
    for (const api::Label& label : podSet.labels) {
        if (!metadata["labels"].contains(label.key))
            metadata.edit("labels").set(label.key, label.value);
    }
    // Policies and webhooks treat a pod without a controller differently.
    metadata.edit("ownerReferences")
        .append(Value::object({{"apiVersion", workload["apiVersion"]},
                               {"kind", kind.child.isEmpty() ? workload["kind"] : Value(kind.child.name())},
                               {"name", name},
                               {"uid", "00000000-0000-0000-0000-000000000000"},
                               {"controller", true}}));

    Value spec = podTemplate["spec"];
    for (const Value& claim : workload["spec"]["volumeClaimTemplates"].items()) {
        const Value& volume = claim["metadata"]["name"];
        Value::Array& volumes = spec.edit("volumes").editItems();
        std::erase_if(volumes, [&](const Value& other) { return other["name"] == volume; });
        const Value source = Value::object({{"claimName", concat(volume.text(), "-", name.text(), "-0")}});
        volumes.push_back(Value::object({{"name", volume}, {"persistentVolumeClaim", source}}));
    }
    return Value::object({{"apiVersion", "v1"}, {"kind", "Pod"}, {"metadata", metadata}, {"spec", spec}});
}

bool isVerdict(const Error& error)
{
    // The server gives these no reason codes of their own.
    static const QRegularExpression beside(
        QStringLiteral(R"(User ".*" cannot \w+ resource|attempting to grant RBAC|does not support dry run|)"
                       R"(exceeded quota: |failed quota: |status unknown for quota|insufficient quota to match)"));
    if (error.message.contains(beside))
        return false;
    // A webhook chooses its own status.
    if (error.message.contains(u" denied the request") || error.message.contains(u" denied request"))
        return true;
    switch (error.httpStatus) {
    case 400:
    case 422:
        return !error.causes.empty() || error.message.contains(u" cannot be handled as a ");
    case 403:
        return error.message.contains(u" is forbidden: ");
    case 404:
        return error.message.startsWith(u"namespaces \"");
    default:
        return false;
    }
}

QString wordsOf(const Error& error)
{
    QStringList words{error.message};
    for (const Problem& cause : error.causes) {
        if (!error.message.contains(cause.message))
            words.append(cause.toString());
    }
    return words.join(u' ').simplified();
}

} // namespace claimboard::cluster

#include "views/drafts/manifests.h"

#include "authoring/layout.h"
#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

void bringToFront(Value& object, std::initializer_list<std::string_view> keys)
{
    if (object.isObject()) {
        std::ranges::stable_sort(object.editMembers(), {}, [&](const Value::Member& member) {
            return std::ranges::find(keys, member.key) - keys.begin();
        });
    }
}

void dropIfEmpty(Value& object, std::string_view key)
{
    if (object[key].items().empty() && object[key].members().empty())
        object.take(key);
}

} // namespace

api::ObjectRef refOf(const Value& manifest, Atom defaultNamespace)
{
    const Value& metadata = manifest["metadata"];
    const api::ApiKind* known = api::findApiKind(api::knownKindOf(manifest));
    const Atom named = metadata["namespace"].atom();
    const Atom ns = known && !known->isNamespaced() ? Atom() : named.isEmpty() ? defaultNamespace : named;
    return {api::kindOf(manifest), ns, metadata["name"].string()};
}

Value readablePart(Value manifest)
{
    if (manifest["metadata"].isObject()) {
        manifest.edit("metadata").take("managedFields");
        bringToFront(manifest.edit("metadata"), {"name", "generateName", "namespace", "labels", "annotations"});
    }
    bringToFront(manifest, {"apiVersion", "kind", "metadata"});
    return manifest;
}

Value editablePart(Value manifest)
{
    manifest.take("status");
    if (manifest["metadata"].isObject()) {
        for (const char* key : {"uid", "resourceVersion", "generation", "selfLink", "creationTimestamp",
                                "deletionTimestamp", "deletionGracePeriodSeconds"})
            manifest.edit("metadata").take(key);
    }
    return readablePart(std::move(manifest));
}

Value creatablePart(const Value& manifest)
{
    Value fresh = editablePart(manifest);
    if (api::kindOf(manifest) == api::kind::Node && manifest.contains("status"))
        fresh.set("status", manifest["status"]);
    if (fresh["metadata"]["finalizers"].isArray()) {
        // It belongs to the allocation, which a new claim does not have.
        std::erase(fresh.edit("metadata").edit("finalizers").editItems(),
                   Value("resource.kubernetes.io/delete-protection"));
        dropIfEmpty(fresh.edit("metadata"), "finalizers");
    }
    return fresh;
}

Value copyOf(const Value& manifest, const api::Snapshot& snapshot, const std::string& suffix)
{
    Value copy = editablePart(manifest);
    Value& metadata = copy.edit("metadata");
    for (const char* key : {"generateName", "ownerReferences", "finalizers"})
        metadata.take(key);
    for (const char* key :
         {"resource.kubernetes.io/pod-claim-name", "kubectl.kubernetes.io/last-applied-configuration"})
        metadata.edit("annotations").take(key);
    dropIfEmpty(metadata, "annotations");

    api::ObjectRef ref = refOf(manifest);
    const std::string stem = concat(ref.name, "-", suffix);
    ref.name = stem;
    for (int number = 2; snapshot.find(ref); ++number)
        ref.name = concat(stem, "-", std::to_string(number));
    metadata.set("name", ref.name);
    if (ref.kind == api::kind::Pod)
        copy.edit("spec").take("nodeName");
    return copy;
}

Value orderedLike(Value value, const Value& model)
{
    for (std::size_t index = 0; index < value.items().size(); ++index)
        value.editItems()[index] = orderedLike(std::move(value.editItems()[index]), model.at(index));
    if (!value.isObject())
        return value;
    // Members that the model lacks keep their places.
    Value::Object& members = value.editMembers();
    Value::Object shared;
    for (const Value::Member& member : model.members()) {
        if (Value* own = value.find(member.key))
            shared.push_back({member.key, orderedLike(std::move(*own), member.value)});
    }
    auto next = shared.begin();
    for (Value::Member& member : members) {
        if (next != shared.end() && model.contains(member.key))
            member = std::move(*next++);
    }
    return value;
}

std::string toYamlDocuments(const std::vector<Value>& manifests)
{
    std::vector<std::string> texts(manifests.size());
    std::ranges::transform(manifests, texts.begin(), [](const Value& manifest) { return toYaml(manifest); });
    return join(texts, "---\n");
}

QString describe(const api::ObjectRef& ref)
{
    //: A kind, and an object's name.
    return QCoreApplication::translate("Drafts", "%1 %2")
        .arg(kindName(ref.kind), ref.name.empty() ? QString() : toQString(ref.key().toString()))
        .trimmed();
}

} // namespace claimboard::views

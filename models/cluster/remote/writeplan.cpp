#include "cluster/remote/writeplan.h"

#include "base/text.h"
#include "cluster/remote/http/apiclient.h"
#include "cluster/remote/http/apipath.h"

#include <QRandomGenerator>

namespace claimboard::cluster {

namespace {

constexpr std::array serverOwnedMetadata{"uid", "resourceVersion", "managedFields", "creationTimestamp", "generation"};

/// A name as the server would generate it. Choosing it here is what lets a lost answer be looked up.
std::string generatedName(std::string_view prefix)
{
    constexpr std::string_view letters = "bcdfghjklmnpqrstvwxz2456789";
    constexpr std::size_t longestPrefix = 58;
    std::string name(prefix.substr(0, longestPrefix));
    for (int i = 0; i < 5; ++i)
        name += letters[QRandomGenerator::global()->bounded(static_cast<quint32>(letters.size()))];
    return name;
}

Value bodyToCreate(Value manifest)
{
    Value& metadata = manifest.edit("metadata");
    // A dry run passes with a resource version, and the real request then fails with a 500.
    for (const char* field : serverOwnedMetadata)
        metadata.take(field);
    if (metadata["name"].text().empty() && !metadata["generateName"].text().empty())
        metadata.set("name", generatedName(metadata["generateName"].text()));
    return manifest;
}

Value deleteOptions(const Write& write)
{
    Value options =
        Value::object({{"apiVersion", "v1"}, {"kind", "DeleteOptions"}, {"propagationPolicy", "Background"}});
    options.edit("preconditions").set("uid", write.uid);
    // A deletion whose body has a resource version holds only for the object as it was then.
    if (const Value& version = write.body["metadata"]["resourceVersion"]; !version.isNull())
        options.edit("preconditions").set("resourceVersion", version);
    // Where a DELETE has a body, the server ignores dryRun in the query and really deletes.
    if (write.isDryRun)
        options.edit("dryRun").append("All");
    return options;
}

Value evictionBody(const Write& write)
{
    return Value::object({{"apiVersion", "policy/v1"},
                          {"kind", "Eviction"},
                          {"metadata", Value::object({{"namespace", write.target.ns}, {"name", write.target.name}})},
                          {"deleteOptions", deleteOptions(write)}});
}

std::pair<const char*, const char*> methodAndType(Write::Verb verb)
{
    switch (verb) {
    case Write::Verb::Create:
        return {"POST", "application/json"};
    case Write::Verb::Replace:
        return {"PUT", "application/json"};
    case Write::Verb::MergePatch:
        return {"PATCH", "application/merge-patch+json"};
    case Write::Verb::StrategicPatch:
        return {"PATCH", "application/strategic-merge-patch+json"};
    case Write::Verb::JsonPatch:
        return {"PATCH", "application/json-patch+json"};
    case Write::Verb::Delete:
        break;
    }
    return {"DELETE", "application/json"};
}

Result<> checkGuards(const Write& write)
{
    if (write.verb == Write::Verb::Delete && write.uid.empty()) {
        return Error::badInput(QCoreApplication::translate("WritePlan", "Deleting needs the object's UID."),
                               {.field = QStringLiteral("metadata.uid")});
    }
    if (write.verb == Write::Verb::Replace && write.body["metadata"]["resourceVersion"].text().empty()) {
        return Error::badInput(
            QCoreApplication::translate("WritePlan", "Without its resource version, this could undo another's change."),
            {.field = QStringLiteral("metadata.resourceVersion")});
    }
    return {};
}

/// The server leaves out what is empty, false or zero.
bool isOmitted(const Value& value)
{
    if (value.isObject())
        return std::ranges::all_of(value.members(),
                                   [](const Value::Member& member) { return isOmitted(member.value); });
    return value.items().empty() && value.text().empty() && !value.toBool() && value.toDouble() == 0;
}

bool hasValues(const Value& stored, const Value& sent)
{
    if (sent.isObject()) {
        return std::ranges::all_of(
            sent.members(), [&](const Value::Member& member) { return hasValues(stored[member.key], member.value); });
    }
    if (sent.isArray())
        return std::ranges::equal(stored.items(), sent.items(), hasValues);
    return stored == sent || (stored.isNull() && isOmitted(sent));
}

} // namespace

Result<WritePlan> planWrite(const Write& write, const ServedKind& kind, Atom defaultNamespace)
{
    if (const Result<> guarded = checkGuards(write); !guarded)
        return guarded.error();
    const bool isCreate = write.verb == Write::Verb::Create;
    const bool isDelete = write.verb == Write::Verb::Delete;
    Value body = isCreate ? bodyToCreate(write.body) : isDelete ? deleteOptions(write) : write.body;
    if (write.isEviction())
        body = evictionBody(write);

    Atom ns = write.target.ns;
    if (isCreate && ns.isEmpty())
        ns = body["metadata"]["namespace"].text().empty() ? defaultNamespace : body["metadata"]["namespace"].atom();
    const std::string name = isCreate ? body["metadata"]["name"].string() : write.target.name;
    const Result<std::string> object = objectPath(kind, ns, name);
    const Result<std::string> target =
        isCreate ? collectionPath(kind, ns) : objectPath(kind, ns, name, write.subresource);
    if (!object || !target)
        return object ? target.error() : object.error();

    std::string path = *target;
    if (!isDelete)
        path = withQuery(path, "fieldManager", fieldManager);
    if (write.isDryRun)
        path = withQuery(withQuery(path, "dryRun", "All"), "fieldValidation", isDelete ? "" : "Strict");
    const auto [method, contentType] = methodAndType(write.isEviction() ? Write::Verb::Create : write.verb);
    HttpRequest request = ApiClient::jsonRequest(method, path, body, contentType);
    request.isRepeatable = write.isDryRun;
    request.waitsWhenThrottled = !write.isEviction();
    return WritePlan{std::move(request), *object, std::move(body)};
}

bool reflects(const Value& stored, const Value& sent)
{
    Value wanted = sent;
    for (const char* field : serverOwnedMetadata)
        wanted.edit("metadata").take(field);
    return hasValues(stored, wanted);
}

} // namespace claimboard::cluster

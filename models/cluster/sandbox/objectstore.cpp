#include "cluster/sandbox/objectstore.h"

#include "api/codec/decode.h"
#include "base/text.h"
#include "manifest/json/json.h"

#include <charconv>

namespace claimboard::cluster {

namespace {

/// A node that is known only from slices has unlimited capacity, and keeps it when it is edited.
api::ObjectPtr asImpliedNode(const api::ObjectPtr& node)
{
    auto implied = std::make_shared<api::Node>(*api::objectAs<api::Node>(node));
    implied->isImplied = true;
    implied->isReady = true;
    return implied;
}

} // namespace

ObjectStore::ObjectStore(api::SnapshotPtr snapshot, Manifests manifests, std::uint64_t seed)
    : m_snapshot(std::move(snapshot))
    , m_builder(*m_snapshot)
    , m_manifests(std::move(manifests))
    , m_random(seed)
{
    for (const api::GroupKind kind : m_snapshot->kinds()) {
        for (const auto& entry : m_snapshot->table(kind)) {
            const std::string& text = entry.second->resourceVersion;
            std::uint64_t version = 0;
            std::from_chars(text.data(), text.data() + text.size(), version);
            m_resourceVersion = std::max(m_resourceVersion, version);
        }
    }
}

api::SnapshotPtr ObjectStore::snapshot()
{
    if (!m_snapshot)
        m_snapshot = m_builder.build();
    return m_snapshot;
}

Value ObjectStore::manifest(const api::ObjectRef& ref) const
{
    const auto found = m_manifests.find(ref);
    if (found == m_manifests.end())
        return {};
    Result<Value> parsed = parseJson(found->second);
    return parsed ? *std::move(parsed) : Value();
}

std::string ObjectStore::randomText(std::string_view alphabet, std::size_t length)
{
    std::string text(length, ' ');
    for (char& letter : text)
        letter = alphabet[m_random() % alphabet.size()];
    return text;
}

std::string ObjectStore::newUid()
{
    std::string uid;
    for (const char place : std::string_view("xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"))
        uid += place == 'x' ? randomText("0123456789abcdef", 1) : std::string(1, place);
    return uid;
}

void ObjectStore::stamp(Value& manifest)
{
    constexpr std::size_t longestPrefix = 58;
    constexpr std::string_view suffixAlphabet = "bcdfghjklmnpqrstvwxz2456789";

    const std::string prefix(manifest["metadata"]["generateName"].text().substr(0, longestPrefix));
    if (manifest["metadata"]["name"].text().empty() && !prefix.empty()) {
        do
            manifest.edit("metadata").set("name", prefix + randomText(suffixAlphabet, 5));
        while (contains(api::decode(manifest)->ref()));
    }
    manifest.edit("metadata").set("uid", newUid());
    manifest.edit("metadata").set("creationTimestamp", api::formatTime(m_now));
}

api::ObjectPtr ObjectStore::add(Value manifest)
{
    stamp(manifest);
    return put(std::move(manifest));
}

api::ObjectPtr ObjectStore::put(Value manifest)
{
    manifest.edit("metadata").set("resourceVersion", std::to_string(++m_resourceVersion));
    api::ObjectPtr object = api::decode(manifest);
    if (object->deleted != 0 && object->finalizers.empty()) {
        drop(object->ref());
        return object;
    }
    if (object->kind == api::kind::Node && !manifest["status"]["allocatable"].contains("pods")) {
        const auto* previous = snapshot()->find<api::Node>({}, object->name);
        if (previous && previous->isImplied)
            object = asImpliedNode(object);
    }
    m_manifests[object->ref()] = toJson(manifest);
    m_builder.put(object);
    m_snapshot.reset();
    return object;
}

void ObjectStore::edit(const api::ObjectRef& ref, const std::function<void(Value&)>& change)
{
    const Value before = manifest(ref);
    if (before.isNull())
        return;
    Value after = before;
    change(after);
    if (after != before)
        put(std::move(after));
}

void ObjectStore::remove(const api::ObjectRef& ref)
{
    Value object = manifest(ref);
    if (object["metadata"]["finalizers"].items().empty()) {
        drop(ref);
    } else if (object["metadata"]["deletionTimestamp"].isNull()) {
        object.edit("metadata").set("deletionTimestamp", api::formatTime(m_now));
        put(std::move(object));
    }
}

void ObjectStore::drop(const api::ObjectRef& ref)
{
    m_builder.remove(ref);
    m_manifests.erase(ref);
    m_snapshot.reset();
}

} // namespace claimboard::cluster

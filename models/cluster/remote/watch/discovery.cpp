#include "cluster/remote/watch/discovery.h"

#include "base/text.h"
#include "cluster/remote/http/apierrors.h"
#include "cluster/remote/http/apipath.h"

namespace claimboard::cluster {

namespace {

using ServedKinds = std::vector<ServedKind>;

void addResource(ServedKinds& resources, const std::string& apiVersion, std::string_view name, std::string plural,
                 bool isNamespaced, const Value& verbs)
{
    const std::string_view group = api::groupOf(apiVersion);
    // events.k8s.io shows the same objects as the core group, under other field names.
    if (name.empty() || plural.find('/') != std::string::npos || group == "events.k8s.io")
        return;
    const bool isListable = verbs.items().empty() || std::ranges::count(verbs.items(), Value("list")) > 0;
    resources.push_back(
        {api::groupKindOf(name, apiVersion), apiVersion, {apiVersion}, std::move(plural), isNamespaced, isListable});
}

void keepKnown(ServedKinds& resources, const ServedKinds& known, const std::string& apiVersion)
{
    std::ranges::copy_if(known, std::back_inserter(resources),
                         [&](const ServedKind& kind) { return kind.apiVersion == apiVersion; });
}

ServedKinds readAggregated(const Value& index, const ServedKinds& known)
{
    ServedKinds resources;
    for (const Value& group : index["items"].items()) {
        const std::string_view name = group["metadata"]["name"].text();
        for (const Value& version : group["versions"].items()) {
            const std::string apiVersion = concat(name, name.empty() ? "" : "/", version["version"].text());
            if (version["freshness"].text() == "Stale" && version["resources"].items().empty())
                keepKnown(resources, known, apiVersion);
            for (const Value& resource : version["resources"].items()) {
                addResource(resources, apiVersion, resource["responseKind"]["kind"].text(),
                            resource["resource"].string(), resource["scope"].text() == "Namespaced", resource["verbs"]);
            }
        }
    }
    return resources;
}

std::vector<std::string> versionsInLegacyIndex(const Value& index)
{
    std::vector<std::string> apiVersions;
    for (const Value& version : index["versions"].items())
        apiVersions.push_back(version.string());
    for (const Value& group : index["groups"].items()) {
        for (const Value& version : group["versions"].items())
            apiVersions.push_back(version["groupVersion"].string());
    }
    return apiVersions;
}

ServedKinds mergeVersions(const ServedKinds& resources)
{
    ServedKinds kinds;
    std::map<std::pair<api::GroupKind, std::string_view>, std::size_t> positions;
    for (const ServedKind& resource : resources) {
        const auto [position, isNew] =
            positions.insert({{resource.kind, api::groupOf(resource.apiVersion)}, kinds.size()});
        if (isNew)
            kinds.push_back(resource);
        else
            kinds[position->second].apiVersions.push_back(resource.apiVersion);
    }
    // Where several groups have a kind of one name, find() returns the first, so the group that we know goes first.
    std::stable_partition(kinds.begin(), kinds.end(), [](const ServedKind& kind) {
        const api::ApiKind* known = api::findApiKind(kind.kind);
        return known && known->name.group() == api::groupOf(kind.apiVersion);
    });
    return kinds;
}

} // namespace

Discovery::Discovery(ApiClient& api)
    : m_api(api)
{
}

void Discovery::clear()
{
    m_core = {m_core.path};
    m_groups = {m_groups.path};
    m_kinds.clear();
}

Task<Result<>> Discovery::refresh()
{
    const Task<Result<>> coreTask = refreshRoot(m_core);
    const Result<> groups = co_await refreshRoot(m_groups);
    const Result<> core = co_await coreTask;
    if (!core)
        co_return core;
    if (!groups)
        co_return groups;
    ServedKinds resources = m_core.resources;
    resources.insert(resources.end(), m_groups.resources.begin(), m_groups.resources.end());
    m_kinds = mergeVersions(resources);
    co_return Result<>();
}

Task<Result<>> Discovery::refreshRoot(Root& root)
{
    HttpRequest request{.path = root.path};
    request.headers.emplace_back(
        "Accept", "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json");
    if (!root.etag.empty())
        request.headers.emplace_back("If-None-Match", root.etag);
    const Answer answer = co_await m_api.send(request);
    if (!answer.error && answer.response.status == 304)
        co_return Result<>();
    const Result<Value> index = answer.json();
    if (!index)
        co_return index.error();

    const std::string_view kind = (*index)["kind"].text();
    if (kind == "APIGroupDiscoveryList") {
        root.resources = readAggregated(*index, root.resources);
        root.etag = answer.response.header("etag");
        co_return Result<>();
    }
    if (kind != "APIGroupList" && kind != "APIVersions")
        co_return malformedAnswerError();
    Result<Resources> resources = co_await fetchEachVersion(*index, root.resources);
    if (!resources)
        co_return resources.error();
    root.resources = std::move(*resources);
    co_return Result<>();
}

Task<Result<Discovery::Resources>> Discovery::fetchEachVersion(Value index, const Resources& known)
{
    const std::vector<std::string> apiVersions = versionsInLegacyIndex(index);
    std::vector<Task<Result<Value>>> requests;
    requests.reserve(apiVersions.size());
    for (const std::string& apiVersion : apiVersions)
        requests.push_back(m_api.get(groupVersionPath(apiVersion)));

    Resources resources;
    for (std::size_t i = 0; i < apiVersions.size(); ++i) {
        const Result<Value> list = co_await requests[i];
        if (!list && endsConnection(list.error()))
            co_return list.error();
        if (!list) {
            keepKnown(resources, known, apiVersions[i]);
            continue;
        }
        for (const Value& resource : (*list)["resources"].items()) {
            addResource(resources, apiVersions[i], resource["kind"].text(), resource["name"].string(),
                        resource["namespaced"].toBool(), resource["verbs"]);
        }
    }
    co_return resources;
}

const ServedKind* Discovery::find(api::GroupKind kind) const
{
    const auto found = std::ranges::find(m_kinds, kind, &ServedKind::kind);
    return found != m_kinds.end() ? &*found : nullptr;
}

Result<ServedKind> Discovery::resolve(api::GroupKind kind, std::string_view apiVersion) const
{
    for (const ServedKind& served : m_kinds) {
        if (served.kind == kind && apiVersion.empty())
            return served;
        if ((served.kind == kind) && std::ranges::find(served.apiVersions, apiVersion) != served.apiVersions.end()) {
            ServedKind chosen = served;
            chosen.apiVersion = apiVersion;
            return chosen;
        }
    }

    Error error{.category = Error::Category::NotServed};
    if (const ServedKind* other = find(kind)) {
        error.message = QCoreApplication::translate("Discovery", "The cluster serves %1 in %2, and not in %3.")
                            .arg(toQString(kind), toQString(join(other->apiVersions, ", ")), toQString(apiVersion));
        error.place.field = QStringLiteral("apiVersion");
    } else {
        error.message = QCoreApplication::translate("Discovery", "The cluster does not serve %1.").arg(toQString(kind));
    }
    return error;
}

} // namespace claimboard::cluster

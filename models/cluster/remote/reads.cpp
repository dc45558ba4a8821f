#include "cluster/remote/reads.h"

#include "api/codec/decode.h"
#include "base/text.h"
#include "cluster/remote/http/apipath.h"
#include "cluster/remote/watch/pager.h"

#include <QUrlQuery>

namespace claimboard::cluster {

namespace {

Result<std::vector<Value>> manifestsOfPage(const std::string& text, const ServedKind& kind)
{
    std::vector<Value> manifests;
    const Result<> read = readPageItems(text, kind, [&](WireObject item) {
        if (item.hasName())
            manifests.push_back(std::move(item.manifest));
    });
    if (!read)
        return read.error();
    return manifests;
}

Task<Result<>> readPages(ApiClient& api, ServedKind kind, Atom ns, std::string selector, PageConsumer consume)
{
    Pager pager(api, kind, ns, selector);
    while (pager.hasMore()) {
        Result<std::string> text = co_await pager.next();
        if (!text)
            co_return text.error();
        const Task<Result<std::vector<Value>>> parsing = inBackground(manifestsOfPage, std::move(*text), kind);
        Result<std::vector<Value>> page = co_await parsing;
        if (!page)
            co_return page.error();
        co_await consume(std::move(*page));
    }
    co_return Result<>();
}

Task<> collectEvents(std::vector<api::Event>& events, std::vector<Value> page)
{
    for (const Value& manifest : page) {
        if (const auto event = api::objectAs<api::Event>(api::decode(manifest)))
            events.push_back(*event);
    }
    co_return;
}

bool isForbidden(const Result<>& result)
{
    return !result && result.error().category == Error::Category::Forbidden;
}

/// Only the hash is taken from the server's link, which lacks the path prefix of a gateway in front of it.
Result<std::string> openApiAddress(const Result<Value>& index, const std::string& apiVersion)
{
    if (!index)
        return index.error();
    const std::string path = groupVersionPath(apiVersion);
    const Value* entry = (*index)["paths"].find(path.substr(1));
    if (!entry) {
        return Error{.category = Error::Category::NotServed,
                     .message = QCoreApplication::translate("Discovery", "The cluster publishes no schema for %1.")
                                    .arg(toQString(apiVersion))};
    }
    const QUrlQuery query(QUrl(toQString((*entry)["serverRelativeURL"].text())));
    return withQuery("/openapi/v3" + path, "hash", query.queryItemValue(QStringLiteral("hash")).toStdString());
}

} // namespace

Task<Result<ServedKind>> resolveKind(Session& session, api::GroupKind kind, std::string apiVersion)
{
    const Result<> ready = co_await session.ready();
    if (!ready)
        co_return ready.error();
    co_return session.discovery().resolve(kind, apiVersion);
}

Task<Result<Value>> readObject(Session& session, api::ObjectRef ref)
{
    const Result<ServedKind> kind = co_await resolveKind(session, ref.kind);
    if (!kind)
        co_return kind.error();
    const Result<std::string> path = objectPath(*kind, ref.ns, ref.name);
    if (!path)
        co_return path.error();
    co_return co_await session.api().get(*path);
}

Task<Result<std::vector<api::Event>>> readEvents(Session& session, api::ObjectRef subject)
{
    const Result<ServedKind> kind = co_await resolveKind(session, api::kind::Event);
    if (!kind)
        co_return kind.error();
    const std::string selector =
        concat(fieldEquals("involvedObject.kind", subject.kind), ",", fieldEquals("involvedObject.name", subject.name));
    std::vector<api::Event> events;
    const PageConsumer collect = [&events](std::vector<Value> page) { return collectEvents(events, std::move(page)); };
    // The events of a cluster-scoped object are kept in "default".
    const Atom ns = subject.ns.isEmpty() ? Atom("default") : subject.ns;
    const Task<Result<>> reading = readPages(session.api(), *kind, ns, selector, collect);
    const Result<> read = co_await reading;
    if (!read)
        co_return read.error();
    std::ranges::stable_sort(events, std::greater(), &api::Event::lastSeen);
    co_return events;
}

Task<Result<>> readAll(Session& session, api::GroupKind kind, PageConsumer consume)
{
    const Result<ServedKind> served = co_await resolveKind(session, kind);
    if (!served)
        co_return served.error();
    const auto readIn = [&](Atom ns) { return readPages(session.api(), *served, ns, standingSelector(kind), consume); };
    Result<> outcome = co_await readIn(Atom());
    if (!isForbidden(outcome) || !served->isNamespaced)
        co_return outcome;

    const std::set<Atom> namespaces = session.namespaces();
    for (const Atom ns : namespaces) {
        const Result<> narrow = co_await readIn(ns);
        if (narrow)
            outcome = narrow;
        else if (!isForbidden(narrow))
            co_return narrow;
    }
    co_return outcome;
}

Task<Result<std::vector<api::ObjectKey>>> readNames(ApiClient& api, api::GroupKind kind, Atom ns)
{
    if (const Result<> connected = api.reconnect(); !connected)
        co_return connected.error();
    Discovery discovery(api);
    const Result<> discovered = co_await discovery.refresh();
    const Result<ServedKind> served = discovered ? discovery.resolve(kind) : discovered.error();
    const Result<std::string> path = served ? collectionPath(*served, ns) : served.error();
    if (!path)
        co_return path.error();

    // Version 0 lets the server answer from its cache.
    HttpRequest request{.path = withQuery(*path, "resourceVersion", "0")};
    request.headers.emplace_back("Accept",
                                 "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json");
    const Answer answer = co_await api.send(request);
    if (answer.error)
        co_return *answer.error;
    std::vector<api::ObjectKey> keys;
    const Result<> read = readPageItems(answer.response.body, *served, [&](const WireObject& item) {
        const Value& metadata = item.manifest["metadata"];
        keys.push_back({metadata["namespace"].atom(), metadata["name"].string()});
    });
    if (!read)
        co_return read.error();
    co_return keys;
}

Task<Result<bool>> reviewAccess(Session& session, std::string verb, api::GroupKind kind, Atom ns)
{
    const Result<ServedKind> served = co_await resolveKind(session, kind);
    if (!served)
        co_return served.error();
    Value review = Value::object({{"apiVersion", "authorization.k8s.io/v1"}, {"kind", "SelfSubjectAccessReview"}});
    Value& attributes = review.edit("spec").edit("resourceAttributes");
    const std::size_t slash = verb.find('/');
    attributes.set("verb", verb.substr(0, slash));
    if (slash != std::string::npos)
        attributes.set("subresource", verb.substr(slash + 1));
    attributes.set("group", api::groupOf(served->apiVersion));
    attributes.set("resource", served->plural);
    // With a namespace, a Role there would seem to allow what only a ClusterRole can.
    if (served->isNamespaced)
        attributes.set("namespace", ns);

    const HttpRequest request =
        ApiClient::jsonRequest("POST", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", review);
    const Answer answer = co_await session.api().send(request);
    const Result<Value> reviewed = answer.json();
    if (!reviewed)
        co_return reviewed.error();
    co_return (*reviewed)["status"]["allowed"].toBool();
}

Task<Result<std::shared_ptr<const Value>>> readOpenApi(Session& session, OpenApiCache& cache, std::string apiVersion)
{
    const Result<> ready = co_await session.ready();
    if (!ready)
        co_return ready.error();
    for (bool isRetry = false;; isRetry = true) {
        const Result<Value> index = co_await session.api().get("/openapi/v3");
        const Result<std::string> address = openApiAddress(index, apiVersion);
        if (!address)
            co_return address.error();
        if (const auto cached = cache.find(*address); cached != cache.end())
            co_return cached->second;
        Result<Value> document = co_await session.api().get(*address);
        if (document)
            co_return cache[*address] = std::make_shared<const Value>(std::move(*document));
        // A hash that has gone out of date since the index was read gets a redirect.
        if (isRetry || document.error().httpStatus != 301)
            co_return document.error();
    }
}

} // namespace claimboard::cluster

#pragma once

#include "cluster/remote/session.h"

namespace claimboard::cluster {

// The reads that a RemoteCluster makes on request, as Cluster describes them. They run on the session's thread.

Task<Result<Value>> readObject(Session& session, api::ObjectRef ref);
Task<Result<std::vector<api::Event>>> readEvents(Session& session, api::ObjectRef subject);
Task<Result<bool>> reviewAccess(Session& session, std::string verb, api::GroupKind kind, Atom ns);

/// Takes a page. The next one waits until its task has ended.
using PageConsumer = std::function<Task<>(std::vector<Value>)>;
Task<Result<>> readAll(Session& session, api::GroupKind kind, PageConsumer consume);

/// OpenAPI documents by their address, which holds a hash of the content.
using OpenApiCache = std::map<std::string, std::shared_ptr<const Value>>;
Task<Result<std::shared_ptr<const Value>>> readOpenApi(Session& session, OpenApiCache& cache, std::string apiVersion);

/// The keys of a kind's objects, in one namespace or all. It connects and discovers by itself, and needs no session.
Task<Result<std::vector<api::ObjectKey>>> readNames(ApiClient& api, api::GroupKind kind, Atom ns);

/// Discovery::resolve(), once the session is ready for it.
Task<Result<ServedKind>> resolveKind(Session& session, api::GroupKind kind, std::string apiVersion = {});

} // namespace claimboard::cluster

#pragma once

#include "cluster/cluster.h"
#include "cluster/remote/http/http.h"

namespace claimboard::cluster {

/// The manager under which the server records what Claimboard writes.
inline constexpr std::string_view fieldManager = "claimboard";

/// A write as HTTP.
struct WritePlan {
    HttpRequest request;
    std::string objectPath; ///< Where to read the object back.
    Value sent;             ///< The body of the request.
};

/// Refuses a write that could hit another object than the one meant, or overwrite a change unseen.
Result<WritePlan> planWrite(const Write& write, const ServedKind& kind, Atom defaultNamespace);

/// Whether `stored` has every value of `sent`, but for what the server sets. A null in `sent` must be absent.
bool reflects(const Value& stored, const Value& sent);

} // namespace claimboard::cluster

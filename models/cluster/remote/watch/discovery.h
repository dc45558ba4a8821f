#pragma once

#include "cluster/cluster.h"
#include "cluster/remote/http/apiclient.h"

namespace claimboard::cluster {

/// Learns which kinds a server has, and for each the versions in the server's order of preference.
///
/// Kinds are named as api::decode() names them: another group's kind with the name of one of ours is KIND.GROUP.
class Discovery
{
public:
    explicit Discovery(ApiClient& api);

    /// An API whose own server is down keeps the kinds that it had.
    Task<Result<>> refresh();
    void clear();

    const std::vector<ServedKind>& kinds() const { return m_kinds; }
    const ServedKind* find(api::GroupKind kind) const;
    /// The kind with `apiVersion` set to the one given, or left as the preferred one if that is empty.
    Result<ServedKind> resolve(api::GroupKind kind, std::string_view apiVersion = {}) const;

private:
    /// Each of these kinds has one version.
    using Resources = std::vector<ServedKind>;

    struct Root {
        const char* path;
        std::string etag;
        Resources resources;
    };

    Task<Result<>> refreshRoot(Root& root);
    Task<Result<Resources>> fetchEachVersion(Value index, const Resources& known);

    ApiClient& m_api;
    Root m_core{"/api"};
    Root m_groups{"/apis"};
    std::vector<ServedKind> m_kinds;
};

} // namespace claimboard::cluster

#include "cluster/sandbox/servedkinds.h"

#include "authoring/apiversions.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

void addServedKind(std::vector<ServedKind>& kinds, ServedKind kind)
{
    if (kind.apiVersions.empty() || std::ranges::count(kinds, kind.kind, &ServedKind::kind) > 0)
        return;
    kind.apiVersion = kind.apiVersions.front();
    kinds.push_back(std::move(kind));
}

ServedKind kindDefinedBy(const Value& spec)
{
    ServedKind kind{.kind = api::groupKindOf(spec["names"]["kind"].text(), spec["group"].string() + "/"),
                    .plural = spec["names"]["plural"].string(),
                    .isNamespaced = spec["scope"].text() == "Namespaced"};
    for (const Value& version : spec["versions"].items()) {
        const std::string apiVersion = concat(spec["group"].text(), "/", version["name"].text());
        if (version["served"].toBool())
            kind.apiVersions.insert(version["storage"].toBool() ? kind.apiVersions.begin() : kind.apiVersions.end(),
                                    apiVersion);
    }
    return kind;
}

} // namespace

std::vector<ServedKind> kindsServedBy(const api::Snapshot& snapshot)
{
    std::vector<ServedKind> kinds;
    for (const auto* definition : snapshot.all<api::GenericObject>(api::kind::CustomResourceDefinition)) {
        ServedKind defined = kindDefinedBy(definition->content["spec"]);
        if (!api::isBuiltInKind(defined.kind))
            addServedKind(kinds, std::move(defined));
    }
    for (const api::ApiKind& known : api::apiKinds()) {
        std::vector<std::string> versions = api::servedVersions(known.name, snapshot.release());
        const api::Snapshot::Table& objects = snapshot.table(known.name);
        // The version in which the objects were saved is one that their server served.
        if (objects.size() > 0 && (versions.empty() || snapshot.release().isNewerThanKnown())) {
            const std::string saved = objects.begin()->second->apiVersion.string();
            std::erase(versions, saved);
            versions.insert(versions.begin(), saved);
        }
        if (snapshot.coverage(known.name) != api::Coverage::NotServed)
            addServedKind(kinds, {known.name, {}, versions, std::string(known.plural), known.isNamespaced()});
    }
    return kinds;
}

} // namespace claimboard::cluster

#include "differential/podscenario.h"

namespace claimboard::testing {

PodScenario::PodScenario(unsigned seed, Setting purpose)
    : name("s" + std::to_string(seed))
    , setting(purpose)
    , random(seed)
    , themes{chance(40), chance(40), chance(25), chance(30), chance(25), chance(40),
             chance(8),  chance(35), chance(35), chance(8),  chance(20)}
    , nodes(between(3, 5))
    , zones(between(2, 3))
{
    if (setting == Setting::Sampled || setting == Setting::Contention) {
        themes = {.preferences = setting == Setting::Sampled};
        nodes = setting == Setting::Sampled ? 200 : 3;
    }
}

Value PodScenario::manifest(std::string_view apiVersion, std::string_view kind, const std::string& objectName,
                            Value body) const
{
    static const std::set<std::string_view> clusterScoped{"Namespace", "Node", "CSINode", "PersistentVolume",
                                                          "ResourceSlice"};
    body.set("apiVersion", apiVersion);
    body.set("kind", kind);
    Value& metadata = body.edit("metadata");
    metadata.set("name", objectName);
    if (clusterScoped.contains(kind))
        metadata.edit("labels").set("scenario", name);
    else
        metadata.set("namespace", name);
    return body;
}

} // namespace claimboard::testing

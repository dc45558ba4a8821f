#include "scheduler/plugins/plugins.h"

#include "base/text.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace claimboard::engine {

namespace {

/// Each label that ties a volume to a zone or a region, and the one that has taken its place.
const std::array<std::pair<Atom, Atom>, 4> zoneLabels{{
    {Atom("topology.kubernetes.io/zone"), {}},
    {Atom("topology.kubernetes.io/region"), {}},
    {Atom("failure-domain.beta.kubernetes.io/zone"), Atom("topology.kubernetes.io/zone")},
    {Atom("failure-domain.beta.kubernetes.io/region"), Atom("topology.kubernetes.io/region")},
}};

bool hasZoneLabel(const api::Object& object)
{
    return std::ranges::any_of(
        zoneLabels, [&](const auto& label) { return api::findLabel(object.labels, label.first) != nullptr; });
}

class VolumeZone : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        return std::ranges::any_of(
            podInfo.volumes, [](const PodVolume& volume) { return volume.volume && hasZoneLabel(*volume.volume); });
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        // A cluster of one zone need not label its nodes.
        if (!hasZoneLabel(node.node()))
            return;
        for (const PodVolume& volume : m_podInfo.volumes) {
            for (const auto& [key, successor] : zoneLabels) {
                const std::string* zones = volume.volume ? api::findLabel(volume.volume->labels, key) : nullptr;
                const std::string* own = api::findLabel(node.node().labels, key);
                own = own ? own : api::findLabel(node.node().labels, successor);
                if (!zones || (own && toQString(*zones).split(QStringLiteral("__")).contains(toQString(*own))))
                    continue;
                answer.filterReasons.push_back(
                    {ReasonCode::VolumeUnavailable,
                     Phrase(QT_TRANSLATE_NOOP("Phrase", "The volume of claim %1 is in %2=%3, and the node is not."),
                            volume.claim->name, key, *zones),
                     {},
                     {volume.claim->ref()}});
                return;
            }
        }
    }
};

} // namespace

PluginInfo volumeZonePlugin()
{
    return {.name = "VolumeZone",
            .make = makePlugin<VolumeZone>,
            .reads = {{api::kind::PersistentVolumeClaim}, {api::kind::PersistentVolume}}};
}

} // namespace claimboard::engine

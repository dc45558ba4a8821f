#include "scheduler/plugins/plugins.h"

#include "base/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

class NodeVolumeLimits : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        for (const PodVolume& volume : podInfo.volumes) {
            if (volume.volume && !volume.volume->name.empty() && !volume.volume->driver.isEmpty())
                m_wanted[volume.volume->driver].insert(volume.volume->handle);
            else if (volume.storageClass && !volume.storageClass->driver.isEmpty() && volume.claim->volumeName.empty())
                m_wanted[volume.storageClass->driver].insert(volume.isPerPod ? concat("new ", volume.name)
                                                                             : volume.claim->key().toString());
        }
        if (m_wanted.empty())
            return false;
        for (const api::VolumeAttachment* attachment : snapshot().all<api::VolumeAttachment>()) {
            if (const auto* volume = snapshot().find<api::PersistentVolume>({}, attachment->volumeName))
                m_attachments.emplace(attachment->node, volume);
        }
        return true;
    }

    void filter(const NodeInfo& node, NodeAnswer& answer) override
    {
        const auto* csiNode = snapshot().find<api::CsiNode>({}, node.name());
        for (const auto& [name, wanted] : m_wanted) {
            const api::CsiNode::Driver* driver = csiNode ? csiNode->findDriver(name) : nullptr;
            if (!driver || !driver->volumeLimit)
                continue;
            std::set<std::string> attached = volumesOn(node, name);
            const std::int64_t before = std::ssize(attached);
            attached.insert(wanted.begin(), wanted.end());
            if (std::ssize(attached) == before || std::ssize(attached) <= *driver->volumeLimit)
                continue;
            answer.filterReasons.push_back(
                {ReasonCode::VolumeUnavailable,
                 Phrase(QT_TRANSLATE_NOOP("Phrase",
                                          "The node can attach %1 volumes of %2 and has %3; the pod needs %4 more."),
                        *driver->volumeLimit, name, before, std::ssize(attached) - before)});
            return;
        }
    }

private:
    std::set<std::string> volumesOn(const NodeInfo& node, Atom driver) const
    {
        std::set<std::string> volumes;
        for (const api::PodPtr& other : node.entry().pods) {
            for (const api::Volume& source : other->spec.volumes) {
                const auto* claim =
                    snapshot().find<api::PersistentVolumeClaim>(other->ns, source.claimName(other->name));
                const auto* volume = claim ? snapshot().find<api::PersistentVolume>({}, claim->volumeName) : nullptr;
                const api::VolumeClaimSpec* unbound = claim ? &claim->spec : source.claimTemplate.get();
                if (volume && volume->driver == driver)
                    volumes.insert(volume->handle);
                else if (!volume && unbound && provisionerOf(*unbound) == driver)
                    volumes.insert(claim ? claim->key().toString()
                                         : concat("of a replica ", std::to_string(volumes.size())));
            }
        }
        const auto [first, end] = m_attachments.equal_range(node.name());
        for (auto entry = first; entry != end; ++entry) {
            if (entry->second->driver == driver)
                volumes.insert(entry->second->handle);
        }
        return volumes;
    }

    Atom provisionerOf(const api::VolumeClaimSpec& claim) const
    {
        const auto* storageClass = snapshot().find<api::StorageClass>({}, storageClassOf(claim, snapshot()));
        return storageClass ? storageClass->driver : Atom();
    }

    std::map<Atom, std::set<std::string>> m_wanted;                  ///< The pod's volumes, by driver.
    std::multimap<Atom, const api::PersistentVolume*> m_attachments; ///< By node.
};

} // namespace

PluginInfo nodeVolumeLimitsPlugin()
{
    using enum KindRead::Lack;
    return {.name = "NodeVolumeLimits",
            .make = makePlugin<NodeVolumeLimits>,
            .reads = {{api::kind::CsiNode, DoubtsFit},
                      {api::kind::VolumeAttachment, DoubtsFit},
                      {api::kind::PersistentVolumeClaim, DoubtsFit},
                      {api::kind::PersistentVolume, DoubtsFit},
                      {api::kind::StorageClass}}};
}

} // namespace claimboard::engine

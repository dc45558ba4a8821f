#include "api/codec/decode.h"

#include "api/codec/decoders.h"
#include "api/codec/knownfields.h"
#include "base/text.h"

#include <map>

namespace claimboard::api {

namespace {

struct Identity {
    GroupKind kind;
    Atom apiVersion;
    Atom ns;
};

void decodeMetadata(Object& object, const Value& metadata)
{
    // An object that is still to be named goes by its prefix.
    object.name = metadata[metadata.contains("name") ? "name" : "generateName"].scalarText();
    object.uid = Uid(metadata["uid"].text());
    object.resourceVersion = metadata["resourceVersion"].scalarText();
    object.created = parseTime(metadata["creationTimestamp"].text());
    object.deleted = parseTime(metadata["deletionTimestamp"].text());
    object.labels = decoding::decodeLabels(metadata["labels"]);
    object.finalizers = interned(decoding::decodeAtoms(metadata["finalizers"]));
    object.owners = interned(decoding::decodeEach(metadata["ownerReferences"], [](const Value& owner) {
        return Owner{kindOf(owner), owner["name"].string(), Uid(owner["uid"].text()), owner["controller"].toBool()};
    }));
}

template <typename T>
ObjectPtr decodeAs(const Identity& identity, const Value& manifest, decoding::Warnings& warnings)
{
    auto object = std::make_shared<T>();
    object->kind = identity.kind;
    object->apiVersion = identity.apiVersion;
    object->ns = identity.ns;
    decodeMetadata(*object, manifest["metadata"]);
    object->unknownField = findUnknownField(manifest, "spec");
    decoding::decodeBody(*object, manifest, warnings);
    return object;
}

using Decoder = ObjectPtr (*)(const Identity&, const Value&, decoding::Warnings&);

Decoder decoderFor(GroupKind kindName)
{
    static const std::map<GroupKind, Decoder> decoders{
        {kind::ResourceClaim, decodeAs<ResourceClaim>},
        {kind::ResourceClaimTemplate, decodeAs<ResourceClaimTemplate>},
        {kind::ResourceSlice, decodeAs<ResourceSlice>},
        {kind::DeviceClass, decodeAs<DeviceClass>},
        {kind::DeviceTaintRule, decodeAs<DeviceTaintRule>},
        {kind::ComputeDomain, decodeAs<ComputeDomain>},
        {kind::Node, decodeAs<Node>},
        {kind::Pod, decodeAs<Pod>},
        {kind::PodGroup, decodeAs<PodGroup>},
        {kind::Event, decodeAs<Event>},
        {kind::KueueWorkload, decodeAs<KueueWorkload>},
        {kind::LocalQueue, decodeAs<LocalQueue>},
        {kind::ClusterQueue, decodeAs<ClusterQueue>},
        {kind::Cohort, decodeAs<Cohort>},
        {kind::ResourceFlavor, decodeAs<ResourceFlavor>},
        {kind::VolcanoPodGroup, decodeAs<BatchGroup>},
        {kind::KaiPodGroup, decodeAs<BatchGroup>},
        {kind::ResourceQuota, decodeAs<ResourceQuota>},
        {kind::LimitRange, decodeAs<LimitRange>},
        {kind::Service, decodeAs<Service>},
        {kind::PersistentVolumeClaim, decodeAs<PersistentVolumeClaim>},
        {kind::PersistentVolume, decodeAs<PersistentVolume>},
        {kind::StorageClass, decodeAs<StorageClass>},
        {kind::CsiNode, decodeAs<CsiNode>},
        {kind::CsiDriver, decodeAs<CsiDriver>},
        {kind::CsiStorageCapacity, decodeAs<CsiStorageCapacity>},
        {kind::VolumeAttachment, decodeAs<VolumeAttachment>},
        {kind::PriorityClass, decodeAs<PriorityClass>},
        {kind::RuntimeClass, decodeAs<RuntimeClass>},
        {kind::PodDisruptionBudget, decodeAs<PodDisruptionBudget>},
    };
    const auto found = decoders.find(kindName);
    if (found != decoders.end())
        return found->second;
    return findWorkloadKind(kindName) ? decodeAs<Workload> : decodeAs<GenericObject>;
}

} // namespace

ObjectPtr decode(const Value& manifest, Atom defaultNamespace, std::vector<Problem>* warnings)
{
    Identity identity{kindOf(manifest), manifest["apiVersion"].atom(), manifest["metadata"]["namespace"].atom()};
    if (const ApiKind* known = findApiKind(identity.kind)) {
        if (!known->isNamespaced())
            identity.ns = {};
        else if (identity.ns.isEmpty())
            identity.ns = defaultNamespace;
    }

    decoding::Warnings collected(warnings);
    return decoderFor(identity.kind)(identity, manifest, collected);
}

} // namespace claimboard::api

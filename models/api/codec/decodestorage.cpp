#include "api/codec/decoders.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace claimboard::api::decoding {

namespace {

const Atom storageResource("storage");

/// A volume type of Kubernetes' own, whose work a CSI driver has taken over.
struct InTreePlugin {
    std::string_view field;
    std::string_view provisioner;
    std::string_view driver;
};

constexpr std::array<InTreePlugin, 5> inTreePlugins{{
    {"awsElasticBlockStore", "kubernetes.io/aws-ebs", "ebs.csi.aws.com"},
    {"azureDisk", "kubernetes.io/azure-disk", "disk.csi.azure.com"},
    {"cinder", "kubernetes.io/cinder", "cinder.csi.openstack.org"},
    {"gcePersistentDisk", "kubernetes.io/gce-pd", "pd.csi.storage.gke.io"},
    {"vsphereVolume", "kubernetes.io/vsphere-volume", "csi.vsphere.vmware.com"},
}};

/// The annotation that came before the field still overrules it.
const Value& classNameOf(const Value& manifest)
{
    const Value& annotation = manifest["metadata"]["annotations"]["volume.beta.kubernetes.io/storage-class"];
    return annotation.isString() ? annotation : manifest["spec"]["storageClassName"];
}

AccessModes decodeAccessModes(const Value& list)
{
    const auto has = [&](std::string_view mode) { return std::ranges::count(list.items(), mode, &Value::text) > 0; };
    return AccessModes()
        .setFlag(AccessMode::ReadWriteOnce, has("ReadWriteOnce"))
        .setFlag(AccessMode::ReadOnlyMany, has("ReadOnlyMany"))
        .setFlag(AccessMode::ReadWriteMany, has("ReadWriteMany"))
        .setFlag(AccessMode::ReadWriteOncePod, has("ReadWriteOncePod"));
}

NodeSelectorTerm decodeTopologyTerm(const Value& term)
{
    return {decodeEach(term["matchLabelExpressions"], [](const Value& item) {
        return Requirement{item["key"].atom(), Requirement::Operator::In, decodeStrings(item["values"])};
    })};
}

std::optional<Volume> decodeVolume(const Value& item, Warnings& warnings)
{
    using enum Volume::Kind;
    const std::string_view name = item["name"].text();
    for (const Value::Member& member : item.members()) {
        const std::string_view type = member.key;
        const Value& source = member.value;
        const auto disk = [&](std::string_view field, bool isReadOnly) {
            return Volume{Disk, isReadOnly, std::string(name), concat(type, " ", source[field].text())};
        };
        if (type == "persistentVolumeClaim")
            return Volume{Claim, source["readOnly"].toBool(), std::string(name), source["claimName"].string()};
        if (type == "ephemeral")
            return Volume{Ephemeral,
                          false,
                          std::string(name),
                          {},
                          std::make_shared<const VolumeClaimSpec>(
                              decodeVolumeClaimSpec(source["volumeClaimTemplate"], warnings))};
        if (type == "emptyDir")
            return Volume{EmptyDir, false, std::string(name)};
        if (type == "awsElasticBlockStore")
            return disk("volumeID", false);
        if (type == "gcePersistentDisk")
            return disk("pdName", source["readOnly"].toBool());
        if (type == "iscsi")
            return disk("iqn", source["readOnly"].toBool());
    }
    return std::nullopt;
}

} // namespace

VolumeClaimSpec decodeVolumeClaimSpec(const Value& claim, Warnings& warnings)
{
    const Value& spec = claim["spec"];
    const Value& className = classNameOf(claim);
    return {className.isString() ? std::optional(className.atom()) : std::nullopt,
            decodeAmounts(spec["resources"]["requests"], "spec", warnings)[storageResource],
            decodeAccessModes(spec["accessModes"]), spec["volumeMode"].text() == "Block",
            decodeLabelSelector(spec["selector"])};
}

std::vector<Volume> decodeVolumes(const Value& volumes, Warnings& warnings)
{
    std::vector<Volume> decoded;
    for (const Value& item : volumes.items()) {
        if (std::optional<Volume> volume = decodeVolume(item, warnings))
            decoded.push_back(std::move(*volume));
    }
    return decoded;
}

void decodeBody(PersistentVolumeClaim& claim, const Value& manifest, Warnings& warnings)
{
    using enum PersistentVolumeClaim::Phase;
    claim.spec = decodeVolumeClaimSpec(manifest, warnings);
    claim.volumeName = manifest["spec"]["volumeName"].string();
    claim.selectedNode = manifest["metadata"]["annotations"]["volume.kubernetes.io/selected-node"].atom();
    if (const std::string_view phase = manifest["status"]["phase"].text(); phase == "Lost")
        claim.phase = Lost;
    else if (!phase.empty())
        claim.phase = phase == "Bound" ? Bound : Pending;
}

void decodeBody(PersistentVolume& volume, const Value& manifest, Warnings& warnings)
{
    const Value& spec = manifest["spec"];
    const std::string_view phase = manifest["status"]["phase"].text();
    volume.className = classNameOf(manifest).atom();
    volume.size = decodeAmounts(spec["capacity"], "spec.capacity", warnings)[storageResource];
    volume.accessModes = decodeAccessModes(spec["accessModes"]);
    volume.isBlock = spec["volumeMode"].text() == "Block";
    volume.isAvailable = phase.empty() || phase == "Pending" || phase == "Available";
    if (const Value& claim = spec["claimRef"]; claim.isObject()) {
        volume.claim = {kind::PersistentVolumeClaim, claim["name"].string(), Uid(claim["uid"].text())};
        volume.claimNamespace = claim["namespace"].atom();
    }
    volume.nodeAffinity = decodeNodeSelector(spec["nodeAffinity"]["required"]);
    volume.driver = spec["csi"]["driver"].atom();
    volume.handle = spec["csi"]["volumeHandle"].string();
    for (const InTreePlugin& plugin : inTreePlugins) {
        if (spec.contains(plugin.field))
            volume.driver = Atom(plugin.driver);
    }
    if (volume.handle.empty())
        volume.handle = volume.name;
}

void decodeBody(StorageClass& storageClass, const Value& manifest, Warnings& /*warnings*/)
{
    const Value& annotations = manifest["metadata"]["annotations"];
    const std::string_view provisioner = manifest["provisioner"].text();
    if (const auto plugin = std::ranges::find(inTreePlugins, provisioner, &InTreePlugin::provisioner);
        plugin != inTreePlugins.end())
        storageClass.driver = Atom(plugin->driver);
    else if (provisioner != "kubernetes.io/no-provisioner")
        storageClass.driver = Atom(provisioner);
    storageClass.waitsForConsumer = manifest["volumeBindingMode"].text() == "WaitForFirstConsumer";
    storageClass.isDefault = annotations["storageclass.kubernetes.io/is-default-class"].scalarText() == "true" ||
                             annotations["storageclass.beta.kubernetes.io/is-default-class"].scalarText() == "true";
    if (!manifest["allowedTopologies"].items().empty())
        storageClass.allowedTopologies = NodeSelector{decodeEach(manifest["allowedTopologies"], decodeTopologyTerm)};
}

void decodeBody(CsiNode& node, const Value& manifest, Warnings& /*warnings*/)
{
    node.drivers = decodeEach(manifest["spec"]["drivers"], [](const Value& driver) {
        const Value& count = driver["allocatable"]["count"];
        return CsiNode::Driver{driver["name"].atom(), decodeAtoms(driver["topologyKeys"]),
                               count.isNumber() ? std::optional(count.toInt()) : std::nullopt};
    });
}

void decodeBody(CsiDriver& driver, const Value& manifest, Warnings& /*warnings*/)
{
    driver.publishesCapacity = manifest["spec"]["storageCapacity"].toBool();
}

void decodeBody(CsiStorageCapacity& capacity, const Value& manifest, Warnings& warnings)
{
    capacity.className = manifest["storageClassName"].atom();
    capacity.nodeTopology = decodeLabelSelector(manifest["nodeTopology"]);
    const std::string_view field = manifest.contains("maximumVolumeSize") ? "maximumVolumeSize" : "capacity";
    if (manifest.contains(field))
        capacity.largestVolume = warnings.quantity(manifest[field], field);
}

void decodeBody(VolumeAttachment& attachment, const Value& manifest, Warnings& /*warnings*/)
{
    attachment.node = manifest["spec"]["nodeName"].atom();
    attachment.volumeName = manifest["spec"]["source"]["persistentVolumeName"].string();
}

} // namespace claimboard::api::decoding

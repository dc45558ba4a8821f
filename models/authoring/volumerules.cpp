#include "authoring/names.h"
#include "authoring/rules.h"
#include "base/text.h"
#include "manifest/quantity.h"

#include <algorithm>
#include <array>
#include <map>

namespace claimboard::api::rules {

namespace {

/// Whether each is a claim.
using VolumeNames = std::map<std::string_view, bool>;

void checkVolumeSource(const Field& volume)
{
    const auto sources = std::ranges::count_if(volume.value().members(), [](const Value::Member& member) {
        return member.key != "name" && !member.value.isNull();
    });
    if (sources > 1)
        volume.refuse(Validation::tr("A volume has only one source."));

    constexpr std::array needed{"persistentVolumeClaim.claimName",
                                "hostPath.path",
                                "configMap.name",
                                "secret.secretName",
                                "nfs.server",
                                "nfs.path",
                                "csi.driver"};
    for (const std::string_view path : needed) {
        // A snapshot keeps of most sources only that they are there.
        const bool isDescribed = !volume[path.substr(0, path.find('.'))].value().members().empty();
        if (isDescribed && volume.at(path).text().empty())
            volume.at(path).refuse(Validation::tr("Must not be empty."));
    }
    if (volume["ephemeral"].isSet())
        checkVolumeClaimSpec(volume.at("ephemeral.volumeClaimTemplate.spec"));
}

void checkMountPlace(const Field& name, const Field& path, const VolumeNames& volumes,
                     std::set<std::string_view>& paths)
{
    if (!volumes.contains(name.text()))
        name.refuse(Validation::tr("The pod has no volume %1.").arg(toQString(name.text())));
    if (path.text().empty())
        path.refuse(Validation::tr("Must not be empty."));
    else if (!paths.insert(path.text()).second)
        path.refuse(Validation::tr("The container has another volume at this path."));
}

void checkMounts(const Field& container, const VolumeNames& volumes)
{
    std::set<std::string_view> paths;
    for (const Field& mount : container["volumeMounts"].items()) {
        checkMountPlace(mount["name"], mount["mountPath"], volumes, paths);
        for (const char* field : {"subPath", "subPathExpr"}) {
            const QString path = toQString(mount[field].text());
            if (path.startsWith(u'/') || path.split(u'/').contains(u".."))
                mount[field].refuse(Validation::tr("Must be a relative path that stays within the volume."));
        }
        if (!mount["subPath"].text().empty() && !mount["subPathExpr"].text().empty())
            mount["subPathExpr"].refuse(
                Validation::tr("Give either %1 or %2, and not both.").arg(u"subPath", u"subPathExpr"));
        if (mount["mountPropagation"].text() == "Bidirectional" &&
            !container.at("securityContext.privileged").value().toBool())
            mount["mountPropagation"].refuse(Validation::tr("Bidirectional needs a privileged container."));
    }
    for (const Field& device : container["volumeDevices"].items()) {
        checkMountPlace(device["name"], device["devicePath"], volumes, paths);
        if (const auto volume = volumes.find(device["name"].text()); volume != volumes.end() && !volume->second)
            device["name"].refuse(Validation::tr("Only a volume claim can be a block device."));
    }
}

} // namespace

void checkVolumeClaimSpec(const Field& spec)
{
    const Value::Array& modes = spec["accessModes"].value().items();
    const auto forOnePod = std::ranges::count(modes, "ReadWriteOncePod", &Value::text);
    if (modes.empty())
        spec["accessModes"].refuse(Validation::tr("At least one access mode is required."));
    else if (forOnePod > 0 && forOnePod < std::ssize(modes))
        spec["accessModes"].refuse(Validation::tr("ReadWriteOncePod goes with no other mode."));
    const Field size = spec.at("resources.requests.storage");
    if (Quantity::parse(size.value().scalarText()).value_or(Quantity()).sign() <= 0)
        size.refuse(Validation::tr("A size above zero is required."));
    spec["storageClassName"].checkUnlessEmpty(checkDnsSubdomain);
    checkLabelSelector(spec["selector"]);
}

void checkVolumes(const Field& spec, const std::vector<Field>& claimTemplates)
{
    VolumeNames volumes;
    spec["volumes"].checkNames(checkDnsLabel);
    for (const Field& volume : spec["volumes"].items()) {
        checkVolumeSource(volume);
        volumes[volume["name"].text()] = volume["persistentVolumeClaim"].isSet() || volume["ephemeral"].isSet();
    }
    for (const Field& claim : claimTemplates) {
        checkVolumeClaimSpec(claim["spec"]);
        volumes[claim.at("metadata.name").text()] = true;
    }
    for (const Field& container : containersOf(spec))
        checkMounts(container, volumes);
}

} // namespace claimboard::api::rules

#include "views/devices/devicemetadata.h"

#include "base/text.h"
#include "manifest/json/json.h"

#include <algorithm>
#include <map>

namespace claimboard::views {

namespace {

constexpr int firstMinorWithMetadata = 36;

/// Null where no slice has the device.
const Value* publishedDevice(const Value& result, const std::vector<Value>& slices)
{
    for (const Value& slice : slices) {
        const Value& spec = slice["spec"];
        if (spec["driver"] != result["driver"] || spec["pool"]["name"] != result["pool"])
            continue;
        for (const Value& device : spec["devices"].items()) {
            if (device["name"] == result["device"])
                return device.contains("basic") ? &device["basic"] : &device;
        }
    }
    return nullptr;
}

Value metadataOfDevice(const Value& claim, const Value& result, const Value* published)
{
    Value device = Value::object({{"driver", result["driver"]}, {"pool", result["pool"]}, {"name", result["device"]}});
    if (published && published->contains("attributes"))
        device.set("attributes", (*published)["attributes"]);
    for (const Value& status : claim["status"]["devices"].items()) {
        const auto agrees = [&](std::string_view field) { return status[field] == result[field]; };
        if (agrees("driver") && agrees("pool") && agrees("device") && agrees("shareID") &&
            status.contains("networkData"))
            device.set("networkData", status["networkData"]);
    }
    return device;
}

} // namespace

bool mayHaveDeviceMetadata(const api::Snapshot& snapshot, const api::ResourceClaim& claim)
{
    return claim.allocation && snapshot.release().minorVersion() >= firstMinorWithMetadata;
}

std::vector<api::ObjectPtr> slicesOfClaim(const api::Snapshot& snapshot, const api::ResourceClaim& claim)
{
    std::vector<api::ObjectPtr> slices;
    for (std::size_t index = 0; claim.allocation && index < claim.allocation->results.size(); ++index) {
        const api::DeviceId& id = claim.allocation->results[index].device;
        const api::Pool* pool = snapshot.findPool({id.driver, id.pool});
        if (!pool)
            continue;
        for (const auto& slice : pool->slices) {
            if (slice->generation == pool->newestGeneration() && std::ranges::count(slices, slice) == 0 &&
                std::ranges::count(slice->devices, id.name, &api::Device::name) > 0)
                slices.push_back(slice);
        }
    }
    return slices;
}

std::vector<MetadataFile> deviceMetadataFiles(const Value& claim, const std::vector<Value>& slices)
{
    const Value& metadata = claim["metadata"];
    const Value& entryName = metadata["annotations"]["resource.kubernetes.io/pod-claim-name"];
    const std::string folder = entryName.text().empty() ? concat("resourceclaims/", metadata["name"].text())
                                                        : concat("resourceclaimtemplates/", entryName.text());

    std::map<std::pair<std::string, std::string>, std::vector<const Value*>> results;
    for (const Value& result : claim["status"]["allocation"]["devices"]["results"].items())
        results[{result["request"].string(), result["driver"].string()}].push_back(&result);

    std::vector<MetadataFile> files;
    for (const auto& [key, own] : results) {
        const auto& [request, driver] = key;
        // The path leaves out which fallback was taken, and the content says it.
        MetadataFile file{toQString(request), toQString(driver),
                          toQString(concat("/var/run/kubernetes.io/dra-device-attributes/", folder, "/",
                                           request.substr(0, request.find('/')), "/", driver, "-metadata.json"))};
        Value devices = Value::array();
        for (const Value* result : own) {
            const Value* published = publishedDevice(*result, slices);
            file.lacksAttributes = file.lacksAttributes || !published;
            devices.append(metadataOfDevice(claim, *result, published));
        }

        Value content =
            Value::object({{"apiVersion", "metadata.resource.k8s.io/v1alpha1"}, {"kind", "DeviceMetadata"}});
        for (const std::string_view field : {"name", "namespace", "uid"}) {
            if (metadata.contains(field))
                content.edit("metadata").set(field, metadata[field]);
        }
        content.edit("metadata").set("generation", 1);
        if (!entryName.text().empty())
            content.set("podClaimName", entryName);
        content.edit("requests").append(Value::object({{"name", request}, {"devices", std::move(devices)}}));
        file.json = toQString(toJson(content, JsonLayout::Indented)).trimmed();
        files.push_back(std::move(file));
    }
    return files;
}

} // namespace claimboard::views

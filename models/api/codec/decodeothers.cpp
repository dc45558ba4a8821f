#include "api/codec/decoders.h"

#include <algorithm>

namespace claimboard::api::decoding {

void decodeBody(Node& node, const Value& manifest, Warnings& warnings)
{
    const Value& status = manifest["status"];
    node.isCordoned = manifest["spec"]["unschedulable"].toBool();
    node.taints = interned(decodeEach(manifest["spec"]["taints"], decodeTaint));
    node.capacity = decodeAmounts(status["capacity"], "status.capacity", warnings);
    // The API server defaults allocatable to capacity.
    node.allocatable = status.contains("allocatable")
                           ? decodeAmounts(status["allocatable"], "status.allocatable", warnings)
                           : node.capacity;
    node.kubeletVersion = status["nodeInfo"]["kubeletVersion"].atom();
    node.hasOptionalNodeOperations =
        std::ranges::count(status["declaredFeatures"].items(), Value("DRAOptionalNodeOperations")) > 0;
    std::vector<Node::Image> images;
    for (const Value& image : status["images"].items()) {
        for (const Value& name : image["names"].items())
            images.push_back({name.atom(), image["sizeBytes"].toInt()});
    }
    node.images = interned(std::move(images));
    node.isReady = std::ranges::any_of(status["conditions"].items(), [](const Value& condition) {
        return condition["type"].text() == "Ready" && condition["status"].text() == "True";
    });
}

void decodeBody(Event& event, const Value& manifest, Warnings& /*warnings*/)
{
    const bool isCore = !manifest.contains("regarding"); // Else events.k8s.io.
    const Value& subject = manifest[isCore ? "involvedObject" : "regarding"];
    event.subject = {kindOf(subject), subject["namespace"].atom(), subject["name"].string()};
    event.subjectUid = Uid(subject["uid"].text());
    event.isWarning = manifest["type"].text() == "Warning";
    for (const Value* source : {&manifest["source"]["component"], &manifest["deprecatedSource"]["component"],
                                &manifest["reportingComponent"], &manifest["reportingController"]}) {
        if (event.source.isEmpty())
            event.source = source->atom();
    }
    event.reason = manifest["reason"].atom();
    event.message = manifest[isCore ? "message" : "note"].string();
    if (constexpr std::string_view aggregated = "(combined from similar events): ";
        event.message.starts_with(aggregated))
        event.message.erase(0, aggregated.size());
    event.count = std::max(
        {manifest["count"].toInt(1), manifest["deprecatedCount"].toInt(), manifest["series"]["count"].toInt()});
    event.lastSeen =
        std::max({parseTime(manifest[isCore ? "lastTimestamp" : "deprecatedLastTimestamp"].text()),
                  parseTime(manifest["series"]["lastObservedTime"].text()), parseTime(manifest["eventTime"].text())});
    if (event.lastSeen == 0)
        event.lastSeen = event.created;
}

void decodeBody(ComputeDomain& domain, const Value& manifest, Warnings& /*warnings*/)
{
    const Value& spec = manifest["spec"];
    const auto templateOf = [](const Value& channel) { return channel["resourceClaimTemplate"]["name"].string(); };
    domain.templateNames = decodeEach(spec["channels"], templateOf);
    domain.templateNames.push_back(templateOf(spec["channel"]));
    std::erase(domain.templateNames, std::string());
    domain.takesAllChannels = spec["channel"]["allocationMode"].text() == "All";
    domain.expectedNodes = spec["numNodes"].toInt();
    domain.isReady = manifest["status"]["status"].text() == "Ready";
    domain.nodes = decodeEach(manifest["status"]["nodes"], [&](const Value& node) {
        // Early drivers give a node no status of its own.
        return ComputeDomain::Member{node["name"].atom(), node["ipAddress"].string(), node["cliqueID"].string(),
                                     node.contains("status") ? node["status"].text() == "Ready" : domain.isReady};
    });
}

void decodeBody(GenericObject& object, const Value& manifest, Warnings& /*warnings*/)
{
    object.content = Value::object();
    for (const auto& [key, value] : manifest.members()) {
        if (key != "apiVersion" && key != "kind" && key != "metadata")
            object.content.set(key, value);
    }
}

} // namespace claimboard::api::decoding

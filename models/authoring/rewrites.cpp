#include "authoring/rewrites.h"

#include "api/extendedresources.h"
#include "authoring/conversion.h"
#include "authoring/layout.h"
#include "base/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace claimboard::api {

namespace {

struct Rewrites {
    Q_DECLARE_TR_FUNCTIONS(Rewrites)
};

Error notAWorkload(const Value& manifest)
{
    return Error::badInput(Rewrites::tr("This %1 has no pod spec.").arg(toQString(manifest["kind"].text())),
                           {.field = QStringLiteral("kind")});
}

/// The nearest DNS label to a name, with room for a suffix.
std::string labelFrom(std::string_view name)
{
    static const QRegularExpression unfit(QStringLiteral("[^a-z0-9]+"));
    const QStringList words = toQString(name).toLower().left(56).split(unfit, Qt::SkipEmptyParts);
    return words.isEmpty() ? "devices" : words.join(u'-').toStdString();
}

std::string unusedEntryName(const Value& podSpec, std::string_view wish)
{
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(podSpec["resourceClaims"].items(),
                                   [&](const Value& entry) { return entry["name"].text() == name; });
    };
    std::string name = labelFrom(wish);
    for (int number = 2; isTaken(name); ++number)
        name = concat(labelFrom(wish), "-", std::to_string(number));
    return name;
}

const char* sourceKeyOf(const ObjectRef& source)
{
    return source.kind == kind::ResourceClaimTemplate ? "resourceClaimTemplateName" : "resourceClaimName";
}

Value entryFor(const ObjectRef& source, std::string_view name)
{
    return Value::object({{"name", name}, {sourceKeyOf(source), source.name}});
}

/// The name of the pod's entry for `source`, which is added if there is none.
std::string ensureEntry(Value& podSpec, const ObjectRef& source)
{
    for (const Value& entry : podSpec["resourceClaims"].items()) {
        if (entry[sourceKeyOf(source)].text() == source.name)
            return entry["name"].string();
    }
    std::string name = unusedEntryName(podSpec, source.name);
    podSpec.edit("resourceClaims").append(entryFor(source, name));
    return name;
}

void giveToContainer(Value& container, const Value& reference)
{
    Value& claims = container.edit("resources").edit("claims");
    if (std::ranges::find(claims.items(), reference) == claims.items().end())
        claims.append(reference);
}

Value podSpecUsing(const ObjectRef& source, const std::string& image)
{
    Value spec;
    Value container = Value::object({{"name", "main"}, {"image", image}});
    giveToContainer(container, Value::object({{"name", ensureEntry(spec, source)}}));
    spec.edit("containers").append(std::move(container));
    return spec;
}

Value newManifest(std::string_view apiVersion, GroupKind name, const ObjectKey& key, Value spec)
{
    Value metadata = Value::object({{"name", key.name}});
    if (!key.ns.isEmpty())
        metadata.set("namespace", key.ns);
    return Value::object(
        {{"apiVersion", apiVersion}, {"kind", name.name()}, {"metadata", metadata}, {"spec", std::move(spec)}});
}

/// Removes a member, and then the object that held it if that is empty.
Value takeAndTidy(Value& parent, std::string_view holder, std::string_view key)
{
    if (!parent[holder].contains(key))
        return {};
    Value taken = parent.edit(holder).take(key);
    if (parent[holder].members().empty())
        parent.take(holder);
    return taken;
}

std::int64_t takeDemand(Value& container, std::string_view resource)
{
    Value* resources = container.find("resources");
    if (!resources)
        return 0;
    const Value limit = takeAndTidy(*resources, "limits", resource);
    const Value request = takeAndTidy(*resources, "requests", resource);
    return Quantity::parse((limit.isNull() ? request : limit).scalarText()).value_or(Quantity()).wholeUnits();
}

struct ContainerPlace {
    std::string field;
    std::string name;
    bool endsFirst = false; ///< An init container that is no sidecar.
};

std::vector<ContainerPlace> containersAt(const Value& workload, const PodSpecPlace& place)
{
    std::vector<ContainerPlace> containers;
    if (!place.containerField.empty())
        containers.push_back({place.containerField, "model"});
    for (const std::string_view list : {"containers", "initContainers"}) {
        const Value& items = valueAt(workload, place.field)[list];
        for (std::size_t index = 0; index < items.items().size(); ++index) {
            containers.push_back({concat(place.field, ".", list, "[", std::to_string(index), "]"),
                                  items.at(index)["name"].string(),
                                  list == "initContainers" && items.at(index)["restartPolicy"].text() != "Always"});
        }
    }
    return containers;
}

/// Those of podSpecPlaces() that the manifest fills.
std::vector<PodSpecPlace> writtenPodSpecs(const Value& workload)
{
    std::vector<PodSpecPlace> places = podSpecPlaces(workload);
    std::erase_if(places, [&](const PodSpecPlace& place) { return valueAt(workload, place.field).isNull(); });
    return places;
}

std::string qualifiedName(const ContainerPlace& container, const PodSpecPlace& place, bool hasSeveralSpecs)
{
    return hasSeveralSpecs ? concat(place.podSet, "/", container.name) : container.name;
}

/// Turns each container's demand into a request of the claim `entry`, and returns the requests.
Value requestsForContainers(Value& workload, const PodSpecPlace& place, std::string_view resource,
                            std::string_view className, const std::string& entry)
{
    Value requests = Value::array();
    for (const ContainerPlace& one : containersAt(workload, place)) {
        Value& container = *findValueAt(workload, one.field);
        const std::int64_t count = takeDemand(container, resource);
        if (count <= 0)
            continue;
        // An init container is done before the others start, so it can borrow their devices.
        const auto lender = std::ranges::find_if(requests.items(), [&](const Value& request) {
            return one.endsFirst && request["exactly"]["count"].toInt() >= count;
        });
        const Value name = lender != requests.items().end() ? (*lender)["name"] : Value(one.name);
        if (lender == requests.items().end())
            requests.append(Value::object(
                {{"name", name}, {"exactly", Value::object({{"deviceClassName", className}, {"count", count}})}}));
        giveToContainer(container, Value::object({{"name", entry}, {"request", name}}));
    }
    return requests;
}

} // namespace

Value newPodUsing(const ObjectRef& source, const std::string& name, const std::string& image)
{
    return newManifest("v1", kind::Pod, {source.ns, name}, podSpecUsing(source, image));
}

Value newDeploymentUsing(const ObjectRef& source, const std::string& name, const std::string& image, int replicas)
{
    const Value labels = Value::object({{"app", labelFrom(name)}});
    Value spec = Value::object({{"replicas", replicas}, {"selector", Value::object({{"matchLabels", labels}})}});
    spec.edit("template").edit("metadata").set("labels", labels);
    spec.edit("template").set("spec", podSpecUsing(source, image));
    return newManifest("apps/v1", kind::Deployment, {source.ns, name}, std::move(spec));
}

std::vector<std::string> containerNames(const Value& workload)
{
    const std::vector<PodSpecPlace> places = writtenPodSpecs(workload);
    std::vector<std::string> names;
    for (const PodSpecPlace& place : places) {
        for (const ContainerPlace& container : containersAt(workload, place))
            names.push_back(qualifiedName(container, place, places.size() > 1));
    }
    return names;
}

Result<Value> addClaimToWorkload(Value workload, const ObjectRef& source, const std::string& container)
{
    const Atom ns = workload["metadata"]["namespace"].atom();
    if (!ns.isEmpty() && !source.ns.isEmpty() && ns != source.ns) {
        return Error::badInput(Rewrites::tr("A workload in %1 cannot use %2, which is in %3.")
                                   .arg(toQString(ns), toQString(source.name), toQString(source.ns)),
                               {.field = QStringLiteral("metadata.namespace")});
    }
    const std::vector<PodSpecPlace> places = writtenPodSpecs(workload);
    if (places.empty())
        return notAWorkload(workload);

    for (const PodSpecPlace& place : places) {
        for (const ContainerPlace& candidate : containersAt(workload, place)) {
            if (container.empty() || qualifiedName(candidate, place, places.size() > 1) == container) {
                const std::string entry = ensureEntry(*findValueAt(workload, place.field), source);
                giveToContainer(*findValueAt(workload, candidate.field), Value::object({{"name", entry}}));
                return workload;
            }
        }
    }
    return Error::badInput(container.empty()
                               ? Rewrites::tr("The workload has no container.")
                               : Rewrites::tr("The workload has no container %1.").arg(toQString(container)));
}

std::vector<std::string> extendedResourcesOf(const Value& workload)
{
    std::set<std::string> names;
    for (const PodSpecPlace& place : podSpecPlaces(workload)) {
        for (const ContainerPlace& container : containersAt(workload, place)) {
            for (const char* amounts : {"limits", "requests"}) {
                for (const Value::Member& amount : valueAt(workload, container.field)["resources"][amounts].members())
                    names.insert(amount.key);
            }
        }
    }
    std::erase_if(names, [](const std::string& name) {
        return !isExtendedResource(name) && !name.starts_with(implicitResourcePrefix);
    });
    return {names.begin(), names.end()};
}

std::string classForResource(const Snapshot& snapshot, std::string_view resource)
{
    const std::size_t slash = resource.find('/');
    const DeviceClass* found = classBacking(snapshot, Atom(resource));
    if (!found)
        found = snapshot.find<DeviceClass>({}, concat(resource.substr(slash + 1), ".", resource.substr(0, slash)));
    return found ? found->name : std::string();
}

Result<MoveToDra> moveToDra(Value workload, std::string_view resource, std::string_view className,
                            std::string_view apiVersion)
{
    const std::vector<PodSpecPlace> places = writtenPodSpecs(workload);
    if (places.empty())
        return notAWorkload(workload);
    const Value metadata = workload["metadata"];
    const std::string stem = labelFrom(metadata[metadata.contains("name") ? "name" : "generateName"].text());
    std::vector<std::pair<Value, ObjectRef>> made;
    MoveToDra moved;
    for (const PodSpecPlace& place : places) {
        const std::string entry =
            unusedEntryName(valueAt(workload, place.field), resource.substr(resource.find('/') + 1));
        const Value requests = requestsForContainers(workload, place, resource, className, entry);
        if (requests.items().empty())
            continue;
        auto source = std::ranges::find(made, requests, &std::pair<Value, ObjectRef>::first);
        if (source == made.end()) {
            const std::string name = concat(stem, "-", made.empty() ? "" : labelFrom(place.podSet) + '-', entry);
            source = made.insert(source, {requests, {kind::ResourceClaimTemplate, metadata["namespace"].atom(), name}});
            Value spec;
            spec.edit("spec").edit("devices").set("requests", requests);
            Result<Value> claimTemplate = convert(
                newManifest("resource.k8s.io/v1", kind::ResourceClaimTemplate, source->second.key(), std::move(spec)),
                apiVersion);
            if (!claimTemplate)
                return claimTemplate.error();
            moved.claimTemplates.push_back(*std::move(claimTemplate));
        }
        findValueAt(workload, place.field)->edit("resourceClaims").append(entryFor(source->second, entry));
    }
    if (made.empty())
        return Error::badInput(Rewrites::tr("No container asks for %1.").arg(toQString(resource)));
    moved.workload = std::move(workload);
    return moved;
}

std::vector<std::string> misplacedClaimNames(const Value& workload)
{
    std::vector<std::string> names;
    for (const PodSpecPlace& place : podSpecPlaces(workload)) {
        for (const Value& entry : valueAt(workload, place.field)["resources"]["claims"].items())
            names.push_back(entry["name"].string());
    }
    return names;
}

Result<Value> correctMisplacedClaims(Value workload, const std::vector<ObjectRef>& sources)
{
    const std::vector<PodSpecPlace> places = writtenPodSpecs(workload);
    if (places.empty())
        return notAWorkload(workload);
    if (sources.size() != misplacedClaimNames(workload).size())
        return Error::badInput(Rewrites::tr("Choose a claim or a template for each entry."));

    auto source = sources.begin();
    for (const PodSpecPlace& place : places) {
        Value& podSpec = *findValueAt(workload, place.field);
        const Value misplaced = takeAndTidy(podSpec, "resources", "claims");
        for (const Value& claim : misplaced.items()) {
            Value::Array& entries = podSpec.edit("resourceClaims").editItems();
            std::erase_if(entries, [&](const Value& entry) { return entry["name"] == claim["name"]; });
            entries.push_back(entryFor(*source++, claim["name"].text()));
        }
    }
    return workload;
}

} // namespace claimboard::api

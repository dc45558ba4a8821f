#include "views/forms/startingpoints.h"

#include "allocator/devicestate.h"
#include "authoring/conversion.h"
#include "authoring/layout.h"
#include "authoring/readiness.h"
#include "authoring/rewrites.h"
#include "base/text.h"
#include "cluster/cluster.h"
#include "views/forms/formdraft.h"

#include <algorithm>
#include <set>

namespace claimboard::views {

namespace {

struct StartingPoints {
    Q_DECLARE_TR_FUNCTIONS(StartingPoints)
};

constexpr auto attributeSubject = cel::Condition::Subject::Attribute;
constexpr std::size_t mostRungs = 3;
constexpr std::size_t mostModelsOfClass = 6;

// No API field says what a device is, so these go by the words that drivers use.

const CatalogKey* firstAttributeOf(const ClassCatalog& devices, std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names) {
        if (const CatalogKey* key = devices.findByName(attributeSubject, name))
            return key;
    }
    return nullptr;
}

bool mentions(const ClassCatalog& devices, std::string_view word)
{
    const std::vector<std::string> drivers = devices.drivers();
    return !devices.name.isEmpty() && !drivers.empty() &&
           std::ranges::all_of(drivers, [&](const std::string& name) { return name.find(word) != std::string::npos; });
}

const CatalogKey* profileOf(const ClassCatalog& devices)
{
    return firstAttributeOf(devices, {"profile", "partitionProfile"});
}

const CatalogKey* modelOf(const ClassCatalog& devices)
{
    return firstAttributeOf(devices, {"profile", "productName", "model", "pciDevice", "accelerator"});
}

bool isGpuClass(const ClassCatalog& devices)
{
    return mentions(devices, "gpu");
}

bool isNicClass(const ClassCatalog& devices)
{
    return mentions(devices, "net") || mentions(devices, "nic");
}

/// Whole GPUs come first, then NICs, then the rest, and of equals the class with the most devices.
auto likelihoodOf(const ClassCatalog& devices)
{
    return std::tuple(isGpuClass(devices) && !profileOf(devices), isNicClass(devices), devices.deviceCount);
}

const ClassCatalog* likeliest(const DeviceCatalog& catalog, const std::function<bool(const ClassCatalog&)>& suits)
{
    const ClassCatalog* best = nullptr;
    for (const ClassCatalog& devices : catalog.classes()) {
        if (suits(devices) && (!best || likelihoodOf(*best) < likelihoodOf(devices)))
            best = &devices;
    }
    return best;
}

cel::Condition conditionFor(const ClassCatalog& devices, const CatalogKey& key, const cel::TypedValue& value)
{
    cel::Condition condition = devices.conditionOn(key);
    condition.values = {value};
    return condition;
}

Value devicesWith(std::initializer_list<Value> requests)
{
    return Value::object({{"requests", Value::array(requests)}});
}

bool sharePcieRoot(const ClassCatalog& left, const ClassCatalog& right)
{
    const CatalogKey* ours = left.find(attributeSubject, pcieRootAttribute);
    const CatalogKey* theirs = right.find(attributeSubject, pcieRootAttribute);
    return ours && theirs &&
           std::ranges::find_first_of(ours->values, theirs->values, {}, &CatalogKey::Count::value,
                                      &CatalogKey::Count::value) != ours->values.end();
}

/// The most GPUs that a NIC can expect beside it.
int gpusForEachNic(const ClassCatalog& gpus, const ClassCatalog& nics)
{
    return gpus.deviceCount >= 2 * nics.deviceCount ? 2 : 1;
}

Value alignedDevices(const ClassCatalog& gpus, const ClassCatalog& nics)
{
    Value devices = devicesWith({exactRequest("gpu", gpus.name.string(), gpusForEachNic(gpus, nics)),
                                 exactRequest("nic", nics.name.string(), 1)});
    devices.edit("constraints")
        .append(Value::object({{"requests", Value::array({"gpu", "nic"})}, {"matchAttribute", pcieRootAttribute}}));
    return devices;
}

/// The GPU with the most memory, else twice as many of each smaller size.
Value ladderDevices(const ClassCatalog& gpus, const CatalogKey& memory)
{
    const std::array<const char*, mostRungs> names{"large", "medium", "small"};
    const std::size_t rungs = std::min(mostRungs, memory.values.size());
    Value request = Value::object({{"name", "gpu"}});
    for (std::size_t rung = 0; rung < rungs; ++rung) {
        const cel::TypedValue& size = memory.values[memory.values.size() - 1 - rung].value;
        Value::Object fields =
            exactRequest({}, gpus.name.string(), 1 << rung, {conditionFor(gpus, memory, size)})["exactly"].members();
        fields.insert(fields.begin(), {"name", rung + 1 == rungs ? names.back() : names[rung]});
        request.edit("firstAvailable").append(std::move(fields));
    }
    return devicesWith({request});
}

void addModels(std::vector<StartingPoint>& points, const ClassCatalog& devices)
{
    const CatalogKey* model = modelOf(devices);
    if (!model)
        return;
    for (const CatalogKey::Count& count :
         std::span(model->values).first(std::min(mostModelsOfClass, model->values.size()))) {
        const QString title = StartingPoints::tr("A device like %1").arg(toQString(count.value.text));
        if (std::ranges::count(points, title, &StartingPoint::title) == 0) {
            points.push_back({title, devicesWith({exactRequest(requestNameFor(devices), devices.name.string(), 1,
                                                               {conditionFor(devices, *model, count.value)})})});
        }
    }
}

Value blankWorkload(api::GroupKind kind, Atom ns)
{
    const api::ObjectRef noClaim{api::kind::ResourceClaim, ns, "claim"};
    Value workload = kind == api::kind::Pod ? api::newPodUsing(noClaim, "example", std::string(exampleImage))
                                            : api::newDeploymentUsing(noClaim, "example", std::string(exampleImage));
    Value& pod = *api::findValueAt(workload, api::podSpecField(workload));
    pod.take("resourceClaims");
    for (Value& container : api::itemsAt(pod, "containers"))
        container.take("resources");
    if (kind == api::kind::Pod)
        return workload;

    // The other kinds keep their template where a Deployment does.
    workload.set("kind", kind.name());
    if (kind == api::kind::DaemonSet)
        workload.edit("spec").take("replicas");
    if (kind == api::kind::Job) {
        pod.set("restartPolicy", "Never");
        workload.set("spec", Value::object({{"template", workload["spec"]["template"]}}));
        workload.set("apiVersion", "batch/v1");
    }
    if (kind != api::kind::Deployment)
        workload.edit("spec").take("strategy");
    return workload;
}

} // namespace

std::vector<StartingPoint> startingPoints(const DeviceCatalog& catalog, const api::Release& release)
{
    std::vector<StartingPoint> points;
    const ClassCatalog* gpus = likeliest(catalog, isGpuClass);
    if (gpus)
        points.push_back({StartingPoints::tr("One GPU"), devicesWith({exactRequest("gpu", gpus->name.string(), 1)})});
    if (const ClassCatalog* parts = likeliest(catalog, profileOf)) {
        points.push_back(
            {StartingPoints::tr("A partition of a GPU"),
             devicesWith({exactRequest("gpu", parts->name.string(), 1, {parts->conditionOn(*profileOf(*parts))})})});
    }
    const auto isAlignedNic = [&](const ClassCatalog& each) {
        return gpus && isNicClass(each) && sharePcieRoot(*gpus, each);
    };
    if (const ClassCatalog* nics = likeliest(catalog, isAlignedNic))
        points.push_back({StartingPoints::tr("GPUs with an aligned NIC"), alignedDevices(*gpus, *nics)});
    const CatalogKey* memory = gpus ? gpus->findByName(cel::Condition::Subject::Capacity, "memory") : nullptr;
    if (memory && memory->values.size() > 1) {
        points.push_back({StartingPoints::tr("The largest GPU, else smaller ones"), ladderDevices(*gpus, *memory),
                          featureRefusal(release, api::Feature::PrioritizedList)});
    }
    for (const ClassCatalog& devices : catalog.classes())
        addModels(points, devices);
    return points;
}

Result<Value> devicesLike(const api::Snapshot& snapshot, const api::DeviceId& id)
{
    const DeviceCatalog catalog(snapshot);
    const ClassCatalog* narrowest = nullptr;
    for (const ClassCatalog& devices : catalog.classes()) {
        if ((!narrowest || devices.deviceCount < narrowest->deviceCount) &&
            std::ranges::count(engine::selectDevices(snapshot, devices.name), id) > 0)
            narrowest = &devices;
    }
    if (!narrowest)
        return Error::badInput(StartingPoints::tr("No device class selects %1.").arg(toQString(id.toString())));

    const api::Device& device = *snapshot.findPool({id.driver, id.pool})->findDevice(id.name);
    std::vector<cel::Condition> conditions;
    const CatalogKey* model = modelOf(*narrowest);
    if (const cel::Attribute* own = model ? device.attribute(Atom(model->key)) : nullptr; own && !own->list)
        conditions.push_back(conditionFor(*narrowest, *model, cel::TypedValue::of(own->scalar)));
    const CatalogKey* memory = narrowest->findByName(cel::Condition::Subject::Capacity, "memory");
    if (const cel::Capacity* own = memory ? device.capacity(Atom(memory->key)) : nullptr)
        conditions.push_back(conditionFor(*narrowest, *memory, cel::TypedValue::of(own->value)));
    return devicesWith({exactRequest(requestNameFor(*narrowest), narrowest->name.string(), 1, conditions)});
}

Value devicesOf(const Value& manifest)
{
    return api::valueAt(api::inV1Layout(manifest), api::claimSpecField(manifest))["devices"];
}

Value blankManifest(const cluster::Cluster& cluster, api::GroupKind kind, Atom ns)
{
    if (std::set{api::kind::Pod, api::kind::Deployment, api::kind::StatefulSet, api::kind::DaemonSet, api::kind::Job}
            .contains(kind))
        return blankWorkload(kind, ns);

    const cluster::ServedKind* served = cluster.served(kind);
    const std::string apiVersion = served ? served->apiVersion : std::string(api::readinessApiVersion);
    Value manifest = Value::object({{"apiVersion", apiVersion}, {"kind", kind.name()}});
    manifest.edit("metadata").set("name", "");
    if (!ns.isEmpty())
        manifest.edit("metadata").set("namespace", ns);

    const FieldPath claimSpec = FieldPath::parse(api::claimSpecField(manifest));
    if (kind == api::kind::PodSchedulingReadiness) {
        manifest.edit("spec").set("schedulingGates", Value::array());
    } else if (kind == api::kind::ComputeDomain) {
        // Older drivers require the count.
        manifest.edit("spec").set("numNodes", 0);
        FieldPath::parse("spec.channel.resourceClaimTemplate.name").set(manifest, "");
    } else if (kind == api::kind::ResourceClass) {
        manifest.set("driverName", "");
    } else if (claimSpec.isEmpty()) {
        if (api::findApiKind(kind) && kind != api::kind::Namespace && !api::isClassicDra(apiVersion))
            manifest.set("spec", Value::object());
    } else if (api::isClassicDra(apiVersion)) {
        claimSpec.child("resourceClassName").set(manifest, "");
    } else {
        claimSpec.child("devices").set(manifest, devicesWith({exactRequest("gpu", "", 1)}));
        return FormDraft(manifest).manifest();
    }
    return manifest;
}

Value exactRequest(const std::string& name, const std::string& className, int count,
                   const std::vector<cel::Condition>& conditions)
{
    Value exactly = Value::object({{"deviceClassName", className}, {"count", count}});
    if (!conditions.empty())
        FieldPath::parse("selectors[0].cel.expression").set(exactly, cel::toCel(conditions));
    return Value::object({{"name", name}, {"exactly", std::move(exactly)}});
}

std::string likeliestClass(const DeviceCatalog& catalog, const std::vector<std::string>& taken)
{
    const ClassCatalog* best = likeliest(
        catalog, [&](const ClassCatalog& devices) { return std::ranges::count(taken, devices.name.string()) == 0; });
    return best ? best->name.string() : taken.empty() ? std::string() : taken.back();
}

std::string requestNameFor(const ClassCatalog& devices)
{
    return isGpuClass(devices) ? "gpu" : isNicClass(devices) ? "nic" : "device";
}

} // namespace claimboard::views

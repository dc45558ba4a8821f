#include "authoring/layout.h"

#include "api/meta/kinds.h"
#include "api/workloads/workloadkinds.h"
#include "manifest/fieldpath.h"

#include <algorithm>

namespace claimboard::api {

namespace {

template <typename Tree>
Tree* descendTo(Tree& root, std::string_view path)
{
    if (path.find('[') != std::string_view::npos)
        return FieldPath::parse(path).find(root);
    const std::size_t dot = path.find('.');
    Tree* child = path.empty() ? nullptr : root.find(path.substr(0, dot));
    return child && dot != std::string_view::npos ? descendTo(*child, path.substr(dot + 1)) : child;
}

} // namespace

GroupKind knownKindOf(const Value& manifest)
{
    const ApiKind* known = findApiKind(kindOf(manifest));
    return known ? known->name : GroupKind();
}

std::string_view claimSpecField(const Value& manifest)
{
    const GroupKind name = knownKindOf(manifest);
    if (name == kind::ResourceClaim)
        return "spec";
    return name == kind::ResourceClaimTemplate ? "spec.spec" : "";
}

std::vector<PodSpecPlace> podSpecPlaces(const Value& manifest)
{
    const GroupKind name = knownKindOf(manifest);
    if (name == kind::Pod)
        return {{.field = "spec"}};
    std::vector<PodSpecPlace> places;
    const WorkloadKind* workload = findWorkloadKind(name);
    for (const PodSetSource& podSet : workload ? workload->podSets(manifest) : std::vector<PodSetSource>()) {
        const std::string field = podSet.specField();
        if (!field.empty() && std::ranges::count(places, field, &PodSpecPlace::field) == 0)
            places.push_back({podSet.name, field, podSet.containerField});
    }
    return places;
}

std::string podSpecField(const Value& manifest)
{
    const std::vector<PodSpecPlace> places = podSpecPlaces(manifest);
    return places.empty() ? std::string() : places.front().field;
}

const Value& valueAt(const Value& root, std::string_view path)
{
    static const Value absent;
    const Value* found = descendTo(root, path);
    return found ? *found : absent;
}

Value* findValueAt(Value& root, std::string_view path)
{
    return descendTo(root, path);
}

std::span<Value> itemsAt(Value& root, std::string_view path)
{
    Value* list = descendTo(root, path);
    return list && list->isArray() ? std::span(list->editItems()) : std::span<Value>();
}

bool isZero(const Value& value)
{
    return value.isNull() || value == Value("") || value == Value(0) || value == Value(false) ||
           value == Value::array();
}

bool hasFlatRequests(std::string_view apiVersion)
{
    return versionOf(apiVersion) == "v1beta1" || versionOf(apiVersion) == "v1alpha3";
}

bool isClassicDra(std::string_view apiVersion)
{
    return apiVersion == "resource.k8s.io/v1alpha2";
}

} // namespace claimboard::api

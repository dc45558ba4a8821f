#include "engine/verification/scenario.h"

#include "manifest/yaml/yaml.h"

#include <QByteArray>

namespace claimboard::testing {

Scenario Scenario::fromYaml(const char* text, const std::string& name)
{
    Scenario scenario{parseYaml(QByteArray(text).replace('@', name.c_str()).toStdString())->items()};
    scenario.pod = scenario.cluster.back();
    scenario.cluster.pop_back();
    if (const Value& last = scenario.cluster.back();
        last["kind"].text() == "ResourceClaim" && !last.contains("status")) {
        scenario.claims.push_back(last);
        scenario.cluster.pop_back();
    }
    return scenario;
}

std::vector<const Value*> Scenario::all(std::string_view kind) const
{
    std::vector<const Value*> objects;
    for (const std::vector<Value>* list : {&cluster, &claims}) {
        for (const Value& object : *list) {
            if (object["kind"].text() == kind)
                objects.push_back(&object);
        }
    }
    return objects;
}

const Value* Scenario::find(std::string_view kind, std::string_view name) const
{
    for (const Value* object : all(kind)) {
        if ((*object)["metadata"]["name"].text() == name)
            return object;
    }
    return nullptr;
}

std::string Scenario::toYaml() const
{
    const auto listOf = [](const Value::Array& items) {
        return claimboard::toYaml(Value::object({{"apiVersion", "v1"}, {"kind", "List"}, {"items", items}}));
    };
    Value::Array workload = claims;
    workload.push_back(pod);
    return listOf(cluster) + "---\n" + listOf(workload);
}

} // namespace claimboard::testing

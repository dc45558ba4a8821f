#include "api/workloads/podsetsource.h"

#include "base/text.h"
#include "manifest/fieldpath.h"

#include <algorithm>
#include <limits>

namespace claimboard::api {

const Value& PodSetSource::templateIn(const Value& manifest) const
{
    const Value* written = made.isNull() && !field.empty() ? FieldPath::parse(field).find(manifest) : nullptr;
    return written ? *written : made;
}

Value& PodSetSource::editSpec(const Value& manifest)
{
    if (made.isNull())
        made = Value(templateIn(manifest));
    return made.edit("spec");
}

void PodSetSource::addLabels(std::string_view prefix,
                             std::initializer_list<std::pair<const char*, std::string_view>> pairs)
{
    for (const auto& [key, value] : pairs)
        labels.push_back({Atom(concat(prefix, key)), std::string(value)});
}

void PodSetSource::lackRuntime(std::string_view runtime)
{
    traits.lacksRuntime = true;
    traits.gap = Phrase(QT_TRANSLATE_NOOP("Phrase", "Its pods are completed by %1, which is in neither the files nor "
                                                    "what can be seen of the cluster."),
                        runtime);
}

void PodSetSource::leaveUnmodelled(std::string_view setting)
{
    if (traits.gap.isEmpty())
        traits.gap = Phrase(QT_TRANSLATE_NOOP("Phrase", "What %1 does to its pods is not modelled."), setting);
}

std::int64_t countOr(const Value& count, std::int64_t fallback)
{
    return std::clamp<std::int64_t>(count.toInt(fallback), 0, std::numeric_limits<std::int32_t>::max());
}

std::int64_t podsAtOnce(const Value& jobSpec)
{
    const std::int64_t parallelism = countOr(jobSpec["parallelism"], 1);
    return std::min(parallelism, countOr(jobSpec["completions"], parallelism));
}

Labels jobLabels(const std::string& jobName)
{
    return {{Atom("batch.kubernetes.io/job-name"), jobName}, {Atom("job-name"), jobName}};
}

std::string nameToBe(const Value& manifest)
{
    const Value& metadata = manifest["metadata"];
    return metadata.contains("name") ? metadata["name"].scalarText() : concat(metadata["generateName"].text(), "next");
}

Value cpuAndMemory(const char* cpu, const char* memory, const char* cpuLimit, const char* memoryLimit)
{
    return Value::object({{"requests", Value::object({{"cpu", cpu}, {"memory", memory}})},
                          {"limits", Value::object({{"cpu", cpuLimit}, {"memory", memoryLimit}})}});
}

bool isConditionTrue(const Value& status, std::string_view type)
{
    return std::ranges::any_of(status["conditions"].items(), [&](const Value& condition) {
        return condition["type"].text() == type && condition["status"].text() == "True";
    });
}

const Value& itemNamed(const Value& list, std::string_view name)
{
    const auto found = std::ranges::find(list.items(), name, [](const Value& item) { return item["name"].text(); });
    return list.at(found - list.items().begin());
}

} // namespace claimboard::api

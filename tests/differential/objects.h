#pragma once

#include "base/text.h"
#include "manifest/yaml/yaml.h"

#include <algorithm>
#include <map>

namespace claimboard::testing {

/// The objects of one scenario as the server has them, by KIND/NAME.
using Objects = std::map<std::string, Value>;

/// YAML in which %1, %2 and so on stand for the arguments.
template <typename... Arguments>
Value yaml(const char* text, const Arguments&... arguments)
{
    QString filled = QString::fromUtf8(text);
    [[maybe_unused]] const auto fill = [&](const Value& argument) {
        filled = filled.arg(toQString(argument.scalarText()));
    };
    (fill(arguments), ...);
    const Result<Value> parsed = parseYaml(filled.toStdString());
    if (!parsed)
        qFatal("%s in %s", qPrintable(parsed.error().toString()), qPrintable(filled));
    return *parsed;
}

inline std::string nameOf(const Value& object)
{
    return object["metadata"]["name"].string();
}

inline std::string keyOf(const Value& object)
{
    return concat(object["kind"].text(), "/", nameOf(object));
}

inline std::string labelOf(const Value& object, std::string_view key)
{
    return object["metadata"]["labels"][key].string();
}

inline std::string nodeOf(const Value& pod)
{
    return pod["spec"]["nodeName"].string();
}

inline bool isTerminating(const Value& object)
{
    return object["metadata"].contains("deletionTimestamp");
}

inline bool isDaemon(const Value& pod)
{
    return pod["metadata"]["ownerReferences"].at(0)["kind"].text() == "DaemonSet";
}

inline bool hasCondition(const Value& object, std::string_view type, std::string_view status = "True")
{
    return std::ranges::any_of(object["status"]["conditions"].items(), [&](const Value& condition) {
        return condition["type"].text() == type && condition["status"].text() == status;
    });
}

inline std::vector<const Value*> allOf(const Objects& objects, std::string_view kind)
{
    std::vector<const Value*> found;
    for (const auto& entry : objects) {
        if (entry.second["kind"].text() == kind)
            found.push_back(&entry.second);
    }
    return found;
}

/// Those that are not terminating. Each pod has the name of its workload, or its own, in the label `app`.
inline std::vector<const Value*> podsOfApp(const Objects& objects, std::string_view app)
{
    std::vector<const Value*> pods = allOf(objects, "Pod");
    std::erase_if(pods, [&](const Value* pod) { return labelOf(*pod, "app") != app || isTerminating(*pod); });
    return pods;
}

inline std::int64_t countBound(const std::vector<const Value*>& pods)
{
    return std::ranges::count_if(pods, [](const Value* pod) { return !nodeOf(*pod).empty(); });
}

inline std::int64_t replicasOf(const Value& workload)
{
    if (workload["kind"].text() == "DaemonSet")
        return workload["status"]["desiredNumberScheduled"].toInt();
    return workload["spec"][workload["kind"].text() == "Job" ? "parallelism" : "replicas"].toInt(1);
}

} // namespace claimboard::testing

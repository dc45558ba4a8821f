#include "diagnosis/likepods.h"

#include "api/ownership.h"

#include <map>

namespace claimboard::engine {

LikenessKey likenessOf(const api::Pod& pod, const std::string& words, const api::Snapshot& snapshot)
{
    return {api::workloadOf(pod, snapshot).value_or(api::ObjectRef{api::kind::Pod, pod.ns}), words};
}

void markRepeats(std::vector<WorkloadReport>& reports, const api::Snapshot& snapshot)
{
    std::map<LikenessKey, api::ObjectRef> firsts;
    for (WorkloadReport& report : reports) {
        const auto pod = api::objectAs<api::Pod>(snapshot.find(report.workload));
        if (!pod || report.reasons.empty())
            continue;
        const std::string words = report.reasons.front().message.toString(Language::English).toStdString();
        if (const auto [first, isNew] = firsts.try_emplace(likenessOf(*pod, words, snapshot), pod->ref()); !isNew)
            report.sameAs = first->second;
    }
}

} // namespace claimboard::engine

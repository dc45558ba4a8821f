#include "simulation/kindsread.h"

#include "scheduler/plugins/plugins.h"
#include "simulation/admission/admission.h"

#include <set>

namespace claimboard::engine {

namespace {

std::set<api::GroupKind> kindsReadByEngine()
{
    // An eviction reads the first two, and the next run of a CronJob is judged against the live one.
    std::set<api::GroupKind> kinds{api::kind::PodDisruptionBudget, api::kind::Job, api::kind::CronJob};
    kinds.insert(api::kind::HorizontalPodAutoscaler);
    for (const api::GroupKind kind : kindsReadByAdmission())
        kinds.insert(kind);
    kinds.insert({api::kind::KueueWorkload, api::kind::LocalQueue, api::kind::ClusterQueue, api::kind::Cohort,
                  api::kind::ResourceFlavor, api::kind::WorkloadPriorityClass, api::kind::VolcanoPodGroup,
                  api::kind::KaiPodGroup});
    for (const PluginInfo& plugin : defaultProfile()) {
        for (const KindRead& read : plugin.reads)
            kinds.insert(read.kind);
    }
    return kinds;
}

} // namespace

bool isWatched(const api::ApiKind& kind)
{
    static const std::set<api::GroupKind> read = kindsReadByEngine();
    return kind.sync == api::ApiKind::Sync::Watched || read.contains(kind.name);
}

} // namespace claimboard::engine

#include "scheduler/plugins/plugins.h"

#include "scheduler/wording.h"

namespace claimboard::engine {

namespace {

class SchedulingGates : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        if (!spec().gates.empty()) {
            podInfo.blockers.push_back(
                {ReasonCode::SchedulingGated,
                 Phrase(QT_TRANSLATE_N_NOOP(
                            "Phrase", "The scheduler ignores the pod until its scheduling gate(s) %1 (is|are) lifted."),
                        listOf(spec().gates))
                     .withCount(std::ssize(spec().gates))});
        }
        return false;
    }
};

} // namespace

PluginInfo schedulingGatesPlugin()
{
    return {.name = "SchedulingGates", .make = makePlugin<SchedulingGates>, .isCheckedOnNode = true};
}

} // namespace claimboard::engine

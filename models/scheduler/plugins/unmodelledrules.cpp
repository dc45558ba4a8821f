#include "scheduler/plugins/plugins.h"

namespace claimboard::engine {

namespace {

/// Stands for the rules that have no plugin, and makes the answer unknown for a pod that meets one.
class UnmodelledRules : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        const api::PodSpec& pod = podInfo.pod->spec;
        const auto doubt = [&](bool applies, const Phrase& message) {
            if (applies)
                podInfo.doubts.push_back({ReasonCode::NotModelled, message});
        };

        doubt(
            !pod.schedulerName.isEmpty(),
            Phrase(QT_TRANSLATE_NOOP(
                       "Phrase", "The devices fit, but scheduler %1 places this pod, and its rules are not modelled."),
                   pod.schedulerName));

        return false;
    }
};

} // namespace

PluginInfo unmodelledRulesPlugin()
{
    return {.name = "UnmodelledRules", .make = makePlugin<UnmodelledRules>};
}

} // namespace claimboard::engine

#pragma once

#include "differential/mirror.h"
#include "differential/podscenario.h"
#include "simulation/report.h"

namespace claimboard::testing {

/// How one answer of the engine compares with what the cluster did.
struct Judgement {
    std::int64_t pods = 0;     ///< That it is about: replicas, and pods that are evicted, blocked or started.
    std::int64_t unknown = 0;  ///< Of those, the ones that it leaves open.
    std::int64_t promised = 0; ///< Said to fit, return or start, and did not.
    Families families;
    std::vector<std::string> differences;
};

Result<engine::Report> askEngine(const PodScenario& scenario, const Question& question, Mirror& mirror);

/// What a question did to its scenario.
struct Outcome {
    const Objects& before;
    const Objects& after;
    const std::set<std::string>& preempted; ///< UIDs.
    bool wasAccepted = true;
    Setting setting = Setting::Mixed;
    bool hasImageShareChanged =
        false; ///< Another scenario has added a node meanwhile, which changes the score of images.
};

Judgement judge(const Question& question, const engine::Report& report, const Outcome& outcome);

} // namespace claimboard::testing

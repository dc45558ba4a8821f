#include "plugin/planoutput.h"

#include "plugin/jsonparts.h"
#include "plugin/reportoutput.h"

namespace claimboard::app {

namespace {

Value obstacleJson(const engine::Obstacle& obstacle)
{
    return Value::object({{"code", obstacle.code},
                          {"message", english(obstacle.message)},
                          {"certain", obstacle.isCertain},
                          {"kind", obstacle.subject.name.empty() ? Value() : Value(obstacle.subject.kind.view())},
                          {"namespace", textOrNull(obstacle.subject.ns)},
                          {"name", textOrNull(obstacle.subject.name)}});
}

Value addedNodesJson(const engine::AddNodes& nodes)
{
    return Value::object({{"like", nodes.like}, {"nodes", nodes.count}});
}

Value nodeOptionJson(const engine::NodePlan::Option& option)
{
    Value json = addedNodesJson(option.nodes.front());
    json.set("proved", option.isProved);
    return json;
}

Value waveJson(const engine::DrainPlan::Wave& wave)
{
    const Value report = consequencesAsJson({.evicted = wave.evicted, .warnings = wave.warnings});
    return Value::object({{"nodes", arrayOf(wave.nodes, std::identity())},
                          {"evicted", report["evicted"]},
                          {"warnings", report["warnings"]}});
}

Value undrainableJson(const engine::DrainPlan::Undrainable& node)
{
    return Value::object({{"node", node.node},
                          {"reason", obstacleJson(node.obstacle)},
                          {"spare", node.spare ? addedNodesJson(*node.spare) : Value()}});
}

Value moveJson(const engine::RoomPlan::Move& move)
{
    std::vector<Atom> cordon{move.from};
    cordon.insert(cordon.end(), move.rivals.begin(), move.rivals.end());
    return Value::object({{"namespace", move.pod.ns},
                          {"name", move.pod.name},
                          {"node", move.from},
                          {"returnsTo", move.to},
                          {"cordon", arrayOf(cordon, std::identity())}});
}

} // namespace

Value planAsJson(const engine::NodePlan& plan)
{
    return Value::object({{"options", arrayOf(plan.options, nodeOptionJson)},
                          {"mix", plan.mix ? arrayOf(plan.mix->nodes, addedNodesJson) : Value::array()},
                          {"unhelped", arrayOf(plan.unhelped, obstacleJson)}});
}

Value planAsJson(const engine::DrainPlan& plan)
{
    return Value::object({{"waves", arrayOf(plan.waves, waveJson)},
                          {"proved", plan.isProved},
                          {"undrainable", arrayOf(plan.undrainable, undrainableJson)}});
}

Value planAsJson(const engine::RoomPlan& plan)
{
    return Value::object({{"moves", arrayOf(plan.moves, moveJson)},
                          {"proved", plan.isProved},
                          {"nodes", arrayOf(plan.nodes, std::identity())},
                          {"unhelped", arrayOf(plan.obstacles, obstacleJson)},
                          {"warnings", consequencesAsJson({.warnings = plan.warnings})["warnings"]}});
}

} // namespace claimboard::app

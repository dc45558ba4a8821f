#include "inventory/largestrequest.h"

#include "cel/condition.h"
#include "inventory/hardware.h"
#include "inventory/supplynodes.h"
#include "scheduler/framework.h"
#include "scheduler/plugins/plugins.h"
#include "simulation/planners/nodeselection.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

template <typename T>
std::shared_ptr<T> probeObject()
{
    auto object = std::make_shared<T>();
    object->kind = T::staticKind();
    object->ns = Atom("default");
    object->name = "claimboard-largest-request";
    return object;
}

/// One that only closed nodes turn away.
api::PodPtr tolerantPod(const ClusterState& state)
{
    const auto pod = probeObject<api::Pod>();
    std::set<Atom> keys;
    for (const NodeInfo& node : state.nodes()) {
        for (const api::Taint& taint : node.node().taints) {
            if (!closesNode(taint) && keys.insert(taint.key).second)
                pod->spec.tolerations.push_back({.key = taint.key, .matchesAnyValue = true});
        }
    }
    return pod;
}

/// Asks the scheduler's filters whether requests fit. It borrows the inventory and the options.
class Prober
{
public:
    Prober(const Inventory& inventory, const Options& options)
        : m_inventory(inventory)
        , m_options(options)
        , m_snapshot(withNodesImplied(inventory.snapshot))
        , m_state(m_snapshot)
        , m_supplyNodes(inventory, m_state)
        , m_pod(tolerantPod(m_state))
    {
    }

    std::optional<std::int64_t> largestOfClass(const Supply& deviceClass)
    {
        return largest({.className = deviceClass.name}, nullptr, deviceClass.mostOnOneNode);
    }

    /// A request names one class, so this is the best that any one of them gives.
    std::optional<std::int64_t> largestOfModel(const Supply& model)
    {
        std::vector<const Supply*> classes;
        for (const Atom name : m_supplyNodes.classesOf(model))
            classes.push_back(&*std::ranges::lower_bound(m_inventory.classes, name, {}, &Supply::name));
        std::ranges::stable_sort(classes, std::greater(), &Supply::mostOnOneNode);

        std::int64_t best = 0;
        std::int64_t undecided = 0; // The most that a class might give for which the engine cannot tell.
        for (const Supply* deviceClass : classes) {
            const std::int64_t bound = std::min(model.mostOnOneNode, deviceClass->mostOnOneNode);
            if (bound <= best)
                break;
            if (const auto count = largest(
                    {.className = deviceClass->name, .selectors = {modelSelector(*model.sample)}}, &model, bound))
                best = std::max(best, *count);
            else
                undecided = std::max(undecided, bound);
        }
        return classes.empty() || undecided > best ? std::nullopt : std::optional(best);
    }

private:
    /// The count of free devices mostly is the answer, so that is tried first.
    std::optional<std::int64_t> largest(api::Alternative request, const Supply* model, std::int64_t bound)
    {
        const SupplyNodes::Nodes nodes = m_supplyNodes.nodesFor(request.className, model);
        std::int64_t fitting = 0;
        std::int64_t most = std::min<std::int64_t>(bound, api::maxDevicesPerClaim);
        for (request.count = most; fitting < most; request.count = (fitting + most + 1) / 2) {
            const Verdict verdict = verdictOn(request, nodes);
            if (verdict == Verdict::Fits)
                fitting = request.count;
            else if (verdict == Verdict::Unschedulable)
                most = request.count - 1;
            else
                return std::nullopt;
        }
        return fitting;
    }

    Verdict verdictOn(const api::Alternative& request, const SupplyNodes::Nodes& nodes)
    {
        const auto claimTemplate = probeObject<api::ResourceClaimTemplate>();
        claimTemplate->spec.requests = {{"devices", {request}}};
        Framework framework(makePodInfo(m_snapshot, claimTemplate, m_pod, m_options.now), m_state, defaultProfile(),
                            m_options.forScheduler());
        const PodInfo& podInfo = *framework.podInfo();
        bool fits = false;
        bool mayFit = podInfo.isRefusalInDoubt || std::ranges::any_of(podInfo.blockers, [](const Reason& blocker) {
                          return stageOf(blocker.code) == Stage::Any;
                      });
        for (const NodeInfo* node : nodes) {
            const NodeAnswer answer = framework.filter(*node);
            // An error on one node stops the scheduler for all.
            if (answer.verdict == Verdict::Error || answer.mayFail() || m_options.stop.stop_requested())
                return Verdict::Unknown;
            fits |= answer.verdict == Verdict::Fits;
            mayFit |= answer.verdict == Verdict::Unknown;
        }
        return fits ? Verdict::Fits : mayFit ? Verdict::Unknown : Verdict::Unschedulable;
    }

    const Inventory& m_inventory;
    const Options& m_options;
    api::SnapshotPtr m_snapshot;
    ClusterState m_state;
    SupplyNodes m_supplyNodes;
    api::PodPtr m_pod;
};

} // namespace

std::string modelSelector(const Unit& unit)
{
    std::vector<cel::Condition> conditions{
        {.subject = cel::Condition::Subject::Driver, .values = {cel::TypedValue::of(unit.id.driver)}}};
    if (const cel::Attribute* attribute = modelAttribute(*unit.device)) {
        conditions.push_back(
            {.key = attribute->name.string(), .values = {cel::TypedValue::of(attribute->scalar)}, .isGuarded = true});
    }
    return cel::toCel(conditions);
}

void measureLargestRequests(Inventory& inventory, const Options& options)
{
    // A device plugin's devices are all alike, so no search is needed.
    for (Supply& model : inventory.models) {
        if (model.accelerator() && !inventory.isUpperBound(model.driver))
            model.largestRequest = model.mostOnOneNode;
    }
    if (inventory.snapshot->mayLack(api::kind::ResourceSlice))
        return;
    Prober prober(inventory, options);
    for (Supply& deviceClass : inventory.classes) {
        if (!options.stop.stop_requested())
            deviceClass.largestRequest = prober.largestOfClass(deviceClass);
    }
    for (Supply& model : inventory.models) {
        if (!model.accelerator() && !options.stop.stop_requested())
            model.largestRequest = prober.largestOfModel(model);
    }
}

} // namespace claimboard::engine

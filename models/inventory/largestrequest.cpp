#include "inventory/largestrequest.h"

#include "cel/condition.h"
#include "inventory/hardware.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

/// Asks whether requests fit, for a pod that only closed nodes turn away.
class Prober
{
public:
    Prober(api::SnapshotPtr snapshot, const Options& options)
        : m_snapshot(std::move(snapshot))
        , m_options(options.forTrial(Scope::SchedulerOnly))
    {
        std::set<Atom> keys;
        for (const api::Node* node : m_snapshot->all<api::Node>()) {
            for (const api::Taint& taint : node->taints) {
                if (!closesNode(taint) && keys.insert(taint.key).second)
                    m_tolerations.push_back({.key = taint.key, .matchesAnyValue = true});
            }
        }
    }

    /// The count of free devices mostly is the answer, so that is tried first.
    std::optional<std::int64_t> largest(api::Alternative request, std::int64_t bound) const
    {
        std::int64_t fitting = 0;
        std::int64_t most = std::min<std::int64_t>(bound, api::maxDevicesPerClaim);
        for (request.count = most; fitting < most; request.count = (fitting + most + 1) / 2) {
            const Verdict verdict = verdictOn(request);
            if (verdict == Verdict::Fits)
                fitting = request.count;
            else if (verdict == Verdict::Unschedulable)
                most = request.count - 1;
            else
                return std::nullopt;
        }
        return fitting;
    }

private:
    template <typename T>
    static std::shared_ptr<T> probeObject()
    {
        auto object = std::make_shared<T>();
        object->kind = T::staticKind();
        object->ns = Atom("default");
        object->name = "claimboard-largest-request";
        return object;
    }

    Verdict verdictOn(const api::Alternative& request) const
    {
        const auto claimTemplate = probeObject<api::ResourceClaimTemplate>();
        claimTemplate->spec.requests = {{"devices", {request}}};
        const auto pod = probeObject<api::Pod>();
        pod->spec.claims = {{.name = "devices", .templateName = claimTemplate->name}};
        pod->spec.containers = {{.name = Atom("main"), .claimNames = {"devices"}}};
        pod->spec.tolerations = m_tolerations;
        const Result<Report> report = simulate(m_snapshot, {Submit{{claimTemplate, pod}}}, m_options);
        return report && !report->workloads.empty() ? report->workloads.front().verdict : Verdict::Unknown;
    }

    api::SnapshotPtr m_snapshot;
    Options m_options;
    std::vector<api::Toleration> m_tolerations;
};

/// The classes through which some whole device of the model can be asked for, the most promising first.
std::vector<const Supply*> classesOfModel(const Supply& model, const Inventory& inventory)
{
    std::set<Atom> names;
    for (const NodeStockPtr& node : inventory.nodes) {
        for (const Unit* unit : node->units) {
            if (unit->model != model.name || unit->id.driver != model.driver)
                continue;
            for (const Unit::InClass& membership : unit->classes) {
                if (membership.selectsWhole)
                    names.insert(membership.className);
            }
        }
    }
    std::vector<const Supply*> classes;
    for (const Supply& deviceClass : inventory.classes) {
        if (names.contains(deviceClass.name))
            classes.push_back(&deviceClass);
    }
    std::ranges::stable_sort(classes, std::greater(), &Supply::mostOnOneNode);
    return classes;
}

/// A request names one class, so this is the best that any one of them gives.
std::optional<std::int64_t> largestOfModel(const Supply& model, const std::vector<const Supply*>& classes,
                                           const Prober& prober)
{
    std::int64_t largest = 0;
    std::int64_t undecided = 0; // The most that a class might give for which the engine cannot tell.
    for (const Supply* deviceClass : classes) {
        const std::int64_t bound = std::min(model.mostOnOneNode, deviceClass->mostOnOneNode);
        if (bound <= largest)
            break;
        if (const auto count =
                prober.largest({.className = deviceClass->name, .selectors = {modelSelector(*model.sample)}}, bound))
            largest = std::max(largest, *count);
        else
            undecided = std::max(undecided, bound);
    }
    return classes.empty() || undecided > largest ? std::nullopt : std::optional(largest);
}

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
    const Prober prober(inventory.snapshot, options);
    for (Supply& deviceClass : inventory.classes)
        deviceClass.largestRequest = prober.largest({.className = deviceClass.name}, deviceClass.mostOnOneNode);
    for (Supply& model : inventory.models) {
        if (!model.accelerator())
            model.largestRequest = largestOfModel(model, classesOfModel(model, inventory), prober);
    }
}

} // namespace claimboard::engine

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
        , m_options{.now = options.now, .stop = options.stop, .stepsPerNode = options.stepsPerNode}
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

Atom classOfWhole(const Unit& unit)
{
    const auto found = std::ranges::find_if(unit.classes, &Unit::InClass::selectsWhole);
    return found != unit.classes.end() ? found->className : Atom();
}

void measureLargestRequests(Inventory& inventory, const Options& options)
{
    if (inventory.snapshot->mayLack(api::kind::ResourceSlice))
        return;
    const Prober prober(inventory.snapshot, options);
    for (Supply& deviceClass : inventory.classes)
        deviceClass.largestRequest = prober.largest({.className = deviceClass.name}, deviceClass.mostOnOneNode);
    for (Supply& model : inventory.models) {
        if (const Atom className = classOfWhole(*model.sample); !className.isEmpty()) {
            model.largestRequest = prober.largest({.className = className, .selectors = {modelSelector(*model.sample)}},
                                                  model.mostOnOneNode);
        }
    }
}

} // namespace claimboard::engine

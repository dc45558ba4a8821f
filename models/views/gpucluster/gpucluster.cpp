#include "views/gpucluster/gpucluster.h"

#include "api/ownership.h"
#include "base/text.h"
#include "views/kinds/objectcells.h"

#include <algorithm>
#include <array>

namespace claimboard::views {

namespace {

const Value& gpuClusterPart(const api::Object& object, std::string_view part)
{
    static const Value nothing;
    const auto* generic = api::objectAs<api::GenericObject>(&object);
    return generic ? generic->content[part] : nothing;
}

bool isIgnoredGpuCluster(const api::Object& object)
{
    return gpuClusterPart(object, "status")["state"].text() == "ignored";
}

/// The Ready condition of a failure only says "Error". The Error condition has the cause.
std::optional<GpuClusterNotice> reconcileFailureOf(const api::Object& object)
{
    for (const Value& condition : gpuClusterPart(object, "status")["conditions"].items()) {
        if (condition["type"].text() == "Error" && condition["status"].text() == "True") {
            return GpuClusterNotice{
                Tone::Danger, CardContent::tr("The operator reports %1.").arg(toQString(condition["reason"].text())),
                toQString(condition["message"].text())};
        }
    }
    return std::nullopt;
}

bool namesPartOfAnImage(const Value& block)
{
    const auto count = std::ranges::count_if(std::array{"repository", "image", "version"},
                                             [&](const char* field) { return !block[field].text().empty(); });
    return count == 1 || count == 2;
}

/// Without a namespace, since the operator has not written its status yet, any namespace will do.
const api::Workload* findOperand(const api::Snapshot& snapshot, const GpuOperand& operand, Atom ns)
{
    for (const api::Workload* workload : snapshot.all<api::Workload>(operand.kind)) {
        if (workload->name == operand.name && (ns.isEmpty() || workload->ns == ns))
            return workload;
    }
    return nullptr;
}

Cell operandHealth(const api::Snapshot& snapshot, const GpuOperand& operand, const api::Workload* workload)
{
    if (workload && workload->replicas() == 0)
        return Cell::chip(CardContent::tr("Wants no pod"), Tone::Warning);
    if (workload)
        return cells::workloadState(*workload);
    if (!operand.isWanted)
        return Cell::muted(CardContent::tr("Off"));
    return snapshot.mayLack(operand.kind) ? Cell::chip(CardContent::tr("Not visible to you"), Tone::Neutral)
                                          : Cell::chip(CardContent::tr("Missing"), Tone::Danger);
}

/// A row for each of the first few pods that are not ready, of which only the first repeats `row`.
void addOperandRows(CardContent& card, CellRow row, const std::vector<const api::Pod*>& pods)
{
    constexpr std::size_t mostPods = 5;
    const std::size_t first = card.rows.size();
    for (const api::Pod* pod : pods) {
        if (pod->isReady || pod->isFinished() || card.rows.size() - first == mostPods)
            continue;
        CellRow line = std::exchange(row, CellRow(row.size()));
        line.insert(line.end(), {Cell::link(pod->ref()), cells::podNode(*pod),
                                 pod->waits.empty() ? cells::podState(*pod)
                                                    : Cell::plain(concat(pod->waits.front().container, ": ",
                                                                         pod->waits.front().reason))});
        card.rows.push_back(std::move(line));
    }
    if (card.rows.size() == first)
        card.rows.push_back(std::move(row));
}

} // namespace

std::string gpuClusterVersion(const cluster::Cluster& cluster)
{
    const cluster::ServedKind* served = cluster.served(api::kind::GpuCluster);
    return served ? served->apiVersion : "nvidia.com/v1alpha1";
}

void fetchGpuClusterSchema(cluster::Cluster& cluster, QObject* context, const cluster::Callback<Schema>& done)
{
    const std::string version = gpuClusterVersion(cluster);
    cluster.fetchOpenApi(version, context, [version, done](const Result<std::shared_ptr<const Value>>& document) {
        if (!document)
            return done(document.error());
        if (const std::optional<Schema> schema = Schema::ofKind(*document, version, api::kind::GpuCluster))
            return done(*schema);
        done(Error{.category = Error::Category::NotServed,
                   .message = CardContent::tr("The cluster does not describe GPUCluster.")});
    });
}

GpuClusterShape gpuClusterShape(const Schema& schema)
{
    const std::vector<SchemaField> fields = schema.fieldsAt(FieldPath::parse("spec.draDriver.gpus.kubeletPlugin"));
    return std::ranges::count(fields, "healthcheckPort", &SchemaField::name) > 0 ? GpuClusterShape::Documented
                                                                                 : GpuClusterShape::Released;
}

bool isGpuBlockOnByDefault(const Value& block, GpuClusterShape shape)
{
    return block.isObject() || shape == GpuClusterShape::Documented;
}

std::vector<GpuOperand> gpuOperands(const Value& spec, GpuClusterShape shape)
{
    const auto isOn = [shape](const Value& block) {
        return block["enabled"].toBool(isGpuBlockOnByDefault(block, shape));
    };
    return {{api::kind::DaemonSet, "nvidia-dra-driver-kubelet-plugin"},
            {api::kind::Deployment, "nvidia-dra-driver-controller", isOn(spec["draDriver"]["computeDomains"])},
            {api::kind::DaemonSet, "nvidia-dra-validator"},
            {api::kind::DaemonSet, "nvidia-dcgm-dra", spec["dcgm"]["enabled"].toBool()},
            {api::kind::DaemonSet, "nvidia-dcgm-exporter-dra", isOn(spec["dcgmExporter"])}};
}

const api::Object* activeGpuCluster(const api::Snapshot& snapshot)
{
    const std::vector<const api::Object*> all = snapshot.all<api::Object>(api::kind::GpuCluster);
    const auto first = std::ranges::min_element(
        all, {}, [](const api::Object* object) { return std::pair(isIgnoredGpuCluster(*object), object->created); });
    return first != all.end() ? *first : nullptr;
}

std::vector<GpuClusterNotice> gpuClusterNotices(const api::Snapshot& snapshot, const api::Object* subject)
{
    std::vector<GpuClusterNotice> notices;
    if (subject) {
        if (const std::optional<GpuClusterNotice> failure = reconcileFailureOf(*subject))
            notices.push_back(*failure);
        if (const api::Object* active = activeGpuCluster(snapshot); active && active->name != subject->name) {
            notices.push_back(
                {Tone::Warning, CardContent::tr("The operator ignores this GPU Cluster."),
                 CardContent::tr("A cluster has only one, and %1 is the active one.").arg(toQString(active->name)),
                 active->ref()});
        }
        if (namesPartOfAnImage(gpuClusterPart(*subject, "spec")["draDriver"])) {
            notices.push_back({Tone::Warning, CardContent::tr("The driver's image is incomplete."),
                               CardContent::tr("Set repository, image and version together, or leave all three to the "
                                               "operator.")});
        }
    }
    if (const auto policies = snapshot.all<api::Object>(api::kind::ClusterPolicy); !policies.empty()) {
        notices.push_back(
            {Tone::Warning, CardContent::tr("ClusterPolicy %1 exists too.").arg(toQString(policies.front()->name)),
             CardContent::tr("The two are alternatives. The operator does not act on a GPU Cluster while there "
                             "is a ClusterPolicy.")});
    }
    notices.push_back({Tone::Neutral, CardContent::tr("This API is a technology preview."),
                       CardContent::tr("It installs no GPU driver: the nodes need one from elsewhere.")});
    return notices;
}

CardContent cards::gpuClusterStatus(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const Value& status = gpuClusterPart(object, "status");
    const Value& driver = gpuClusterPart(object, "spec")["draDriver"];
    std::vector<std::string> gates;
    for (const Value::Member& gate : driver["featureGates"].members())
        gates.push_back(concat(gate.key, "=", gate.value.scalarText()));

    CardContent card{CardContent::tr("Status")};
    card.addFact(CardContent::tr("State"), cells::gpuClusterState(object));
    card.addFact(CardContent::tr("Namespace"), Cell::link({api::kind::Namespace, {}, status["namespace"].string()}));
    card.addFact(CardContent::tr("Driver Version"), Cell::plain(driver["version"].text()));
    card.addFact(CardContent::tr("Feature Gates"), Cell::code(toQString(join(gates, "\n"))));
    if (status["state"].text().empty())
        card.note = CardContent::tr("The operator has not written a status. It may not be running.");
    return card;
}

CardContent cards::gpuClusterConditions(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    CardContent card{CardContent::tr("Conditions"),
                     {},
                     {CardContent::tr("Type"), CardContent::tr("Status"), CardContent::tr("Reason"),
                      CardContent::tr("Since"), CardContent::tr("Message")}};
    for (const Value& condition : gpuClusterPart(object, "status")["conditions"].items()) {
        const bool isWell = condition["status"].text() == (condition["type"].text() == "Error" ? "False" : "True");
        card.rows.push_back({Cell::plain(condition["type"].text()),
                             Cell::chip(toQString(condition["status"].text()), isWell ? Tone::Neutral : Tone::Danger),
                             Cell::plain(condition["reason"].text()),
                             Cell::age(api::parseTime(condition["lastTransitionTime"].text())),
                             Cell::plain(condition["message"].text())});
    }
    return card.rows.empty() ? CardContent() : card;
}

CardContent cards::gpuClusterOperands(const api::Snapshot& snapshot, const api::Object& object, GpuClusterShape shape)
{
    if (const api::Object* active = activeGpuCluster(snapshot); active && active->name != object.name)
        return {};
    CardContent card{CardContent::tr("Operands"),
                     {},
                     {CardContent::tr("Name"), CardContent::tr("Kind"), CardContent::tr("Health"),
                      CardContent::tr("Pods Not Ready"), CardContent::tr("Node"), CardContent::tr("Waits For")}};
    const Atom ns = gpuClusterPart(object, "status")["namespace"].atom();
    for (const GpuOperand& operand : gpuOperands(gpuClusterPart(object, "spec"), shape)) {
        const api::Workload* workload = findOperand(snapshot, operand, ns);
        const bool hasPage = workload && operand.kind == api::kind::Deployment;
        addOperandRows(card,
                       {hasPage ? Cell::link(workload->ref()) : Cell::plain(operand.name), Cell::plain(operand.kind),
                        operandHealth(snapshot, operand, workload)},
                       workload ? api::podsOf(workload->ref(), snapshot) : std::vector<const api::Pod*>());
        if (workload && workload->replicas() == 0 && operand.kind == api::kind::DaemonSet)
            card.note =
                CardContent::tr("A DaemonSet that wants no pod counts as ready, so Ready does not prove that any "
                                "node has a GPU.");
    }
    return card;
}

CardContent cards::plannedGpuOperands(const Value& spec, GpuClusterShape shape)
{
    CardContent card{CardContent::tr("The Operator Will Run"),
                     {},
                     {CardContent::tr("Name"), CardContent::tr("Kind"), CardContent::tr("State")}};
    for (const GpuOperand& operand : gpuOperands(spec, shape)) {
        card.rows.push_back(
            {Cell::plain(operand.name), Cell::plain(operand.kind),
             operand.isWanted ? Cell::chip(CardContent::tr("On"), Tone::Good) : Cell::muted(CardContent::tr("Off"))});
    }
    return card;
}

} // namespace claimboard::views
